#include "rules/enclosures.hpp"

namespace tafl {
namespace {

/// The squares, with or without a defender, from which the edge can be reached past the attackers.
SquareSet outside_ring(const Position& position) {
  const Rules& rules = position.rules();
  const SquareSet open = rules.board() - position.pieces(Side::Attackers).squares();
  return (rules.edge() & open).flooded(open, rules.size());
}

bool can_be_taken(const Position& position, Square soldier, const SquareSet& footholds,
                  const SquareSet& open) {
  const Piece piece = position.at(soldier);
  if (piece == Piece::King || kind_of(piece) == PieceKind::Guard) return false;
  return std::ranges::any_of(kDirections, [&](Direction side) {
    const Square behind = soldier + opposite(side);
    return footholds.contains(soldier + side) &&
           (footholds.contains(behind) ||
            position.rules().is_hostile(behind, !open.contains(behind), piece));
  });
}

/// The squares that the attackers can come to once they have taken every defender that they can,
/// or nothing as soon as one of those squares is beside the king.
std::optional<SquareSet> reach_short_of_king(const Position& position) {
  const Rules& rules = position.rules();
  const int size = rules.size();
  SquareSet open = position.empty_squares();
  SquareSet standing = position.pieces(Side::Defenders).squares();
  SquareSet reach = position.pieces(Side::Attackers).squares();
  for (bool fell = true; fell;) {
    reach = reach.flooded(open, size);
    const auto touches = [&](Direction side) { return reach.contains(position.king() + side); };
    if (std::ranges::any_of(kDirections, touches)) return std::nullopt;

    const SquareSet footholds = reach & rules.attacker_ground();
    // They fall together, or the order of the squares would matter.
    SquareSet fallen;
    for (int rank = 0; rank < size; ++rank) {
      for (Line files = standing.line(rank); files != 0;) {
        const Square soldier(pop_lowest(files), rank);
        if (can_be_taken(position, soldier, footholds, open)) fallen.insert(soldier);
      }
    }
    standing = standing - fallen;
    open = open | fallen;
    fell = !fallen.empty();
  }
  return reach;
}

}  // namespace

bool flood_finds_ring(const Position& position) {
  return (outside_ring(position) & position.pieces(Side::Defenders).squares()).empty();
}

bool flood_finds_fort(const Position& position) {
  const Square king = position.king();
  const int size = position.size();
  const auto is_free = [&](Direction side) {
    return (king + side).on_board(size) && position.at(king + side) == Piece::None;
  };
  return king.on_edge(size) && std::ranges::any_of(kDirections, is_free) &&
         reach_short_of_king(position).has_value();
}

SquareSet ring_wall(const Position& position) {
  const int size = position.size();
  const SquareSet inside =
      position.pieces(Side::Defenders).squares().flooded(position.empty_squares(), size);
  return inside.neighbours(size) & position.pieces(Side::Attackers).squares();
}

SquareSet fort_wall(const Position& position) {
  const int size = position.size();
  const SquareSet safe =
      position.rules().board() - reach_short_of_king(position).value_or(SquareSet{});
  return SquareSet{position.king()}.flooded(safe, size) &
         position.pieces(Side::Defenders).squares();
}

}  // namespace tafl
