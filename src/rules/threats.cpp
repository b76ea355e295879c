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

std::optional<Move> king_taking_move(const Position& position) {
  const Rules& rules = position.rules();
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
