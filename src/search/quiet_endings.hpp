#pragma once

#include <optional>

#include "rules/position.hpp"

namespace tafl {

/// A move by which `side` would build a fort, close a ring, leave the king no escape or the
/// opponent no move, if it were to move. It misses none, and in most positions it tries no move to
/// find that out.
std::optional<Move> quiet_win(const Position& position, Side side);

/// Whether such an ending might be a few moves away. A guess, for choosing where to spend effort.
bool quiet_win_is_near(const Position& position, Side side);

}  // namespace tafl
