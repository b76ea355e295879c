#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "eval/folded_net.hpp"
#include "eval/inputs/net_inputs.hpp"

namespace tafl {

/// A net for all boards and rules: one hidden layer, and four pairs of outputs.
struct NetWeights {
  /// A bank has a row for each input, then one for each output, then one that begins with their
  /// biases. Each pair of outputs is by the side to move.
  static constexpr int kFirstValueRow = NetInputs::kCount;
  static constexpr int kFirstDrawRow = kFirstValueRow + 2;
  static constexpr int kFirstFallRow = kFirstDrawRow + 2;
  static constexpr int kFirstRiseRow = kFirstFallRow + 2;
  static constexpr int kBiasRow = kFirstRiseRow + 2;
  static constexpr int kRowsPerBank = kBiasRow + 1;

  /// Banks are summed in steps so much finer than the kernels', and rounded once.
  static constexpr int kFineness = 16;
  /// What stands for a weight of 1.0 in a row, in such steps.
  static constexpr int one_in_row(int row) {
    return kFineness * (row < kFirstValueRow ? kHiddenOne : kOutputOne);
  }

  /// Each weight is its value times the row's scale.
  struct Row {
    std::uint8_t scale = 0;
    std::array<std::int8_t, kHiddenWidth> values{};
  };

  std::vector<Row> rows = std::vector<Row>(std::size_t{kBanks} * kRowsPerBank);  // Bank by bank.

  [[nodiscard]] FoldedWeights fold(const Rules& rules) const;
};

}  // namespace tafl
