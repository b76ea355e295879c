#pragma once

#include "rules/position.hpp"

// Rings and exit forts. Each needs a flood fill, so each has a quick test that nearly always
// spares it.

namespace tafl {

/// Whether no defending piece is on the edge or joined to it by empty squares.
bool flood_finds_ring(const Position& position);

/// Whether the king is on the edge, has an empty square beside him, and can never be reached.
bool flood_finds_fort(const Position& position);

/// If false, there is no ring: some defender stands on or beside an open line to the edge.
TAFL_INLINE bool might_be_ring(const Position& position) {
  const LineGrid& attackers = position.pieces(Side::Attackers);
  const LineGrid& defenders = position.pieces(Side::Defenders);
  const int size = position.size();
  const Line on_edge =
      defenders.rank(0) | defenders.rank(size - 1) | defenders.file(0) | defenders.file(size - 1);
  if (on_edge != 0) return false;
  for (int rank = 0; rank < size; ++rank) {
    const Line blockers = attackers.rank(rank);
    const Line open = (~blockers & (blockers - 1)) | ~(bit(std::bit_width(blockers)) - 1);
    const Line near = defenders.rank(rank - 1) | defenders.rank(rank) | defenders.rank(rank + 1);
    if ((near & open) != 0) return false;
  }
  return true;
}

/// If false, there is no fort: the king is off the edge, or an attacker is in his sight.
TAFL_INLINE bool might_be_fort(const Position& position) {
  const Square king = position.king();
  if (!position.rules().edge().contains(king)) return false;
  const Cross seen = position.sight(king);
  const LineGrid& attackers = position.pieces(Side::Attackers);
  return ((beside(seen.rank | bit(king.file())) & attackers.rank(king.rank())) |
          (beside(seen.file | bit(king.rank())) & attackers.file(king.file()))) == 0;
}

TAFL_INLINE bool is_ring(const Position& position) {
  return might_be_ring(position) && flood_finds_ring(position);
}

TAFL_INLINE bool is_fort(const Position& position) {
  return might_be_fort(position) && flood_finds_fort(position);
}

/// The attackers who form the ring.
SquareSet ring_wall(const Position& position);

/// The defenders who form the fort.
SquareSet fort_wall(const Position& position);

}  // namespace tafl
