#pragma once

#include <array>
#include <span>
#include <vector>

#include "eval/net.hpp"
#include "rules/random.hpp"

namespace tafl {

struct alignas(64) FloatRow {
  std::array<float, kHiddenWidth> values{};
};

/// The rows of one bank, of a sum of banks, or of the gradient of one.
using BankRows = std::vector<FloatRow>;

/// A net in floating point, or anything of its shape, such as an optimiser's running means. It is
/// rows only, as NetWeights numbers them, so that the optimiser treats them all alike.
class Model {
 public:
  static Model random(Random& random);
  /// A net of one board becomes the shared bank, and so a start for all boards.
  static Model from_net(const Net& net);
  [[nodiscard]] NetWeights quantised() const;

  /// Moves every weight so great a share of the way to that of `other`.
  void move_towards(const Model& other, float share);

  /// Sets `sum` to the weights by which games of those banks are played.
  void sum_banks(std::span<const Bank> banks, BankRows& sum) const;

  std::span<FloatRow> rows() { return rows_; }
  [[nodiscard]] std::span<const FloatRow> rows() const { return rows_; }
  std::span<FloatRow> bank(Bank bank) {
    return rows().subspan(static_cast<std::size_t>(bank) * NetWeights::kRowsPerBank,
                          NetWeights::kRowsPerBank);
  }

  /// The largest size of a weight in that row of a bank that survives quantising.
  static float limit_of_row(int row);

 private:
  std::vector<FloatRow> rows_ =
      std::vector<FloatRow>(std::size_t{kBanks} * NetWeights::kRowsPerBank);
};

}  // namespace tafl
