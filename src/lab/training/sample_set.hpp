#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "eval/net_inputs.hpp"
#include "lab/training/game_file.hpp"
#include "rules/random.hpp"

namespace tafl {

/// Training positions for one board size, each as the net inputs that it lights.
class SampleSet {
 public:
  struct Sample {
    std::uint64_t first_input;
    std::uint16_t input_count;
    Side turn;
    float target;
  };

  explicit SampleSet(int size) : numbering_(size), soldier_inputs_(numbering_.soldier_inputs()) {}

  /// Adds a game's lessons. Fails if a net of this size cannot play it.
  Result<void> add(const TrainingGame& game, double result_share);

  void shuffle(Random& random);

  [[nodiscard]] const NetInputs& numbering() const { return numbering_; }
  [[nodiscard]] std::span<const Sample> samples() const { return samples_; }
  [[nodiscard]] std::span<const std::uint16_t> inputs_of(const Sample& sample) const {
    return std::span(inputs_).subspan(sample.first_input, sample.input_count);
  }

 private:
  void add_position(const Position& position, std::span<const int> rule_inputs, float target);

  NetInputs numbering_;
  std::vector<std::array<int, 2>> soldier_inputs_;
  std::vector<Sample> samples_;
  std::vector<std::uint16_t> inputs_;
};

}  // namespace tafl
