#pragma once

#include "rules/position.hpp"

// hnefatafl.org's ending for a king who cannot escape. It goes by patterns and head counts, and
// proves nothing: docs/rules.md states them.

namespace tafl {

/// An edge with more open squares than this always has room for a fort.
inline constexpr int kWidestNarrowEdge = 3;

/// The four squares on which attackers shut a corner, whatever else stands near it.
SquareSet corner_guards(Square corner);

/// Whether the defenders are so few that shut corners end the game, however wide the edges are.
bool defenders_are_too_few(const Position& position);

/// Whether the king is pinned to the edge, or every corner is shut and no fort has room.
bool shows_no_escape(const Position& position);

}  // namespace tafl
