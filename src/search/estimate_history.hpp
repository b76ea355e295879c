#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "search/move_history.hpp"

namespace tafl {

/// How the evaluation has lately erred, as searches showed: by the king's square, by the last move,
/// and by the last two. A position like those is likely to be misjudged in the same way.
class EstimateHistory {
 public:
  /// The entries that apply in one position.
  using Context = std::array<std::int16_t*, 3>;

  void reset() { errors_.assign(kSlots, 0); }

  Context context(const Position& position, MoveHistory::Arrival last,
                  MoveHistory::Arrival before_last) {
    const int king = index_of(position.turn()) * kSquareIndexCount + position.king().index();
    const int pair = (last * kPairScatter + before_last) % kPairSlots;
    return {&errors_[king], &errors_[kFirstMoveSlot + last], &errors_[kFirstPairSlot + pair]};
  }

  [[nodiscard]] static Score corrected(const Context& context, Score estimate) {
    const int sum = *context[0] + *context[1] + *context[2];
    return std::clamp(estimate + sum * tuning::kLargestCorrection / tuning::kHistoryLimit,
                      -kLargestEstimate, kLargestEstimate);
  }

  /// `error` is what a search of that depth found, less the corrected estimate.
  static void learn(const Context& context, Score error, int depth) {
    const int step =
        std::clamp(error * depth, -tuning::kLargestCorrectionStep, tuning::kLargestCorrectionStep);
    for (std::int16_t* const entry : context) nudge_history(*entry, step);
  }

 private:
  static constexpr int kPairScatter = 1543;  // A prime above the number of arrivals.
  static constexpr int kPairSlots = 1 << 14;
  static constexpr int kFirstMoveSlot = 2 * kSquareIndexCount;
  static constexpr int kFirstPairSlot = kFirstMoveSlot + MoveHistory::kMostArrivals + 1;
  static constexpr int kSlots = kFirstPairSlot + kPairSlots;

  std::vector<std::int16_t> errors_;
};

}  // namespace tafl
