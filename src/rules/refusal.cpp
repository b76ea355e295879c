#include "rules/refusal.hpp"

#include "rules/moves.hpp"

namespace tafl {
namespace {

Refusal::Kind refusal_kind(Barrier::Kind kind) {
  if (kind == Barrier::Kind::Stop) return Refusal::Kind::MayNotStop;
  return kind == Barrier::Kind::Cross ? Refusal::Kind::MayNotCross : Refusal::Kind::MayNotEnter;
}

/// The first thing in the way of a straight move.
Refusal explain_path(const Position& position, Move move, Piece piece) {
  using enum Refusal::Kind;
  const Rules& rules = position.rules();
  const int limit = rules.set().speed_limit[piece];
  if (limit != kNoSpeedLimit && move.length() > limit) return {TooFar, move.to, piece};
  for (Square square = move.from + move.direction();; square = square + move.direction()) {
    const bool stopping = square == move.to;
    if (position.at(square) != Piece::None) return {stopping ? Occupied : Blocked, square, piece};
    if (const auto barrier = rules.barrier(piece, move.from, square, stopping)) {
      return {refusal_kind(barrier->kind), square, piece, barrier->zone};
    }
    assert(!stopping);
  }
}

}  // namespace

Refusal explain_impossible(const Position& position, Move move) {
  using enum Refusal::Kind;
  if (move.is_pass()) return {MayNotPass};
  for (const Square square : {move.from, move.to}) {
    if (!square.on_board(position.size())) return {OffBoard, square};
  }
  const Piece piece = position.at(move.from);
  if (piece == Piece::None) return {NoPiece, move.from};
  if (side_of(piece) != position.turn()) return {NotYourPiece, move.from, piece};
  if (position.in_run()) {
    const Square runner = position.runner();
    if (move.from != runner) return {RunnerMustMove, runner, position.at(runner)};
    MoveList moves;
    append_piece_moves(position, runner, moves);
    if (moves.contains(move)) return {RunMustCapture, move.to, piece};
  }
  if (move.from == move.to) return {NoMovement, move.from, piece};
  if (move.from.file() != move.to.file() && move.from.rank() != move.to.rank()) {
    return {NotStraight, move.to, piece};
  }
  return explain_path(position, move, piece);
}

}  // namespace tafl
