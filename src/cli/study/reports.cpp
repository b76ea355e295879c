#include "cli/study/reports.hpp"

#include <fmt/core.h>

#include "cli/english.hpp"
#include "notation/diagram.hpp"
#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "study/balance/people.hpp"
#include "study/lines.hpp"
#include "variants/presets.hpp"

namespace tafl::cli {
namespace {

constexpr int kGraphColumns = 72;
constexpr int kGraphRows = 4;
constexpr int kChartColumns = 21;
constexpr std::size_t kLongestShownLine = 8;

std::string standing(const Appraisal& appraisal) {
  for (const Side side : kSides) {
    if (const auto plies = appraisal.forced_win_for(side))
      return fmt::format("{} win in {} {}", side_name(side), *plies, *plies == 1 ? "ply" : "plies");
  }
  const Chances chances = appraisal.chances_for(Side::Defenders);
  return fmt::format("defenders {} (win {}, draw {}, lose {})",
                     percent(appraisal.chance_for(Side::Defenders)), percent(chances.win),
                     percent(chances.draw), percent(chances.loss));
}

/// The defenders' chance, move by move, as a filled curve of block characters.
std::string chance_graph(std::span<const ReviewedMove> moves) {
  constexpr std::array<std::string_view, 9> kBlocks{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  constexpr int kSteps = kBlocks.size() - 1;
  constexpr std::array<std::string_view, kGraphRows> kAxis{"0%", "", "50%", "100%"};
  const int count = static_cast<int>(moves.size());
  const int columns = std::min(count, kGraphColumns);
  std::string graph;
  for (int row = kGraphRows - 1; row >= 0; --row) {
    graph += fmt::format("{:>5} │", kAxis[row]);
    for (int column = 0; column < columns; ++column) {
      const double chance =
          moves[(column + 1) * count / columns - 1].after.chance_for(Side::Defenders);
      const int height = static_cast<int>(std::lround(chance * kGraphRows * kSteps));
      graph += kBlocks[std::clamp(height - row * kSteps, 0, kSteps)];
    }
    graph += '\n';
  }
  return graph;
}

std::string error_lines(const ReviewedMove& move, int number) {
  return fmt::format("{:>4}. {} {}  ({} to {})\n      {}\n      {}\n", number,
                     side_name(move.mover), move_text(move.move),
                     percent(move.before.chance_for(Side::Defenders)),
                     percent(move.after.chance_for(Side::Defenders)),
                     english(verdict_message(move)), line_text(move.before.line));
}

/// "····──●──·|··········": the score and its interval, from 0 to 1, with the middle marked.
std::string interval_chart(const BalanceTally& tally) {
  const auto column = [](double score) { return std::lround(score * (kChartColumns - 1)); };
  std::string chart;
  for (int place = 0; place < kChartColumns; ++place) {
    const bool within =
        place >= column(tally.interval().low) && place <= column(tally.interval().high);
    chart += place == column(tally.defenders_score()) ? "●"
             : place == kChartColumns / 2             ? (within ? "┼" : "│")
             : within                                 ? "─"
                                                      : "·";
  }
  return chart;
}

std::string endings_text(const BalanceTally& tally) {
  std::string text;
  for (const auto& [ending, games] : tally.endings) {
    const bool is_ambiguous =
        ending.second == Reason::NoMoves || ending.second == Reason::Repetition;
    text += fmt::format("{}{} {}{}", text.empty() ? "" : ", ", games, reason_name(ending.second),
                        is_ambiguous ? fmt::format(" ({})", winner_name(ending.first)) : "");
  }
  return text;
}

/// "level 3:0", or a number of nodes.
std::string strength_text(const Strength& strength) {
  if (!strength.levels) return std::to_string(strength.nodes);
  const auto [attackers, defenders] = *strength.levels;
  if (attackers != defenders) return fmt::format("level {}:{}", attackers, defenders);
  return attackers == kBeginner ? "beginners" : fmt::format("level {}", attackers);
}

std::string verdict_lines(std::span<const BalanceRow> rows) {
  std::string text;
  for (const BalanceRow& row : rows)
    text += printable(row.label) + ": " + english_clause(verdict_message(row)) + ".\n";
  return text;
}

}  // namespace

std::string analysis_report(const Game& game, const SearchReport& report) {
  std::string text = fmt::format("The {} to move. Depth {}, {} nodes.", side_name(game.turn()),
                                 report.depth, report.nodes);
  for (const Appraisal& appraisal : appraisals(game, report)) {
    const std::size_t shown = std::min(appraisal.line.size(), kLongestShownLine);
    text += fmt::format("\n{}  {}", standing(appraisal),
                        line_text(std::span(appraisal.line).first(shown)));
  }
  return text;
}

std::string review_report(const Review& review, std::string_view title) {
  const std::vector<ReviewedMove>& moves = review.moves();
  std::string text =
      fmt::format("{}: {}, {}. {}\n\nThe defenders' chance:\n{}\n", title,
                  rules_label(review.game().rule_set()), counted(review.game().ply(), "move"),
                  outcome_text(review.game()), chance_graph(moves));
  for (int ply = 0; ply < std::ssize(moves); ++ply) {
    if (moves[ply].judgement != Judgement::None) text += error_lines(moves[ply], ply + 1);
  }
  text += "\n           inaccuracies  mistakes  blunders\n";
  for (const Side side : kSides) {
    text += fmt::format(
        "{}  {:>12}  {:>8}  {:>8}\n", side_name(side), review.count(side, Judgement::Inaccuracy),
        review.count(side, Judgement::Mistake), review.count(side, Judgement::Blunder));
  }
  const std::optional<int> turn = review.turning_point();
  return text + (turn ? fmt::format("\nThe turning point was move {}, {}.\n", *turn + 1,
                                    move_text(moves[*turn].move))
                      : "\nNo single move decided the game.\n");
}

std::string forecasts_report(std::span<const Forecast> forecasts) {
  const ForecastQuality quality = quality_of(forecasts, kScorePerLogitOfPeople);
  const double fitted = fit_score_per_logit(forecasts);
  return fmt::format(
      "{} positions. The side that was ahead went on to win in {:.1f}%.\n"
      "Mean squared error (Brier score), lower is better:\n"
      "  {:.4f}  always forecasting these games' mean result\n"
      "  {:.4f}  the win chance, at {:.0f} points a logit\n"
      "  {:.4f}  the best fit to these games, at {:.0f} points a logit",
      forecasts.size(), 100 * quality.accuracy, quality.baseline_brier, quality.brier,
      kScorePerLogitOfPeople, quality_of(forecasts, fitted).brier, fitted);
}

std::string puzzle_report(const Puzzle& puzzle, std::int64_t number) {
  std::string tags(grade_name(puzzle.grade));
  for (const Theme theme : puzzle.themes) tags += ", " + std::string(theme_name(theme));
  return fmt::format("Puzzle {} ({}): the {} win in {}.\n{}Solution: {}\n", number, tags,
                     side_name(puzzle.solver()), counted(puzzle.length(), "move"),
                     diagram_text(puzzle.start().position()), line_text(puzzle.solution()));
}

std::string opening_report(const OpeningIndex& index, const Game& game, std::string_view source) {
  const OpeningPage page = index.page(game);
  std::string text =
      fmt::format("{}, from {}: {} of {} games reach this position.\n",
                  rules_label(game.rule_set()), source, page.results.games(), index.games().size());
  if (game.is_over()) return text + outcome_text(game) + "\n";
  if (page.moves.empty()) return text + "None goes on from it.\n";
  text += "move        games  share  defenders' score  for example\n";
  for (const OpeningMove& move : page.moves) {
    const std::optional<double> score = move.results.defenders_score();
    text += fmt::format(
        "{:<9} {:>7}  {:>5}  {:>16}  {}\n", move_text(move.move), move.results.games(),
        percent(static_cast<double>(move.results.games()) /
                static_cast<double>(page.results.games())),
        score ? percent(*score) : "-", english(index.games()[move.examples.front()].label));
  }
  return text + "Each move stands for its mirror images too.\n";
}

std::string balance_report(std::span<const BalanceRow> rows) {
  std::string text =
      verdict_lines(rows) +
      fmt::format("\n{:>9} {:>6}  {:>9}  {:>9}  {:>8}  {:^21}  {:>5}  {:>5}\n", "nodes", "games",
                  "attackers", "defenders", "95%", "0%    defenders  100%", "draws", "moves");
  const bool has_one_measurer = std::ranges::all_of(
      rows, [&](const BalanceRow& row) { return row.measurer == rows.front().measurer; });
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const BalanceRow& row = rows[index];
    const BalanceTally& tally = row.tally;
    if (index == 0 || rows[index - 1].rules->set() != row.rules->set()) {
      const std::optional<double> people = score_between_people(row.label);
      text += printable(row.label) +
              (people ? " (between people the defenders score " + percent(*people) + ")\n" : "\n");
    }
    if (tally.games() == 0) continue;
    text += fmt::format(
        "{:>9} {:>6}  {:>9}  {:>9}  {:>8}  {}  {:>5}  {:>5.0f}\n{:18}{}\n",
        strength_text(row.strength), tally.games(), percent(1 - tally.defenders_score()),
        percent(tally.defenders_score()),
        fmt::format("{:.0f}-{}", 100 * tally.interval().low, percent(tally.interval().high)),
        interval_chart(tally), tally.won_by(Winner::Draw), tally.mean_moves(), "",
        endings_text(tally));
    if (!has_one_measurer) text += fmt::format("{:18}by {}\n", "", printable(row.measurer.text()));
  }
  if (has_one_measurer && !rows.empty())
    text += "\nPlayed by " + printable(rows.front().measurer.text()) + ".";
  return text +
         "\nThis measures the engine playing itself. People may find the same rules otherwise.";
}

}  // namespace tafl::cli
