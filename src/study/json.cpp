#include "study/json.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "notation/records/text.hpp"
#include "notation/rules_string.hpp"
#include "study/balance/people.hpp"
#include "study/lines.hpp"
#include "study/position_key.hpp"

namespace tafl {
namespace {

using Json = nlohmann::json;

constexpr std::array kWinners{Winner::Attackers, Winner::Defenders, Winner::Draw};
constexpr std::int64_t kLargestStoredCount = std::int64_t{1} << 53;

std::string one_line(const Json& json) {
  constexpr int kNoIndent = -1;
  return json.dump(kNoIndent, ' ', false, Json::error_handler_t::replace);
}

Json name_or_null(std::string_view name) {
  return name.empty() ? Json() : Json(name);
}

double rounded(double value) {
  constexpr double kFourPlaces = 1e4;
  return std::round(value * kFourPlaces) / kFourPlaces;
}

Json line_json(std::span<const Move> line) {
  Json moves = Json::array();
  for (const Move move : line) moves.push_back(move_text(move));
  return moves;
}

Json chances_json(const Appraisal& appraisal) {
  const Chances chances = appraisal.chances_for(Side::Defenders);
  return {{"attackers", rounded(chances.loss)},
          {"draw", rounded(chances.draw)},
          {"defenders", rounded(chances.win)}};
}

void add_chance(Json& json, const Appraisal& appraisal) {
  json["defenders_chance"] = rounded(appraisal.chance_for(Side::Defenders));
  json["chances"] = chances_json(appraisal);
  for (const Side side : kSides) {
    if (const auto plies = appraisal.forced_win_for(side))
      json["forced"] = {{"winner", side_name(side)}, {"plies", *plies}};
  }
}

Json reviewed_move_json(const ReviewedMove& move) {
  Json json{{"move", move_text(move.move)},
            {"side", side_name(move.mover)},
            {"best", move_text(move.best())},
            {"judgement", name_or_null(judgement_name(move.judgement))}};
  add_chance(json, move.after);
  if (move.judgement != Judgement::None) {
    json["reason"] = name_or_null(move.reason);
    json["better_line"] = line_json(move.before.line);
  }
  return json;
}

Json results_json(const ResultCount& results) {
  const std::optional<double> score = results.defenders_score();
  return {{"games", results.games()},
          {"attackers", results.of(Winner::Attackers)},
          {"defenders", results.of(Winner::Defenders)},
          {"draws", results.of(Winner::Draw)},
          {"defenders_score", score ? Json(rounded(*score)) : Json()}};
}

/// With no exceptions, the library's own accessors would abort on a value of the wrong type.
const Json& member(const Json& json, const char* key) {
  static const Json kAbsent;
  const auto found = json.find(key);
  return found == json.end() ? kAbsent : *found;
}

std::string text_in(const Json& json) {
  return json.is_string() ? json.get<std::string>() : "";
}

/// -1 for anything but a count.
std::int64_t count_in(const Json& json) {
  const bool fits = json.is_number_unsigned() && json.get<std::uint64_t>() <= kLargestStoredCount;
  return fits ? json.get<std::int64_t>() : -1;
}

/// The start of the game that a stored line is about.
Result<Game> stored_game(const Json& json, std::string_view kind, int version) {
  const std::int64_t written = count_in(member(json, "version"));
  if (written < 1 || text_in(member(json, "format")) != kind)
    return fail(fmt::format("this is not a {} line of tafl's JSON", kind));
  if (written > version)
    return fail(fmt::format("this {} has version {}: a newer tafl is needed", kind, written));
  return parse_rules_string(saved_rules_string(text_in(member(json, "rules"))))
      .and_then(Game::start);
}

Result<BalanceTally> stored_tally(const Json& json) {
  BalanceTally tally{.plies = count_in(member(json, "plies"))};
  for (const Json& ending : member(json, "endings")) {
    const auto winner = std::ranges::find(kWinners, text_in(member(ending, "winner")), winner_name);
    Reason reason = Reason::None;
    for (int number = 0; number < static_cast<int>(Reason::Resignation); ++number) {
      if (reason_name(static_cast<Reason>(number)) == text_in(member(ending, "reason")))
        reason = static_cast<Reason>(number);
    }
    const std::int64_t games = count_in(member(ending, "games"));
    if (winner == kWinners.end() || reason == Reason::None || games < 0 ||
        !tally.endings.emplace(std::pair(*winner, reason), games).second) {
      return fail("one of the endings is damaged");
    }
  }
  if (tally.plies < 0) return fail("the number of plies is missing");
  return tally;
}

}  // namespace

std::string analysis_json(const Game& game, const SearchReport& report) {
  const std::vector<Appraisal> found = appraisals(game, report);
  Json json{{"depth", report.depth}, {"nodes", report.nodes}, {"lines", Json::array()}};
  add_chance(json, found.front());
  for (const Appraisal& appraisal : found) {
    const auto legal =
        static_cast<std::size_t>(after_line(game, appraisal.line).ply() - game.ply());
    if (legal == 0) continue;
    Json line{{"moves", line_json(std::span(appraisal.line).first(legal))}};
    add_chance(line, appraisal);
    json["lines"].push_back(std::move(line));
  }
  return one_line(json);
}

std::string proof_json(const Game& game, const Proof& proof) {
  const bool is_won = proof.winner != Winner::None;
  return one_line({{"winner", name_or_null(winner_name(proof.winner))},
                   {"plies", is_won ? Json(proof.line.size()) : Json()},
                   {"line", line_json(proof.line)},
                   {"shortest", is_won ? Json(proof.is_shortest()) : Json()},
                   {"depth", proof.depth},
                   {"text", proof_text(game, proof)}});
}

std::string review_json(const Review& review) {
  const std::optional<int> turning_point = review.turning_point();
  Json json{{"rules", rules_string(review.game().rule_set())},
            {"moves", Json::array()},
            {"complete", review.is_complete()},
            {"turning_point", turning_point ? Json(*turning_point) : Json()}};
  if (!review.moves().empty()) {
    const Appraisal& start = review.moves().front().before;
    json["start_chance"] = rounded(start.chance_for(Side::Defenders));
    json["start_chances"] = chances_json(start);
  }
  for (const ReviewedMove& move : review.moves()) json["moves"].push_back(reviewed_move_json(move));
  for (const Side side : kSides) {
    for (const Judgement judgement : kJudgements)
      json[side_name(side)][judgement_name(judgement)] = review.count(side, judgement);
  }
  return one_line(json);
}

std::string forecasts_json(std::span<const Forecast> forecasts) {
  const double fitted = fit_score_per_logit(forecasts);
  const ForecastQuality quality = quality_of(forecasts, kScorePerLogitOfPeople);
  return one_line({{"positions", forecasts.size()},
                   {"accuracy", rounded(quality.accuracy)},
                   {"brier", rounded(quality.brier)},
                   {"baseline_brier", rounded(quality.baseline_brier)},
                   {"fitted_score_per_logit", std::round(fitted)},
                   {"fitted_brier", rounded(quality_of(forecasts, fitted).brier)}});
}

std::string puzzle_json(const Puzzle& puzzle) {
  Json json{{"format", "puzzle"},
            {"version", kPuzzleFormatVersion},
            {"id", fmt::format("{:016x}", position_key(puzzle.start()))},
            {"rules", rules_string(puzzle.record.rules->set())},
            {"position", position_text(puzzle.record.rules->set().start)},
            {"turn", side_name(puzzle.solver())},
            {"line", line_json(puzzle.solution())},
            {"moves", puzzle.length()},
            {"themes", Json::array()},
            {"grade", grade_name(puzzle.grade)}};
  for (const Theme theme : puzzle.themes) json["themes"].push_back(theme_name(theme));
  return one_line(json);
}

Result<Puzzle> parse_puzzle_json(std::string_view line) {
  const Json json = Json::parse(line, nullptr, /*allow_exceptions=*/false);
  std::string moves;
  for (const Json& move : member(json, "line")) moves += text_in(move) + " ";
  const Result<Game> game =
      stored_game(json, "puzzle", kPuzzleFormatVersion).and_then([&](Game start) {
        return after_written_line(std::move(start), moves);
      });
  if (!game) return tl::unexpected(game.error());
  if (game->ply() == 0) return fail("the puzzle has no solution");

  Puzzle puzzle{record_of(*game)};
  for (const Json& name : member(json, "themes")) {
    const auto theme = std::ranges::find(kThemeNames, text_in(name));
    if (theme == kThemeNames.end()) return fail_unknown("theme", text_in(name), kThemeNames);
    puzzle.themes.push_back(static_cast<Theme>(theme - kThemeNames.begin()));
  }
  for (const Grade grade : {Grade::Medium, Grade::Hard}) {
    if (text_in(member(json, "grade")) == grade_name(grade)) puzzle.grade = grade;
  }
  return puzzle;
}

std::string opening_json(const OpeningIndex& index, const Game& game, std::string_view source) {
  const OpeningPage page = index.page(game);
  Json json = results_json(page.results);
  json["source"] = source;
  json["rules"] = rules_string(game.rule_set());
  json["after"] = line_json(line_of(game));
  json["moves"] = Json::array();
  for (const OpeningMove& move : page.moves) {
    Json entry = results_json(move.results);
    entry["move"] = move_text(move.move);
    entry["share"] = rounded(static_cast<double>(move.results.games()) /
                             static_cast<double>(page.results.games()));
    for (const int number : move.examples) {
      const IndexedGame& example = index.games()[number];
      entry["examples"].push_back({{"label", example.label},
                                   {"winner", name_or_null(winner_name(example.winner))},
                                   {"rules", rules_string(example.rules->set())},
                                   {"moves", line_json(example.moves)}});
    }
    json["moves"].push_back(std::move(entry));
  }
  return one_line(json);
}

std::string balance_json(const BalanceRow& row) {
  const BalanceTally& tally = row.tally;
  Json json{
      {"format", "balance"},
      {"version", kBalanceFormatVersion},
      {"label", row.label},
      {"rules", rules_string(row.rules->set())},
      {"nodes", row.nodes},
      {"seed", row.seed},
      {"tafl", row.measurer.version},
      {"evaluator", row.measurer.evaluator},
      {"games", tally.games()},
      {"attackers", tally.won_by(Winner::Attackers)},
      {"defenders", tally.won_by(Winner::Defenders)},
      {"draws", tally.won_by(Winner::Draw)},
      {"attackers_score", rounded(1 - tally.defenders_score())},
      {"defenders_score", rounded(tally.defenders_score())},
      {"interval", Json::array({rounded(tally.interval().low), rounded(tally.interval().high)})},
      {"mean_moves", rounded(tally.mean_moves())},
      {"plies", tally.plies},
      {"endings", Json::array()},
      {"ranges", Json::array()}};
  for (const auto& [ending, games] : tally.endings) {
    json["endings"].push_back({{"winner", winner_name(ending.first)},
                               {"reason", reason_name(ending.second)},
                               {"games", games}});
  }
  for (const GameRange range : row.played)
    json["ranges"].push_back(Json::array({range.first, range.end}));
  if (const auto score = score_between_people(row.label)) json["between_people"] = *score;
  return one_line(json);
}

Result<BalanceRow> parse_balance_json(std::string_view line) {
  const Json json = Json::parse(line, nullptr, /*allow_exceptions=*/false);
  const Result<Game> game = stored_game(json, "balance", kBalanceFormatVersion);
  if (!game) return tl::unexpected(game.error());
  const Result<BalanceTally> tally = stored_tally(json);
  if (!tally) return tl::unexpected(tally.error());
  const Json& seed = member(json, "seed");
  const std::int64_t nodes = count_in(member(json, "nodes"));
  if (nodes < 0 || !seed.is_number_unsigned()) return fail("the nodes or the seed is missing");

  std::vector<GameRange> ranges;
  std::int64_t uncounted = tally->games();
  for (const Json& pair : member(json, "ranges")) {
    const bool is_pair = pair.is_array() && pair.size() == 2;
    const GameRange range = is_pair ? GameRange{count_in(pair[0]), count_in(pair[1])} : GameRange{};
    if (range.first < 0 || range.end <= range.first || uncounted < 0)
      return fail("one of the ranges of games is damaged");
    uncounted -= range.end - range.first;
    ranges.push_back(range);
  }
  if (uncounted != 0) return fail("the endings do not add up to the games played");
  const Measurer measurer =
      count_in(member(json, "version")) == 1
          ? Measurer{"1.0.0", "an unrecorded evaluator"}
          : Measurer{text_in(member(json, "tafl")), text_in(member(json, "evaluator"))};
  if (measurer.version.empty() || measurer.evaluator.empty())
    return fail("the version of tafl or the evaluator is missing");
  BalanceRow row{text_in(member(json, "label")), game->shared_rules(),
                 static_cast<std::uint64_t>(nodes), seed.get<std::uint64_t>(), measurer};
  return row.add(ranges, *tally).map([&] { return row; });
}

std::vector<JsonLine> json_lines(std::string_view text) {
  std::vector<JsonLine> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = records::take_line(text);
    if (!records::trimmed(line).empty()) lines.push_back({number, line});
  }
  return lines;
}

std::string failure_json(std::string_view message) {
  return one_line({{"error", message}});
}

}  // namespace tafl
