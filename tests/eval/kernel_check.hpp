#pragma once

#include <array>
#include <cstring>

#include "eval/simd/kernels.hpp"
#include "rules/random.hpp"

namespace tafl::test {

inline HiddenRow random_row(Random& random, int largest) {
  HiddenRow row{};
  for (std::int16_t& value : row.values) {
    value = static_cast<std::int16_t>(random.below(2 * largest + 1) - largest);
  }
  return row;
}

/// In how many of some hundred random trials `kernels` differs from the scalar reference. Every
/// other trial has values so large that the sums wrap.
inline int count_kernel_differences(const Kernels& kernels) {
  constexpr int kRows = 7;
  Random random(5);
  int differences = 0;
  for (int trial = 0; trial < 400; ++trial) {
    std::array<HiddenRow, kRows> rows{};
    std::array<const HiddenRow*, kRows> pointers{};
    for (int row = 0; row < kRows; ++row) {
      rows[row] = random_row(random, trial % 2 == 0 ? 300 : 32767);
      pointers[row] = &rows[row];
    }
    const HiddenRow weights = random_row(random, 127);
    const int added = random.below(kRows + 1);

    struct Answers {
      HiddenRow sum;
      std::array<std::int32_t, kRows> products;
      std::int32_t output;
    };
    const auto ask = [&](const Kernels& set) {
      Answers answers{};
      set.combine(answers.sum, rows[0], pointers.data(), added, pointers.data() + added,
                  kRows - added);
      set.project(rows[1], rows.data(), kRows, answers.products.data());
      answers.output = set.output(rows[2], weights);
      return answers;
    };
    const Answers expected = ask(kScalarKernels);
    const Answers actual = ask(kernels);
    const bool same = std::memcmp(actual.sum.values, expected.sum.values, sizeof(HiddenRow)) == 0 &&
                      actual.products == expected.products && actual.output == expected.output;
    differences += same ? 0 : 1;
  }
  return differences;
}

}  // namespace tafl::test
