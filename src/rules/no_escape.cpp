#include "rules/no_escape.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace tafl {
namespace {

bool holds_attacker(const Position& position, Square square) {
  return PieceSet::of(Side::Attackers).contains(position.at(square));
}

/// Two attackers in a row cannot be taken along that row.
bool has_pair_beyond(const Position& position, Square square, Direction direction) {
  return holds_attacker(position, square + direction) &&
         holds_attacker(position, square + direction + direction);
}

int defending_soldiers(const Position& position) {
  return position.count(Side::Defenders) - 1;
}

bool king_is_pinned_to_edge(const Position& position) {
  constexpr int kMostWithoutFrontPair = 5;
  constexpr int kLeastForFlankPair = 8;
  const Square king = position.king();
  const int size = position.size();
  if (!king.on_edge(size)) return false;
  const bool on_rank = king.rank() == 0 || king.rank() == size - 1;
  const Direction along = on_rank ? Direction::East : Direction::North;
  const Direction across = on_rank ? Direction::North : Direction::East;
  const Direction inward = (king + across).on_board(size) ? across : opposite(across);

  int attackers = position.count(Side::Attackers);
  for (const Direction side : {along, opposite(along)}) {
    const Square second = king + side + side;
    if (!second.on_board(size) || !holds_attacker(position, king + side)) return false;
    if (!(second + side).on_board(size)) {
      ++attackers;  // The corner stands in for one.
    } else if (!holds_attacker(position, second)) {
      return false;
    }
  }
  if (attackers > kMostWithoutFrontPair && !has_pair_beyond(position, king, inward)) return false;
  return defending_soldiers(position) < 2 ||
         (attackers >= kLeastForFlankPair &&
          (has_pair_beyond(position, king + along, inward) ||
           has_pair_beyond(position, king + opposite(along), inward)));
}

/// The squares that are shut off together with a corner, or nothing if a defender can come to them.
std::optional<SquareSet> shut_off_with(const Position& position, Square corner) {
  const int size = position.size();
  const SquareSet alone{corner};
  const SquareSet& attackers = position.pieces(Side::Attackers).squares();
  if ((corner_guards(corner) - attackers).empty()) return alone;
  // As on hnefatafl.org, a defender right beside the corner does not open it.
  const SquareSet& defenders = position.pieces(Side::Defenders).squares();
  const SquareSet gates = alone.neighbours(size);
  const SquareSet region = (gates - defenders).flooded(position.empty_squares() - alone, size);
  if (!((region.neighbours(size) - gates - alone) & defenders).empty()) return std::nullopt;
  return region | alone;
}

/// Whether the open squares of each edge lie together, and number `most` at most.
bool edges_are_narrow(const SquareSet& open, int size, int most) {
  const LineGrid grid(open);
  const std::array edges{grid.rank(0), grid.rank(size - 1), grid.file(0), grid.file(size - 1)};
  return std::ranges::all_of(edges, [most](Line edge) {
    return std::popcount(edge) <= most && std::popcount(edge & ~(edge << 1)) <= 1;
  });
}

bool corners_are_shut_for_good(const Position& position) {
  constexpr int kDefendersForNarrowFort = 6;
  const int size = position.size();
  SquareSet open = position.rules().edge() - position.pieces(Side::Attackers).squares();
  for (const int file : {0, size - 1}) {
    for (const int rank : {0, size - 1}) {
      const std::optional<SquareSet> shut = shut_off_with(position, Square(file, rank));
      if (!shut) return false;
      open = open - *shut;
    }
  }
  const bool can_build_narrow = defending_soldiers(position) >= kDefendersForNarrowFort;
  return defenders_are_too_few(position) ||
         edges_are_narrow(open, size, kWidestNarrowEdge - (can_build_narrow ? 1 : 0));
}

}  // namespace

SquareSet corner_guards(Square corner) {
  const Direction along_rank = corner.file() == 0 ? Direction::East : Direction::West;
  const Direction along_file = corner.rank() == 0 ? Direction::North : Direction::South;
  return {corner + along_rank, corner + along_rank + along_rank, corner + along_file,
          corner + along_file + along_file};
}

bool defenders_are_too_few(const Position& position) {
  constexpr int kDefendersForAnyFort = 4;
  constexpr int kAttackersToHunt = 13;
  return defending_soldiers(position) < kDefendersForAnyFort &&
         position.count(Side::Attackers) >= kAttackersToHunt;
}

bool shows_no_escape(const Position& position) {
  return king_is_pinned_to_edge(position) || corners_are_shut_for_good(position);
}

}  // namespace tafl
