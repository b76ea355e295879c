#include "rules/position.hpp"

#include "rules/captures.hpp"
#include "rules/moves.hpp"

namespace tafl {

Position::Position(const Rules& rules, const Setup& setup) : rules_(&rules) {
  for (int rank = 0; rank < size(); ++rank) {
    for (int file = 0; file < size(); ++file) {
      const Square square(file, rank);
      if (setup.pieces[square] != Piece::None) put(square, setup.pieces[square]);
    }
  }
  if (setup.turn != turn_) switch_turn();
}

void Position::put(Square square, Piece piece) {
  board_[square] = piece;
  if (piece == Piece::King) king_ = square;
  pieces_[index_of(side_of(piece))].toggle(square);
  ++counts_[index_of(side_of(piece))];
  hash_ ^= piece_key(piece, square);
}

void Position::lift(Square square) {
  const Piece piece = std::exchange(board_[square], Piece::None);
  pieces_[index_of(side_of(piece))].toggle(square);
  --counts_[index_of(side_of(piece))];
  hash_ ^= piece_key(piece, square);
}

void Position::set_runner(Square square) {
  if (in_run()) hash_ ^= runner_key(runner_);
  runner_ = square;
  if (in_run()) hash_ ^= runner_key(runner_);
}

void Position::finish_move(Move move, MoveEffect& effect) {
  find_captures(*this, move, effect.captures);
  for (const Capture& capture : effect.captures) {
    if (capture.piece == Piece::King) {
      king_is_taken_ = true;
      // He stays on the board, but this must not pass for a position in which he stood there safe.
      hash_ ^= piece_key(Piece::King, capture.square);
      continue;
    }
    lift(capture.square);
    if (kind_of(capture.piece) == PieceKind::Mercenary) {
      put(capture.square, make_piece(effect.mover, PieceKind::Mercenary));
    }
  }

  if (rules_->set().berserk == Berserk::Off) return;
  const bool won = king_is_taken_ || rules_->escapes().contains(king_);
  const bool goes_on = !effect.captures.empty() && !won && run_can_go_on(*this, move.to);
  set_runner(goes_on ? move.to : Move::kNowhere);
  if (goes_on) switch_turn();
}

void Position::restore_captures(const MoveEffect& effect) {
  king_is_taken_ = false;
  for (const Capture& capture : effect.captures) {
    if (board_[capture.square] != Piece::None) lift(capture.square);
    put(capture.square, capture.piece);
  }
}

}  // namespace tafl
