#pragma once

#include "lab/training/model.hpp"
#include "lab/training/sample_set.hpp"

namespace tafl {

/// Sums of squared errors: in the share of the points, and in the chance of a draw.
struct Loss {
  double value = 0;
  double draw = 0;
  std::size_t samples = 0;

  Loss& operator+=(const Loss& other) {
    value += other.value;
    draw += other.draw;
    samples += other.samples;
    return *this;
  }
  [[nodiscard]] double mean_value() const { return value / static_cast<double>(samples); }
  [[nodiscard]] double mean_draw() const { return draw / static_cast<double>(samples); }
};

/// The loss of a sum of banks. If `gradient` is not null, its gradient is added there.
Loss loss_of(const BankRows& weights, std::span<const Sample> samples, BankRows* gradient);

Loss loss_of(const Model& model, const SampleSet& samples);

}  // namespace tafl
