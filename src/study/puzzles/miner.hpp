#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "search/prover.hpp"
#include "search/searcher.hpp"
#include "study/puzzles/puzzle.hpp"

namespace tafl {

inline constexpr int kDefaultPuzzlePlies = 7;
inline constexpr std::size_t kMinerTableMegabytes = 1;

/// The solution, if the side to move wins within `plies` and has exactly one move that wins so soon
/// at every step. The defence is among the longest. Empty otherwise, or if the prover is stopped.
std::vector<Move> sole_solution(const Game& game, int plies, Prover& prover);

/// Which puzzles are wanted.
struct PuzzleWish {
  int longest_plies = kDefaultPuzzlePlies;
  std::optional<Side> side;
  std::optional<Theme> theme;
};

/// Finds the puzzles in games. What it finds in one does not depend on the games before it.
class PuzzleMiner {
 public:
  PuzzleMiner(NetLibrary nets, PuzzleWish wish);
  /// If the searcher is cancelled, so is the mining.
  PuzzleMiner(Searcher searcher, PuzzleWish wish) : wish_(wish), searcher_(std::move(searcher)) {}

  /// From every position, so that wins which the players missed are found too.
  std::vector<Puzzle> mine(const Game& game) { return mine_from(game, 0); }

  /// From the last moves only, which is where an engine's games have their short wins.
  std::vector<Puzzle> mine_ending(const Game& game);

  /// A numbered game of a seeded run between modest levels, whose errors leave wins to be found.
  Game play_game(const RuleSet& rules, std::uint64_t seed, std::int64_t number);

 private:
  std::vector<Puzzle> mine_from(const Game& game, int first_ply);
  std::optional<Puzzle> puzzle_at(const Game& game);
  bool has_second_win(const Game& game, Move first, int plies);

  PuzzleWish wish_;
  Searcher searcher_;
  Prover prover_;
};

/// Keeps a set of puzzles varied.
class PuzzleSieve {
 public:
  /// A kind is a side, a length and a rarest theme.
  explicit PuzzleSieve(std::int64_t most_of_a_kind = INT64_MAX) : most_(most_of_a_kind) {}

  /// Admits a puzzle unless its kind is full, or it shares a position of its solution with one
  /// admitted before, under any symmetry.
  bool admit(const Puzzle& puzzle);

  /// Bars the likes of a puzzle that is known already.
  void exclude(const Puzzle& puzzle);

 private:
  std::int64_t most_;
  std::set<Hash> positions_;
  std::map<std::tuple<Side, int, Theme>, std::int64_t> kinds_;
};

}  // namespace tafl
