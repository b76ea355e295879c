#pragma once

#include <cstdint>
#include <functional>

#include "eval/score.hpp"

namespace tafl {

inline constexpr int kMaxDepth = 100;

/// Ways to play worse as a person does: by not looking far enough, and by misjudging what is seen.
struct Handicap {
  /// Stops dead at the depth, without following captures or looking for threats to the king.
  bool short_sighted = false;
  /// Each position is over- or undervalued by up to this much, always alike for one seed.
  Score misjudgement = 0;
  std::uint64_t seed = 0;
  bool uses_net = true;

  bool operator==(const Handicap&) const = default;
};

/// When a search ends: at whichever limit comes first. Zero is no limit. However tight the limits,
/// a search gives a legal move.
struct SearchLimits {
  int depth = kMaxDepth;
  std::uint64_t nodes = 0;
  std::int64_t milliseconds = 0;
  /// No new depth is begun after these.
  std::uint64_t soft_nodes = 0;
  std::int64_t soft_milliseconds = 0;
  /// How many of the best moves get a line and an exact score.
  int lines = 1;
  Handicap handicap;
  /// Asked about every thousand nodes, with the nodes so far.
  std::function<bool(std::uint64_t nodes)> should_stop;
};

/// A player's clock.
struct ClockState {
  std::int64_t remaining_milliseconds = 0;
  std::int64_t increment_milliseconds = 0;
  int moves_to_go = 0;  // Until more time is added, or 0 if none will be.
  /// Kept back from every move, for the time that it takes to arrive.
  std::int64_t overhead_milliseconds = 10;
};

/// Tightens `limits` to a fair share of the clock.
SearchLimits within_clock(SearchLimits limits, const ClockState& clock);

}  // namespace tafl
