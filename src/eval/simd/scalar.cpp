// The reference that every other instruction set must match, and the fallback where there is none.

#include <algorithm>
#include <array>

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

void scalar_blend(HiddenRow& sum, const HiddenRow* rows, const HiddenRow& factors) {
  HiddenRow result{};
  for (int row = 0; row < kHiddenWidth; ++row) {
    if (factors.values[row] == 0) continue;
    for (int unit = 0; unit < kHiddenWidth; ++unit) {
      const int share = (rows[row].values[unit] * factors.values[row] + kFactorOne / 2) >> 15;
      result.values[unit] = static_cast<std::int16_t>(result.values[unit] + share);
    }
  }
  sum = result;
}

std::int32_t scalar_advance(const NetStep& step, const HiddenRow& weights) {
  scalar_combine(*step.kept, *step.base, &step.added, 1, step.removed, std::ssize(step.removed));
  std::array<const HiddenRow*, kFreshRows> fresh{};
  for (int row = 0; row < kFreshRows; ++row) fresh[row] = &step.rows[step.fresh[row]];
  scalar_combine(*step.hidden, *step.kept, fresh.data(), kFreshRows, nullptr, 0);
  return scalar_output(*step.hidden, weights);
}

}  // namespace

constinit const Kernels kScalarKernels{"scalar", scalar_combine, scalar_output, scalar_blend,
                                       scalar_advance};

}  // namespace tafl
