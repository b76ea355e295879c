#include "rules/threats.hpp"

#include "rules/captures.hpp"
#include "rules/moves.hpp"

namespace tafl {

std::optional<Move> escaping_move(const Position& position) {
  const Square king = position.king();
  MoveList moves;
  append_slides(king, king_exits(position), moves);
  if (position.rules().hoppers().contains(Piece::King)) append_hops(position, king, moves);
  for (const Move move : moves) {
    if (position.rules().escapes().contains(move.to)) return move;
  }
  return std::nullopt;
}

namespace {

/// Where captures are in line, an attacker must land opposite one of the king's closed sides.
TAFL_INLINE std::optional<Move> king_taking_move_in_line(const Position& position) {
  const Square king = position.king();
  const LineGrid& attackers = position.pieces(Side::Attackers);
  const LineGrid& hostile = position.rules().hostile();
  // A bit for each of kDirections along one line.
  const auto landings = [&](Line closed, Line occupied, int place) {
    const Line free = (full_line(position.size()) & ~occupied) << 1 >> place;
    closed = closed << 1 >> place;
    return (free >> 2 & closed & 1) | (free & closed >> 2 & 1) << 1;
  };
  const int rank = king.rank();
  const int file = king.file();
  const Line on_rank =
      landings(attackers.rank(rank) | hostile.rank(rank), position.occupied_rank(rank), file);
  const Line on_file =
      landings(attackers.file(file) | hostile.file(file), position.occupied_file(file), rank);
  for (Line sides = on_rank | on_file << 2; sides != 0;) {
    const Square to = king + kDirections[pop_lowest(sides)];
    std::optional<Move> found;
    for_each_slider_to(position, Side::Attackers, to, [&](Square from) { found = Move{from, to}; });
    if (found && king_capture(position, Piece::Attacker, to)) return found;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Move> king_taking_move(const Position& position) {
  const Rules& rules = position.rules();
  if (rules.captures_are_in_line()) return call_tuned<king_taking_move_in_line>(position);
  std::optional<Move> found;
  for (const Direction direction : kDirections) {
    const Square to = position.king() + direction;
    if (position.at(to) != Piece::None || !to.on_board(rules.size())) continue;
    if (rules.is_plain() && !king_capture(position, Piece::Attacker, to)) continue;

    const auto consider = [&](Square from) {
      if (king_capture(position, position.at(from), to)) found = Move{from, to};
    };
    for_each_slider_to(position, Side::Attackers, to, consider);
    for (const Direction side : kDirections) {
      const Square from = to + side + side;
      if (!from.on_board(rules.size())) continue;
      if (!(rules.hoppers() & PieceSet::of(Side::Attackers)).contains(position.at(from))) continue;
      MoveList hops;
      append_hops(position, from, hops);
      if (hops.contains({from, to})) consider(from);
    }
    if (found) break;
  }
  return found;
}

}  // namespace tafl
