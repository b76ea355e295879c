#pragma once

#include <compare>
#include <cstdint>

#include "rules/outcome.hpp"

namespace tafl {

/// What a position is worth to the side to move, by the endings that the board shows. The greater
/// is the better: a quick win, a slow win, endless play, a slow loss, a quick loss.
class Worth {
 public:
  using Code = std::int16_t;
  /// No win or loss has a code as near to zero as this.
  static constexpr int kLargestSpareCode = 4000;
  static constexpr int kMostPlies = 28000;

  /// Endless play: neither side can force an ending in its favour.
  constexpr Worth() = default;
  constexpr explicit Worth(Code code) : code_(code) {}

  static constexpr Worth win_in(int plies) { return Worth(static_cast<Code>(kAtOnce - plies)); }
  static constexpr Worth loss_in(int plies) { return Worth(static_cast<Code>(plies - kAtOnce)); }
  /// Of a game that one side has won, to `side`.
  static constexpr Worth of_ending(Winner winner, Side side) {
    return winner == win_for(side) ? win_in(0) : loss_in(0);
  }

  [[nodiscard]] constexpr Code code() const { return code_; }
  [[nodiscard]] constexpr bool is_win() const { return code_ > 0; }
  [[nodiscard]] constexpr bool is_loss() const { return code_ < 0; }
  [[nodiscard]] constexpr bool is_endless() const { return code_ == 0; }
  /// Only of a win or a loss.
  [[nodiscard]] constexpr int plies() const { return kAtOnce - (is_win() ? code_ : -code_); }

  /// Winner::None for endless play.
  [[nodiscard]] constexpr Winner winner(Side to_move) const {
    if (is_endless()) return Winner::None;
    return win_for(is_win() ? to_move : opponent(to_move));
  }

  /// The worth of the move that led here, to him who made it. In a berserk run he keeps the turn.
  [[nodiscard]] constexpr Worth of_move(bool keeps_turn = false) const {
    const int later = code_ - int{is_win()} + int{is_loss()};
    return Worth(static_cast<Code>(keeps_turn ? later : -later));
  }

  constexpr auto operator<=>(const Worth&) const = default;

 private:
  static constexpr int kAtOnce = kLargestSpareCode + 1 + kMostPlies;

  Code code_ = 0;
};

}  // namespace tafl
