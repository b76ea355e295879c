#pragma once

#include <array>
#include <span>
#include <vector>

#include "eval/net.hpp"
#include "lab/training/sample_set.hpp"

namespace tafl {

struct alignas(64) FloatRow {
  std::array<float, kHiddenWidth> values{};
};

/// A net in floating point, or anything of its shape: a gradient, or an optimiser's running means.
/// It is rows only, so that the optimiser treats them all alike.
class Model {
 public:
  /// All zeros.
  explicit Model(const NetInputs& numbering);

  static Model random(const NetInputs& numbering, Random& random);
  static Model from_net(const NetWeights& net);
  [[nodiscard]] NetWeights quantised() const;

  /// Moves every weight so great a share of the way to that of `other`, a model of the same size.
  void move_towards(const Model& other, float share);

  /// The sum of squared errors in win chance. If `gradient` is not null, its gradient is added
  /// there.
  double loss(const SampleSet& set, std::span<const SampleSet::Sample> samples,
              Model* gradient) const;

  /// The inputs' rows, then the two outputs' weights, then a row that begins with their biases.
  std::span<FloatRow> rows() { return rows_; }
  [[nodiscard]] std::span<const FloatRow> rows() const { return rows_; }

  /// The largest size of a weight in that row that survives quantising.
  [[nodiscard]] float limit_of_row(std::size_t row) const;

 private:
  int size_;
  std::size_t first_output_;
  std::vector<FloatRow> rows_;
};

}  // namespace tafl
