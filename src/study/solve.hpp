#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "rules/game.hpp"

namespace tafl {

/// What is proved about a position so far.
struct Proof {
  Winner winner = Winner::None;
  /// The winner's fastest play against the longest defence, to the end of the game.
  std::vector<Move> line;
  /// Every line of so many plies has been tried, for both sides.
  int depth = 0;

  [[nodiscard]] bool is_shortest() const { return depth + 1 >= std::ssize(line); }
};

struct SolveLimits {
  int depth = 0;
  std::function<bool()> should_stop;
  std::function<void(const Proof&)> progress;
};

/// Proves that one side can force a win within a depth, or that neither can. The work grows about a
/// hundredfold with every two plies, so a long win by threats alone is looked for first. Once one
/// is known, the search for a shorter one is given a few seconds and no more.
Proof solve(const Game& game, const SolveLimits& limits);

/// "The defenders win in 3 moves (5 plies)." or "Neither side can force a win within 5 plies."
Message proof_message(const Game& game, const Proof& proof);

}  // namespace tafl
