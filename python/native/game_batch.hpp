#pragma once

#include <stdexcept>

#include "encoding.hpp"

namespace tafl::python {

/// Python's IllegalMoveError.
class IllegalMove : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// Many games under one rule set, which all take a move at once. A finished game starts again.
class GameBatch {
 public:
  /// Arrays with a row for each game, to be filled.
  struct Rows {
    std::uint8_t* planes;
    bool* masks;
    std::int8_t* turns;
    float* rewards;    // For the side that moved.
    bool* terminated;  // Ended by any rule but the move limit.
    bool* truncated;
  };

  GameBatch(const Encoding& encoding, int count, std::uint64_t seed);

  [[nodiscard]] const Encoding& encoding() const { return encoding_; }
  [[nodiscard]] int count() const { return static_cast<int>(slots_.size()); }
  [[nodiscard]] const Game& game(int index) const { return slots_[index].game; }

  void reset(const Rows& rows);
  /// Takes count() actions. If any is illegal, it throws and no game changes.
  void step(const std::int64_t* actions, const Rows& rows);
  void choose_at_random(std::int64_t* actions);

 private:
  struct Slot {
    Game game;
    LegalActions legal;
  };

  [[nodiscard]] Move legal_move(int index, std::int64_t action) const;
  int random_action(const LegalActions& legal);
  void observe(int index, const Rows& rows);

  Encoding encoding_;
  Slot start_;
  std::vector<Slot> slots_;
  std::vector<Move> chosen_;
  Random random_;
};

}  // namespace tafl::python
