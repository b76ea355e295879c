#include "search/tactics.hpp"

namespace tafl {
namespace {

/// Appends the moves that land in the way of `threat`, or on its last square.
void append_blocks(const Position& position, Move threat, MoveList& moves) {
  for (Square square = threat.from; square != threat.to;) {
    square = square + threat.direction();
    for_each_slider_to(position, position.turn(), square, [&](Square from) {
      if (!moves.contains({from, square})) moves.push_back({from, square});
    });
  }
}

}  // namespace

void append_parries(const Position& position, MoveList& moves) {
  if (!position.rules().is_plain()) {
    // Hops and runs have too many ways of meeting a threat to list.
    generate_moves(position, moves);
  } else if (position.turn() == Side::Attackers) {
    append_blocks(position, *escaping_move(position), moves);
  } else {
    append_captures(position, moves);
    moves.erase_if([&](Move move) { return move.from == position.king(); });
    append_slides(position.king(), position.slides(position.king()), moves);
    append_blocks(position, *king_taking_move(position), moves);
  }
}

}  // namespace tafl
