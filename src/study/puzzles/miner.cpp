#include "study/puzzles/miner.hpp"

#include <algorithm>

#include "search/player.hpp"
#include "search/varied_opening.hpp"
#include "study/lines.hpp"
#include "study/position_key.hpp"

namespace tafl {
namespace {

constexpr std::uint64_t kScoutingNodes = 1'500;
constexpr std::uint64_t kSecondWinNodes = 6'000;
constexpr std::uint64_t kPuzzleProofNodes = 8'000'000;
/// So short a search may miss the quiet start of a fort or a ring, so wins this short are always
/// proved.
constexpr int kAlwaysTriedPlies = 3;
/// A position where another move wins only so many plies later has no point.
constexpr int kSecondWinMargin = 2;
constexpr int kDefencesTried = 6;
constexpr int kEndingMargin = 4;
constexpr int kMinerOpeningPlies = 4;
constexpr int kWeakestMinerLevel = 3;
constexpr int kMinerLevels = 3;

/// Extends `line` from a position in which `solver`'s shortest win takes `plies`.
bool extend_solution(Game& game, Side solver, int plies, Prover& prover, std::vector<Move>& line) {
  if (plies == 0) return true;
  const bool to_move = game.turn() == solver;
  const std::vector<Move> moves =
      prover.best_moves(game, solver, plies, to_move ? 2 : kDefencesTried);
  if (to_move && moves.size() != 1) return false;
  for (const Move move : moves) {
    game.play(move);
    line.push_back(move);
    const bool extended = extend_solution(game, solver, plies - 1, prover, line);
    game.undo();
    if (extended) return true;
    line.pop_back();
  }
  return false;
}

/// Taking the king or escaping in one move is no puzzle, but seeing a fort or a ring can be.
bool is_trivial(const Puzzle& puzzle) {
  return puzzle.length() == 1 && puzzle.themes.front() >= Theme::Repetition;
}

/// The rare themes are worth looking for only in games that showed them.
bool might_show(const Game& game, int first_ply, std::optional<Theme> theme) {
  if (theme == Theme::Shieldwall)
    return std::any_of(game.moves().begin() + first_ply, game.moves().end(), closes_shieldwall);
  const bool is_rare_ending =
      theme == Theme::Fort || theme == Theme::Ring || theme == Theme::Blockade;
  return !is_rare_ending || ending_theme(game.outcome().reason) == theme;
}

std::vector<Hash> solution_keys(const Puzzle& puzzle) {
  std::vector<Hash> keys;
  Game game = puzzle.start();
  for (const Move move : puzzle.solution()) {
    keys.push_back(position_key(game));
    game.play(move);
  }
  return keys;
}

}  // namespace

std::vector<Move> sole_solution(const Game& game, int plies, Prover& prover) {
  const std::optional<int> shortest = prover.shortest_win(game, game.turn(), plies);
  Game walked = game;
  std::vector<Move> line;
  if (!shortest || !extend_solution(walked, game.turn(), *shortest, prover, line)) return {};
  return prover.has_stopped() ? std::vector<Move>{} : line;
}

PuzzleMiner::PuzzleMiner(NetLibrary nets, PuzzleWish wish)
    : PuzzleMiner(Searcher(std::move(nets), kMinerTableMegabytes), wish) {}

bool PuzzleMiner::has_second_win(const Game& game, Move first, int plies) {
  MoveList others = game.legal_moves();
  others.erase_if([&](Move move) { return move == first; });
  return !others.empty() &&
         searcher_.search_among(game, others, {.nodes = kSecondWinNodes}).score() >=
             win_in(plies + kSecondWinMargin);
}

std::optional<Puzzle> PuzzleMiner::puzzle_at(const Game& game) {
  if (wish_.side && game.turn() != *wish_.side) return std::nullopt;
  const Result<Game> start = restarted(game);
  if (!start || start->is_over()) return std::nullopt;

  const SearchReport scouted = searcher_.search(*start, {.nodes = kScoutingNodes});
  const bool sees_win = scouted.score() >= win_in(wish_.longest_plies);
  const int plies =
      sees_win ? plies_to_end(scouted.score()) : std::min(kAlwaysTriedPlies, wish_.longest_plies);
  if (sees_win && has_second_win(*start, scouted.best_move(), plies)) return std::nullopt;

  prover_.stop_after(kPuzzleProofNodes, [this](std::uint64_t) { return searcher_.is_cancelled(); });
  const std::vector<Move> line = sole_solution(*start, plies, prover_);
  if (line.empty()) return std::nullopt;
  Puzzle puzzle = classified(record_of(after_line(*start, line)));
  const bool fits = !wish_.theme || std::ranges::count(puzzle.themes, *wish_.theme) > 0;
  if (is_trivial(puzzle) || !fits) return std::nullopt;
  return puzzle;
}

std::vector<Puzzle> PuzzleMiner::mine_from(const Game& game, int first_ply) {
  searcher_.forget();
  std::vector<Puzzle> puzzles;
  Game walked = start_of(game);
  for (int next_try = first_ply;;) {
    if (walked.ply() >= next_try) {
      if (std::optional<Puzzle> puzzle = puzzle_at(walked)) {
        next_try = walked.ply() + static_cast<int>(puzzle->record.moves.size());
        puzzles.push_back(std::move(*puzzle));
      }
    }
    if (walked.ply() == game.ply() || searcher_.is_cancelled()) return puzzles;
    play_recorded(walked, game.moves()[walked.ply()].move);
  }
}

std::vector<Puzzle> PuzzleMiner::mine_ending(const Game& game) {
  const int first_ply = std::max(game.ply() - wish_.longest_plies - kEndingMargin, 0);
  if (game.outcome().winner == Winner::Draw || !might_show(game, first_ply, wish_.theme)) return {};
  return mine_from(game, first_ply);
}

Game PuzzleMiner::play_game(const RuleSet& rules, std::uint64_t seed, std::int64_t number) {
  Random random = Random::for_part(seed, number);
  Game game = unattended_game(rules);
  play_random_moves(game, kMinerOpeningPlies, random);
  // One level for both sides, since a change of level makes the searcher forget.
  const SearchLimits limits =
      level_limits(kWeakestMinerLevel + random.below(kMinerLevels), random.next());
  searcher_.forget();
  while (!game.is_over() && !searcher_.is_cancelled())
    game.play(searcher_.search(game, limits).best_move());
  return game;
}

bool PuzzleSieve::admit(const Puzzle& puzzle) {
  const auto is_known = [&](Hash key) { return positions_.contains(key); };
  if (std::ranges::any_of(solution_keys(puzzle), is_known)) return false;
  const Theme rarest = puzzle.themes.empty() ? Theme::Escape : puzzle.themes.front();
  std::int64_t& count = kinds_[{puzzle.solver(), puzzle.length(), rarest}];
  if (count == most_) return false;
  ++count;
  exclude(puzzle);
  return true;
}

void PuzzleSieve::exclude(const Puzzle& puzzle) {
  for (const Hash key : solution_keys(puzzle)) positions_.insert(key);
}

}  // namespace tafl
