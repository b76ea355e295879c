#pragma once

#include "rules/captures.hpp"
#include "rules/moves.hpp"
#include "solver/tables/numbering.hpp"

namespace tafl {

/// A real position that goes from number to number, so that the rules can be asked about each.
class Cursor {
 public:
  Cursor(const Rules& rules, const Numbering& numbering)
      : numbering_(numbering), reader_(numbering), position_(rules, Setup{.size = rules.size()}) {}

  TAFL_INLINE void go_to(PositionNumber number, Side turn) {
    const Men& next = reader_.men_of(number);
    const std::span<const Piece> pieces = numbering_.pieces();
    Line moved = 0;
    for (int man = 0; man < std::ssize(pieces); ++man)
      moved |= Line{next[man] != men_[man] || !is_set_} << man;
    for (Line left = is_set_ ? moved : 0; left != 0;) position_.lift(square_of(pop_lowest(left)));
    men_ = next;
    while (moved != 0) {
      const int man = pop_lowest(moved);
      position_.put(square_of(man), pieces[man]);
    }
    is_set_ = true;
    turn_to(turn);
  }

  void turn_to(Side side) {
    if (position_.turn() != side) position_.switch_turn();
  }

  /// Whoever changes either must change it back.
  Position& position() { return position_; }
  Men& men() { return men_; }

  [[nodiscard]] Square square_of(int man) const { return numbering_.cells().square(men_[man]); }
  [[nodiscard]] const Numbering::Block& block() const { return reader_.block(); }

  /// Calls `visit(man)` with the place in Men of each of a side's pieces.
  template <typename Visit>
  TAFL_INLINE void for_each_man(Side side, Visit visit) {
    const std::span<const Piece> pieces = numbering_.pieces();
    for (int man = 0; man < std::ssize(pieces); ++man) {
      if (side_of(pieces[man]) == side) visit(man);
    }
  }

  /// Calls `quiet(man, to)` for each move that stays in this table, and `leaving(move)` for each
  /// capture and escape.
  template <typename Quiet, typename Leaving>
  TAFL_INLINE void for_each_move(Quiet quiet, Leaving leaving) {
    const Side side = position_.turn();
    MoveList moves;
    for_each_man(side, [&](int man) TAFL_INLINE_LAMBDA {
      moves.clear();
      append_piece_moves(position_, square_of(man), moves);
      for (const Move move : moves) {
        const bool escapes = man == 0 && position_.rules().escapes().contains(move.to);
        if (escapes || (position_.might_capture(side, move.to) && would_capture(position_, move))) {
          leaving(move);
        } else {
          quiet(man, move.to);
        }
      }
    });
  }

 private:
  const Numbering& numbering_;
  Numbering::Reader reader_;
  Position position_;
  Men men_{};
  bool is_set_ = false;
};

}  // namespace tafl
