#include "study/puzzles/puzzle.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/records/text.hpp"
#include "search/prover.hpp"
#include "study/lines.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

constexpr std::uint64_t kZugzwangNodes = 2'000'000;
constexpr int kDeepestUnwrittenSolution = 11;
constexpr std::uint64_t kUnwrittenSolutionNodes = 20'000'000;
/// A puzzle earns a point for each move after the first, for each quiet move and for a sacrifice.
constexpr int kMediumPoints = 2;
constexpr int kHardPoints = 4;

/// Whether the side to move loses within `plies` only because he must move.
bool is_zugzwang(const Game& game, int plies) {
  const Side winner = opponent(game.turn());
  RuleSet rules = game.rule_set();
  rules.start = game.position().setup();
  rules.start.turn = winner;
  const Result<Game> passed = Game::start(std::move(rules));
  Prover prover;
  prover.stop_after(kZugzwangNodes);
  return passed && !prover.wins_within(*passed, winner, plies - 1) && !prover.has_stopped() &&
         prover.wins_within(game, winner, plies);
}

/// Whether the last move neither captured nor threatened to win.
bool is_quiet_step(const Game& game) {
  const PlayedMove& played = game.moves().back();
  return !game.is_over() && played.effect.captures.empty() &&
         ways_to_win(game.position(), played.mover()) == 0;
}

/// Adds the themes of the last move of `game`, after which the solution has so many plies left.
void add_step_themes(const Game& game, Side solver, int plies_left, std::vector<Theme>& themes) {
  const PlayedMove& played = game.moves().back();
  if (played.mover() != solver) {
    const Square offered = game.ply() > 1 ? game.moves()[game.ply() - 2].move.to : Move::kNowhere;
    if (std::ranges::count(played.effect.captures, offered, &Capture::square) > 0)
      themes.push_back(Theme::Sacrifice);
    return;
  }
  if (closes_shieldwall(played)) themes.push_back(Theme::Shieldwall);
  if (game.is_over() || game.turn() == solver) return;
  if (game.ply() == 1 && is_quiet_step(game)) themes.push_back(Theme::QuietMove);
  const int ways = ways_to_win(game.position(), solver);
  if (ways > 1) themes.push_back(Theme::DoubleThreat);
  if (ways == 0 && plies_left > 0 && is_zugzwang(game, plies_left))
    themes.push_back(Theme::Zugzwang);
}

/// How many moves of the main line lead up to an address such as "6a", that move included.
Result<int> plies_to_address(const Record& record, std::string_view address) {
  while (address.ends_with('.') || address.ends_with(' ')) address.remove_suffix(1);
  if (address.empty() || address == "0a") return 0;
  Game game(record.rules);
  const Side first = game.turn();
  int turn = 0;
  int place = 0;
  for (const RecordedMove& recorded : record.moves) {
    if (game.turn() == first && !game.position().in_run()) {
      ++turn;
      place = 0;
    }
    if (!play_recorded(game, recorded.move)) break;
    if (recorded.move.is_pass()) continue;
    if (address == fmt::format("{}{}", turn, static_cast<char>('a' + place++))) return game.ply();
  }
  return fail(words::puzzle::bad_start(excerpt(address)));
}

Result<MoveLine> found_solution(const Game& game) {
  Prover prover;
  prover.stop_after(kUnwrittenSolutionNodes);
  const auto plies = prover.shortest_win(game, game.turn(), kDeepestUnwrittenSolution);
  if (!plies) return fail(words::puzzle::unsolved());
  prover.stop_when({});
  return record_of(after_line(game, prover.winning_line(game, game.turn(), *plies))).moves;
}

std::string trimmed_note(std::string_view text) {
  return std::string(records::trimmed(text));
}

}  // namespace

std::optional<Theme> ending_theme(Reason reason) {
  switch (reason) {
    case Reason::KingEscaped: return Theme::Escape;
    case Reason::KingCaptured: return Theme::KingCapture;
    case Reason::NoMoves:
    case Reason::NoEscape: return Theme::Blockade;
    case Reason::ExitFort: return Theme::Fort;
    case Reason::Encircled: return Theme::Ring;
    case Reason::Repetition: return Theme::Repetition;
    default: return std::nullopt;
  }
}

bool closes_shieldwall(const PlayedMove& played) {
  return std::ranges::count(played.effect.captures, CaptureRule::Shieldwall, &Capture::rule) > 0;
}

std::vector<Move> Puzzle::solution() const {
  std::vector<Move> line;
  line.reserve(record.moves.size());
  for (const RecordedMove& recorded : record.moves) line.push_back(recorded.move);
  return line;
}

int Puzzle::length() const {
  return moves_by(solver(), start(), solution());
}

Result<Game> restarted(const Game& game) {
  if (game.is_over()) return fail(words::puzzle::is_over());
  if (game.position().in_run()) return fail(words::puzzle::in_run());
  RuleSet rules = game.rule_set();
  rules.start = game.position().setup();
  rules.move_limit = kNoMoveLimit;
  return Game::start(std::move(rules));
}

Puzzle classified(Record record) {
  Puzzle puzzle{std::move(record)};
  const std::vector<Move> solution = puzzle.solution();
  std::vector<Theme>& themes = puzzle.themes;
  int points = puzzle.length() - 1;
  Game game = puzzle.start();
  for (const Move move : solution) {
    if (!game.play(move)) break;
    add_step_themes(game, puzzle.solver(), static_cast<int>(solution.size()) - game.ply(), themes);
    if (game.moves().back().mover() == puzzle.solver() && is_quiet_step(game)) ++points;
  }
  if (const auto ending = ending_theme(game.outcome().reason)) themes.push_back(*ending);
  std::ranges::sort(themes);
  themes.erase(std::unique(themes.begin(), themes.end()), themes.end());
  points += static_cast<int>(std::ranges::count(themes, Theme::Sacrifice));
  puzzle.grade = points >= kHardPoints     ? Grade::Hard
                 : points >= kMediumPoints ? Grade::Medium
                                           : Grade::Easy;
  return puzzle;
}

Result<Puzzle> puzzle_from_record(const Record& record) {
  Result<int> lead_in = plies_to_address(record, record.tag("puzzle-start"));
  if (!lead_in) return tl::unexpected(lead_in.error());
  Game game(record.rules);
  for (int ply = 0; ply < *lead_in; ++ply) play_recorded(game, record.moves[ply].move);
  // The solver is the side that wins, even where the record opens with the other's move.
  const Result<Game> ended = game_of(record);
  const Winner winner = ended ? ended->outcome().winner : Winner::None;
  while (winner == win_for(opponent(game.turn())) && *lead_in + 1 < std::ssize(record.moves))
    play_recorded(game, record.moves[(*lead_in)++].move);
  const Result<Game> start = restarted(game);
  if (!start) return fail(words::puzzle::cannot_begin(start.error().words));

  Record own = record;
  own.rules = start->shared_rules();
  own.moves.erase(own.moves.begin(), own.moves.begin() + *lead_in);
  if (*lead_in > 0) own.comment = record.moves[*lead_in - 1].comment;
  if (own.moves.empty()) {
    Result<MoveLine> found = found_solution(*start);
    if (!found) return tl::unexpected(found.error());
    own.moves = std::move(*found);
  }
  return classified(std::move(own));
}

Record puzzle_record(const Puzzle& puzzle) {
  Record record = puzzle.record;
  record.set_tag("puzzle-mode", "loose");
  record.set_tag("puzzle-prestart", "");
  record.set_tag("puzzle-start", "0a");
  if (record.comment.empty()) {
    record.comment = english(
        words::puzzle::task({.moves = puzzle.length(), .side = side_name(puzzle.solver())}));
  }
  return record;
}

Commentary split_hint(std::string_view comment) {
  constexpr std::string_view kOpening = "(hint:";
  const std::size_t start = records::in_small_letters(comment).find(kOpening);
  if (start == std::string::npos) return {trimmed_note(comment), ""};
  const std::string_view rest = comment.substr(start + kOpening.size());
  const std::size_t end = std::min(rest.find(')'), rest.size());
  return {trimmed_note(fmt::format("{}{}", comment.substr(0, start),
                                   rest.substr(std::min(end + 1, rest.size())))),
          trimmed_note(rest.substr(0, end))};
}

}  // namespace tafl
