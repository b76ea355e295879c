#pragma once

#include <algorithm>
#include <array>

#include "eval/inputs/board_view.hpp"
#include "eval/inputs/territory.hpp"
#include "eval/survey.hpp"

namespace tafl {

/// Finds the inputs of a net that any move can change, and that are therefore added afresh each
/// time: the king's four lines, the Survey and the Territory.
class FactFinder {
 public:
  static constexpr int kRays = 4;
  static constexpr int kRayEnds = 3;  // The edge, an attacker, a defender.
  static constexpr int kSurveyCounts = 5;
  static constexpr int kTerritoryCounts = 8;
  static constexpr int kCountSteps = 32;

  static constexpr int kFacts = kRays + kSurveyCounts + kTerritoryCounts;
  using Facts = std::array<int, kFacts>;

  /// The inputs, in order: rays, counts, special pieces far from the king and near him, a run.
  static constexpr int kFirstCount = kRays * kMaxBoardSize * kRayEnds;
  static constexpr int kFirstSpecial = kFirstCount + (kFacts - kRays) * kCountSteps;
  static constexpr int kInRun = kFirstSpecial + 2 * kPieceIndexCount;
  static constexpr int kInputs = kInRun + 1;

  static constexpr int ray_input(int direction, int length, int end) {
    return (direction * kMaxBoardSize + length) * kRayEnds + end;
  }

  explicit FactFinder(const Rules& rules)
      : on_small_board_(rules),
        on_large_board_(rules),
        steps_per_square_((3 * kCountSteps / 2 << 8) / rules.board().count()) {}

  [[nodiscard]] TAFL_INLINE Facts facts(const Position& position, const BoardView& view) const;

  /// Calls `visit(input)` for what a plain game lacks. A special piece counts as a soldier too.
  template <typename Visit>
  static void for_each_special(const Position& position, Visit visit);

 private:
  TerritoryMeter<true> on_small_board_;
  TerritoryMeter<false> on_large_board_;
  int steps_per_square_;  // In 256ths, so that two thirds of any board fill a count.
};

FactFinder::Facts FactFinder::facts(const Position& position, const BoardView& view) const {
  const Square king = position.king();
  const LineGrid& attackers = position.pieces(Side::Attackers);
  const LineGrid& defenders = position.pieces(Side::Defenders);
  Facts inputs{};
  int count = 0;
  // The edge is made a bit too, just past each end of the line, so every ray ends at one.
  const auto add_rays = [&](Line attacking, Line defending, int place) TAFL_INLINE_LAMBDA {
    const Line ends = (attacking | defending | bit(position.size())) << 1 | 1;
    const auto add_ray = [&](int end, int length) TAFL_INLINE_LAMBDA {
      const int kind = static_cast<int>((attacking << 1 >> end & 1) + (defending << 2 >> end & 2));
      inputs[count] = ray_input(view.directions[count], length, kind);
      ++count;
    };
    const int forwards = std::countr_zero(ends >> (place + 2));
    add_ray(place + 2 + forwards, forwards);
    const int end = static_cast<int>(std::bit_width(ends & full_line(place + 1))) - 1;
    add_ray(end, place - end);
  };
  add_rays(attackers.rank(king.rank()), defenders.rank(king.rank()), king.file());
  add_rays(attackers.file(king.file()), defenders.file(king.file()), king.rank());

  const auto add_count = [&](int value) TAFL_INLINE_LAMBDA {
    inputs[count] = kFirstCount + (count - kRays) * kCountSteps + std::min(value, kCountSteps - 1);
    ++count;
  };
  const Survey lines = survey(position);
  for (const int value :
       {lines.king_reach / 2, lines.king_threats, lines.gaps, lines.open_lines, lines.links}) {
    add_count(value);
  }
  const Territory territory = position.size() <= kLargestShortLinedBoard
                                  ? on_small_board_.measure(position)
                                  : on_large_board_.measure(position);
  // Large counts are told apart less finely, and two small ones share an input.
  const auto coarse = [](int value, int finest) {
    return std::min(value, (3 * finest + value) / 4);
  };
  const auto both = [](int first, int second, int steps) {
    return std::min(first, kCountSteps / steps - 1) * steps + std::min(second, steps - 1);
  };
  add_count(coarse(position.count(Side::Attackers), 24));
  add_count(position.count(Side::Defenders));
  add_count(both(territory.victims[0], territory.victims[1], 5));
  add_count(territory.defenders_reach * steps_per_square_ >> 8);
  add_count(coarse(territory.defenders_own, 16));
  add_count(both(territory.attackers_at_king, territory.openings_at_king, 5));
  add_count(both(territory.attackers_at_room, territory.room_on_edge, 4));
  add_count(both(territory.defenders_at_room, territory.weak_at_room, 4));
  return inputs;
}

template <typename Visit>
void FactFinder::for_each_special(const Position& position, Visit visit) {
  constexpr int kNear = 3;
  const Square king = position.king();
  for (int rank = 0; rank < position.size(); ++rank) {
    for (Line files = position.occupied_rank(rank); files != 0;) {
      const int file = pop_lowest(files);
      const Piece piece = position.at({file, rank});
      if (kPlainPieces.contains(piece)) continue;
      const bool is_near = std::abs(file - king.file()) + std::abs(rank - king.rank()) <= kNear;
      visit(kFirstSpecial + 2 * index_of(piece) + (is_near ? 1 : 0));
    }
  }
  if (position.in_run()) visit(kInRun);
}

}  // namespace tafl
