#pragma once

#include "rules/board_bits.hpp"
#include "rules/position.hpp"

namespace tafl {

/// Quick reasons why a side cannot make a fort, a ring or a blockade with one move. Each looks only
/// at the enemies whom no move can take, and for more leaks than one landing can stop.
template <bool IsSmall>
class LeakGlance {
 public:
  TAFL_INLINE LeakGlance(const Position& position, Side side)
      : rules_(position.rules()),
        own_(Bits::of(position.pieces(side).squares())),
        enemies_(Bits::of(position.pieces(opponent(side)).squares())),
        empty_(Bits::of(rules_.board()) - own_ - enemies_),
        king_(Bits::of(position.king())) {
    // To take the king is to win outright, which is another kind of threat.
    safe_ = enemies_ & king_;
    if (!rules_.captures_are_in_line()) return;
    const Bits anvils = own_ | Bits::of(rules_.hostile().squares());
    const Bits walls = rules_.wall_line(0) != 0 ? Bits::of(rules_.edge()) : Bits{};
    safe_ = safe_ | (enemies_ - Bits::between(anvils, empty_) - walls);
  }

  /// The ordinary squares onto which those enemies could step. A move fills one at most.
  [[nodiscard]] TAFL_INLINE int enemy_steps() const {
    return (safe_.neighbours() & empty_ & Bits::of(rules_.ordinary())).count();
  }

  /// The ends of ranks and files that those defenders see, but for their own men. A move shuts one
  /// end of a rank and one of a file at most.
  [[nodiscard]] TAFL_INLINE int ring_gaps() const {
    const Bits open = empty_ | enemies_;
    const Bits edge = Bits::of(rules_.edge());
    return (safe_ & edge).any() ? kMaxBoardSize : (safe_.slid(open) & open & edge).count();
  }

  /// Of the four quarters round the king, how many lead to such an attacker in a few steps. No
  /// move of his own stops one of these leaks, and no other move stops two.
  [[nodiscard]] TAFL_INLINE int fort_leaks() const {
    using enum Direction;
    const Bits near = safe_.neighbours();
    return leaks<East, North>(near) + leaks<North, West>(near) + leaks<West, South>(near) +
           leaks<South, East>(near);
  }

 private:
  using Bits = BoardBits<IsSmall>;

  /// The quarter that begins with a step `Out`, and goes on that way or `Across`.
  template <Direction Out, Direction Across>
  [[nodiscard]] TAFL_INLINE int leaks(const Bits& near_attackers) const {
    constexpr int kSteps = 4;
    const Bits first = king_.template moved<Out>();
    Bits front = first & empty_;
    Bits reached = front;
    for (int step = 0; step < kSteps; ++step) {
      front = (front.template moved<Out>() | front.template moved<Across>()) & empty_;
      reached = reached | front;
    }
    return ((reached & near_attackers) | (first & safe_)).any() ? 1 : 0;
  }

  const Rules& rules_;
  Bits own_;
  Bits enemies_;
  Bits empty_;
  Bits king_;
  Bits safe_;
};

}  // namespace tafl
