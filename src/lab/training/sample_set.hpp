#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <span>
#include <vector>

#include "engine/selfplay_file.hpp"
#include "eval/inputs/rule_traits.hpp"
#include "lab/training/lessons.hpp"
#include "rules/random.hpp"

namespace tafl {

/// A training position, as the inputs of a net that it lights.
struct Sample {
  const std::uint16_t* first_input;
  std::uint16_t input_count;
  Side turn;
  bool is_drawn;  // Its game, in the end.
  Lesson lesson;

  [[nodiscard]] std::span<const std::uint16_t> inputs() const { return {first_input, input_count}; }
};

/// Samples that are all evaluated by the same banks of a net.
struct Batch {
  std::span<const Bank> banks;
  std::span<const Sample> samples;
};

/// Training positions of any boards and rules.
class SampleSet {
 public:
  SampleSet() = default;
  SampleSet(SampleSet&&) = default;  // Samples point into the set, so it cannot be copied.
  SampleSet& operator=(SampleSet&&) = default;
  ~SampleSet() = default;

  /// Adds a game's lessons.
  Result<void> add(const TrainingGame& game, double result_share);

  [[nodiscard]] std::size_t size() const { return size_; }

  /// All the samples, in batches of up to `most`. They hold until the set changes.
  [[nodiscard]] std::vector<Batch> batches(std::size_t most) const;
  std::vector<Batch> shuffled_batches(std::size_t most, Random& random);

 private:
  const std::uint16_t* keep(std::span<const std::uint16_t> inputs);

  std::map<std::vector<Bank>, std::vector<Sample>> by_banks_;
  /// In blocks that never move, since one growing vector would need twice the memory.
  std::deque<std::vector<std::uint16_t>> inputs_;
  std::size_t size_ = 0;
};

}  // namespace tafl
