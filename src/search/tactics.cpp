#include "search/tactics.hpp"

namespace tafl {

void append_blocks(const Position& position, Move threat, MoveList& moves) {
  for (Square square = threat.from; square != threat.to;) {
    square = square + threat.direction();
    if (position.at(square) != Piece::None) continue;  // The man whom a hop passes over.
    for_each_slider_to(position, position.turn(), square, [&](Square from) {
      if (!moves.contains({from, square})) moves.push_back({from, square});
    });
  }
}

void list_parries(const Position& position, Threat threat, MoveList& moves) {
  if (threat.is_quiet || !position.rules().is_plain()) {
    // These can be met in too many ways to list.
    generate_moves(position, moves);
    return;
  }
  if (position.turn() == Side::Defenders) {
    append_captures(position, moves);
    moves.erase_if([&](Move move) { return move.from == position.king(); });
    append_slides(position.king(), position.slides(position.king()), moves);
    // A man on a square that is hostile only while he stands there can save the king by leaving.
    for (const Direction side : kDirections) {
      const Square from = position.king() + side;
      if (position.at(from) != Piece::Defender ||
          !position.rules().is_hostile(from, /*occupied=*/true, Piece::King)) {
        continue;
      }
      moves.erase_if([&](Move move) { return move.from == from; });
      append_slides(from, position.slides(from), moves);
    }
  }
  append_blocks(position, threat.move, moves);
}

}  // namespace tafl
