#include "rules/moves.hpp"

#include <algorithm>

#include "rules/captures.hpp"

namespace tafl {
namespace {

bool is_restricted_for(const RuleSet& rules, Side side, Square square) {
  const Zone& camps = side == Side::Attackers ? rules.attacker_camps : rules.defender_camps;
  return rules.throne.squares.contains(square) || rules.corners.squares.contains(square) ||
         camps.squares.contains(square);
}

void append_run_steps(const Position& position, Square runner, MoveList& moves) {
  append_piece_moves(position, runner, moves);
  if (position.rules().set().berserk == Berserk::MustMove) return;
  moves.erase_if([&](Move move) {
    const bool escapes = runner == position.king() && position.rules().escapes().contains(move.to);
    return !escapes && !would_capture(position, move);
  });
}

TAFL_INLINE int count_slides(const Position& position) {
  const LineGrid& own = position.pieces(position.turn());
  int count = 0;
  for (int rank = 0; rank < position.size(); ++rank) {
    for (Line files = own.rank(rank); files != 0;) {
      const Cross targets = position.slides(Square(pop_lowest(files), rank));
      count += std::popcount(std::uint64_t{targets.rank} << 32 | targets.file);
    }
  }
  return count;
}

}  // namespace

void append_hops(const Position& position, Square from, MoveList& moves) {
  const Rules& rules = position.rules();
  const Piece piece = position.at(from);
  const Side side = side_of(piece);
  const PieceSet low_enough = PieceSet::of(opponent(side)) - PieceSet::of(PieceKind::King) -
                              PieceSet::of(PieceKind::Knight) - PieceSet::of(PieceKind::Commander);
  for (const Direction direction : kDirections) {
    const Square to = from + direction + direction;
    if (!low_enough.contains(position.at(from + direction))) continue;
    if (!to.on_board(rules.size()) || position.at(to) != Piece::None) continue;
    if (rules.barrier(piece, from, to, /*stopping=*/true)) continue;
    if (rules.set().hop[piece] != Hop::Restricted || is_restricted_for(rules.set(), side, from) ||
        is_restricted_for(rules.set(), side, to)) {
      moves.push_back({from, to});
    }
  }
}

void append_run_moves(const Position& position, MoveList& moves) {
  append_run_steps(position, position.runner(), moves);
  if (position.rules().set().berserk == Berserk::MayCapture) moves.push_back(Move::pass());
}

bool run_can_go_on(const Position& position, Square runner) {
  MoveList moves;
  append_run_steps(position, runner, moves);
  const RuleSet& rules = position.rules().set();
  if (rules.escape_prolongs_run || rules.berserk == Berserk::MustMove) return !moves.empty();
  return std::ranges::any_of(moves, [&](Move move) { return would_capture(position, move); });
}

int count_moves(const Position& position) {
  if (position.rules().is_plain()) return call_tuned<count_slides>(position);
  MoveList moves;
  generate_moves(position, moves);
  return moves.size();
}

bool is_possible(const Position& position, Move move) {
  MoveList moves;
  if (position.in_run()) {
    append_run_moves(position, moves);
    return moves.contains(move);
  }
  const Piece piece = position.at(move.from);
  if (!PieceSet::of(position.turn()).contains(piece)) return false;
  const Cross targets = position.slides(move.from);
  if (move.to.rank() == move.from.rank() && (targets.rank & bit(move.to.file())) != 0) return true;
  if (move.to.file() == move.from.file() && (targets.file & bit(move.to.rank())) != 0) return true;
  if (position.rules().hoppers().contains(piece)) append_hops(position, move.from, moves);
  return moves.contains(move);
}

}  // namespace tafl
