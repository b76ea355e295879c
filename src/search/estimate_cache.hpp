#pragma once

#include <cstdint>
#include <vector>

#include "eval/evaluator.hpp"

namespace tafl {

/// What the Evaluator said of recent positions. Each depth of a search meets those of the last
/// again, so nearly half are known. It is small enough to stay in the processor's cache.
class EstimateCache {
 public:
  struct Entry {
    std::uint32_t check = 0;
    std::int16_t score = 0;
    std::uint8_t fall = 0;  // Both in steps of kSwingStep.
    std::uint8_t rise = 0;

    [[nodiscard]] Swing swing() const { return {fall * kSwingStep, rise * kSwingStep}; }
  };

  void clear() { entries_.assign(std::size_t{1} << kIndexBits, {}); }

  void prefetch(Hash hash) const { __builtin_prefetch(&entries_[index(hash)]); }

  /// The position must be the evaluator's latest.
  TAFL_INLINE Entry of(const Position& position, Evaluator& evaluator) {
    Entry& entry = entries_[index(position.hash())];
    // An odd check, so that none is that of an unused entry.
    const auto check = static_cast<std::uint32_t>(position.hash()) | 1;
    if (entry.check != check) {
      const auto score = static_cast<std::int16_t>(evaluator.evaluate(position));
      const Swing swing = evaluator.swing(position);
      entry = {check, score, in_steps(swing.fall), in_steps(swing.rise)};
    }
    return entry;
  }

 private:
  static constexpr int kIndexBits = 14;
  static constexpr Score kSwingStep = 5;
  static_assert(kLargestSwing / kSwingStep <= UINT8_MAX);

  static std::size_t index(Hash hash) { return hash >> (64 - kIndexBits); }
  static std::uint8_t in_steps(Score swing) {
    return static_cast<std::uint8_t>(swing / kSwingStep);
  }

  std::vector<Entry> entries_;
};

}  // namespace tafl
