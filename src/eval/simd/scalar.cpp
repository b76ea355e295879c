// The reference that every other instruction set must match, and the fallback where there is none.

#include <algorithm>

#include "eval/simd/kernels.hpp"

namespace tafl {
namespace {

void scalar_combine(HiddenRow& sum, const HiddenRow& base, const HiddenRow* const* added,
                    int added_count, const HiddenRow* const* removed, int removed_count) {
  HiddenRow result = base;
  const auto apply = [&](const HiddenRow& row, int sign) {
    for (int unit = 0; unit < kHiddenWidth; ++unit) {
      result.values[unit] =
          static_cast<std::int16_t>(result.values[unit] + sign * row.values[unit]);
    }
  };
  for (int row = 0; row < added_count; ++row) apply(*added[row], 1);
  for (int row = 0; row < removed_count; ++row) apply(*removed[row], -1);
  sum = result;
}

std::int32_t scalar_output(const HiddenRow& hidden, const HiddenRow& weights) {
  std::int32_t sum = 0;
  for (int unit = 0; unit < kHiddenWidth; ++unit) {
    const int value = std::clamp<int>(hidden.values[unit], 0, kHiddenOne);
    sum += value * value * weights.values[unit];
  }
  return sum;
}

void scalar_project(const HiddenRow& direction, const HiddenRow* rows, int count,
                    std::int32_t* products) {
  for (int row = 0; row < count; ++row) {
    std::uint32_t sum = 0;  // Unsigned, so that it may wrap.
    for (int unit = 0; unit < kHiddenWidth; ++unit) {
      sum += static_cast<std::uint32_t>(direction.values[unit] * rows[row].values[unit]);
    }
    products[row] = static_cast<std::int32_t>(sum);
  }
}

}  // namespace

constinit const Kernels kScalarKernels{"scalar", scalar_combine, scalar_output, scalar_project};

}  // namespace tafl
