#pragma once

#include <chrono>

#include "rules/game.hpp"

namespace tafl {

using Millis = std::chrono::milliseconds;

struct TimeControl {
  Millis base{};  // Zero for a game without clocks.
  Millis increment{};
  bool per_move = false;  // Each turn starts again from `base`.

  [[nodiscard]] bool is_timed() const { return base > Millis::zero(); }
};

/// Both sides' time in a game. It reads no time itself: its keeper says how much has passed.
struct GameClock {
  struct Face {
    TimeControl control;
    Millis left = control.base;
  };

  std::array<Face, kSides.size()> faces;

  [[nodiscard]] const Face& of(Side side) const { return faces[index_of(side)]; }

  /// Whether the side to move is using up time. Each side's first move is free, so that nobody
  /// loses a game that he does not know has begun.
  [[nodiscard]] bool runs_in(const Game& game) const;

  /// Takes time from the side to move, if his clock runs.
  void charge(const Game& game, Millis spent);

  /// Ends the game if the side to move has no time left.
  void check_flag(Game& game) const;

  /// Plays a move, and gives its player the time that it earns. A berserk run is one turn.
  tl::expected<void, Refusal> play(Game& game, Move move);

  /// After a take-back, a time for each move starts again, and so does a clock that had run out.
  void reopen();
};

}  // namespace tafl
