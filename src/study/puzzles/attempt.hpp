#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/searcher.hpp"

namespace tafl {

/// What became of a solver's move.
struct Attempt {
  enum class Verdict : std::uint8_t {
    Right,
    Slower,  // It seems to win, but not as soon as the puzzle asks.
    Wrong,
  };
  Verdict verdict;
  /// What follows the move: the rest of a solution if it is right, and else its refutation.
  std::vector<Move> line;
};

/// Judges a legal move of the solver in `game`, where `solution` is what remains to be played. Any
/// move that is proved to win as soon is right too, as an author's puzzle may have several.
Attempt judge_attempt(const Game& game, std::span<const Move> solution, Move move,
                      Searcher& searcher);

}  // namespace tafl
