#pragma once

#include <array>

#include "eval/inputs/rule_traits.hpp"
#include "rules/board_bits.hpp"
#include "rules/position.hpp"

namespace tafl {

/// Who can get where in one move, which no table of squares can see. Hops, walls and most limits
/// on a move are left out: it is for a net to weigh, not for the rules.
struct Territory {
  /// By side: its soldiers that the enemy's soldiers could take.
  std::array<int, 2> victims{};
  int defenders_reach = 0;  // The squares that the defending soldiers can move to.
  int defenders_own = 0;    // Those of them that no attacker can.
  int attackers_at_king = 0;
  int openings_at_king = 0;  // The squares beside him that an attacker can move to.

  /// The room is the empty squares within a few steps of the king. These are measured only where a
  /// fort wins.
  int room_on_edge = 0;
  int attackers_at_room = 0;
  int defenders_at_room = 0;
  int weak_at_room = 0;  // Those defenders with an attacker's ground on two opposite sides.

  bool operator==(const Territory&) const = default;
};

template <bool IsSmall>
class TerritoryMeter {
 public:
  explicit TerritoryMeter(const Rules& rules)
      : board_(Bits::of(rules.board())),
        edge_(Bits::of(rules.edge())),
        soldiers_{ground_of(rules, Piece::Attacker), ground_of(rules, Piece::Defender)},
        has_forts_(rules.set().exit_fort) {}

  [[nodiscard]] TAFL_INLINE Territory measure(const Position& position) const {
    const Bits attackers = Bits::of(position.pieces(Side::Attackers).squares());
    const Bits defenders = Bits::of(position.pieces(Side::Defenders).squares());
    const Bits king = Bits::of(position.king());
    const Bits guards = defenders - king;
    const Bits empty = board_ - attackers - defenders;
    const auto& [attacker, defender] = soldiers_;
    const Bits attacked = attackers.slid(empty & attacker.passes) & empty & attacker.stops;
    const Bits defended = guards.slid(empty & defender.passes) & empty & defender.stops;
    const Bits beside_king = king.neighbours();
    Territory found{
        .victims =
            {(attackers & Bits::between(defended, defenders | (attacker.fears & empty))).count(),
             (guards & Bits::between(attacked, attackers | (defender.fears & empty))).count()},
        .defenders_reach = defended.count(),
        .defenders_own = (defended - attacked).count(),
        .attackers_at_king = (beside_king & attackers).count(),
        .openings_at_king = (beside_king & attacked).count()};
    if (!has_forts_) return found;

    constexpr int kStepsOfRoom = 3;
    const Bits room = king.template spread<kStepsOfRoom>(empty);
    const Bits walls = room.neighbours();
    const Bits outside = (empty - room) | attackers;
    found.room_on_edge = (room & edge_).count();
    found.attackers_at_room = (walls & attackers).count();
    found.defenders_at_room = (walls & guards).count();
    found.weak_at_room = (walls & guards & Bits::between(outside, outside)).count();
    return found;
  }

 private:
  using Bits = BoardBits<IsSmall>;

  /// The squares on which a soldier may stop, that he may pass, and that help to take him.
  struct Ground {
    Bits stops;
    Bits passes;
    Bits fears;
  };

  static Ground ground_of(const Rules& rules, Piece soldier) {
    SquareSet stops = rules.board();
    SquareSet passes = rules.set().speed_limit[soldier] == 1 ? SquareSet{} : rules.board();
    for (const ZoneKind kind : kZoneKinds) {
      const Zone& zone = rules.set().zone(kind);
      if (!(zone.may_stop & zone.may_enter).contains(soldier)) stops = stops - zone.squares;
      if (!(zone.may_cross & zone.may_enter).contains(soldier)) passes = passes - zone.squares;
    }
    return {Bits::of(stops), Bits::of(passes), Bits::of(squares_hostile_to(rules, soldier))};
  }

  Bits board_;
  Bits edge_;
  std::array<Ground, 2> soldiers_;
  bool has_forts_;
};

}  // namespace tafl
