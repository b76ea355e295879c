#pragma once

#include <cstdint>

#include "rules/game.hpp"

namespace tafl {

enum class PerftLeaves : std::uint8_t {
  Counted,  // The last moves are counted without being played.
  Played,   // Each is played, with its captures and the test for the game's end.
};

struct PerftCount {
  std::uint64_t leaves = 0;
  std::uint64_t endings = 0;  // The played leaves that end the game.
};

/// Counts the sequences of `depth` legal moves from the game's position. A finished game has none.
PerftCount perft(Game game, int depth, PerftLeaves leaves);

}  // namespace tafl
