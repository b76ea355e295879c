#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/game.hpp"

// The engine's own openings. scripts/study-data writes them to opening_book.inc.

namespace tafl {

/// The opening of a game of the engine against itself, and how that game ended.
struct BookGame {
  std::vector<Move> moves;
  Winner winner = Winner::None;
};

/// Names a way of playing together with its starting position.
std::uint64_t book_key(const Rules& rules);

/// None for rules that have no book.
std::vector<BookGame> book_games(const Rules& rules);

/// A move that some book game played here, in any orientation, as often as the book played it.
std::optional<Move> book_move(const Game& game, std::uint64_t seed);

}  // namespace tafl
