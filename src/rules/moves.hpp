#pragma once

#include "rules/position.hpp"

// The moves that the board allows. Whether the game is over, or a move barred as a repetition, is
// for Game to say.

namespace tafl {

/// Appends the hops of the piece on `from`.
void append_hops(const Position& position, Square from, MoveList& moves);

/// Appends the moves that continue a berserk run, and the pass where the run is optional.
void append_run_moves(const Position& position, MoveList& moves);

/// Whether the piece on `runner`, who has just captured, has a move that continues a berserk run.
bool run_can_go_on(const Position& position, Square runner);

/// Appends a move from `from` to each of `targets`.
TAFL_INLINE void append_slides(Square from, Cross targets, MoveList& moves) {
  Move* next = moves.end();
  while (targets.rank != 0) *next++ = {from, Square(pop_lowest(targets.rank), from.rank())};
  while (targets.file != 0) *next++ = {from, Square(from.file(), pop_lowest(targets.file))};
  moves.end_at(next);
}

/// Appends the moves of the piece on `from`, whoever's turn it is.
TAFL_INLINE void append_piece_moves(const Position& position, Square from, MoveList& moves) {
  append_slides(from, position.slides(from), moves);
  if (position.rules().hoppers().contains(position.at(from))) [[unlikely]] {
    append_hops(position, from, moves);
  }
}

/// Replaces `moves` with those of the side to move.
TAFL_INLINE void generate_moves(const Position& position, MoveList& moves) {
  moves.clear();
  if (position.in_run()) [[unlikely]] {
    append_run_moves(position, moves);
    return;
  }
  const LineGrid& own = position.pieces(position.turn());
  for (int rank = 0; rank < position.size(); ++rank) {
    for (Line files = own.rank(rank); files != 0;) {
      append_piece_moves(position, Square(pop_lowest(files), rank), moves);
    }
  }
}

/// The number of moves that generate_moves gives, found without listing them where it can be.
int count_moves(const Position& position);

/// Whether generate_moves gives `move`, which may be any two squares of the largest board.
bool is_possible(const Position& position, Move move);

TAFL_INLINE bool has_move(const Position& position) {
  // Any piece may step onto an empty ordinary square, and nearly always the first one can.
  const LineGrid& own = position.pieces(position.turn());
  const SquareSet& ordinary = position.rules().ordinary();
  for (int rank = 0; rank < position.size(); ++rank) {
    const Line near = beside(own.rank(rank)) | own.rank(rank - 1) | own.rank(rank + 1);
    if ((near & ordinary.line(rank) & ~position.occupied_rank(rank)) != 0) return true;
  }
  return count_moves(position) > 0;
}

}  // namespace tafl
