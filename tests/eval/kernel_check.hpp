#pragma once

#include <algorithm>
#include <array>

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
  std::array<HiddenRow, kHiddenWidth> columns{};
  for (HiddenRow& column : columns) column = random_row(random, 32767);
  int differences = 0;
  for (int trial = 0; trial < 400; ++trial) {
    std::array<HiddenRow, kRows> rows{};
    std::array<const HiddenRow*, kRows> pointers{};
    for (int row = 0; row < kRows; ++row) {
      rows[row] = random_row(random, trial % 2 == 0 ? 300 : 32767);
      pointers[row] = &rows[row];
    }
    const HiddenRow weights = random_row(random, 127);
    HiddenRow factors = random_row(random, kFactorOne - 1);
    for (std::int16_t& factor : factors.values) factor = random.below(4) > trial % 5 ? factor : 0;
    const int added = random.below(kRows + 1);

    std::array<int, kFreshRows> fresh{};
    for (int& row : fresh) row = random.below(kRows);

    struct Answers {
      HiddenRow kept;
      HiddenRow hidden;
      std::int32_t advanced;
      HiddenRow sum;
      HiddenRow blended;
      std::int32_t output;
    };
    const auto ask = [&](const Kernels& set) {
      Answers answers{};
      set.combine(answers.sum, rows[0], pointers.data(), added, pointers.data() + added,
                  kRows - added);
      set.blend(answers.blended, columns.data(), factors);
      answers.output = set.output(rows[2], weights);
      answers.advanced = set.advance({&answers.kept,
                                      &answers.hidden,
                                      pointers[0],
                                      pointers[1],
                                      {pointers[2], pointers[3]},
                                      rows.data(),
                                      fresh.data()},
                                     weights);
      return answers;
    };
    const Answers expected = ask(kScalarKernels);
    const Answers actual = ask(kernels);
    const bool same = std::ranges::equal(actual.sum.values, expected.sum.values) &&
                      std::ranges::equal(actual.blended.values, expected.blended.values) &&
                      std::ranges::equal(actual.kept.values, expected.kept.values) &&
                      std::ranges::equal(actual.hidden.values, expected.hidden.values) &&
                      actual.output == expected.output && actual.advanced == expected.advanced;
    differences += same ? 0 : 1;
  }
  return differences;
}

}  // namespace tafl::test
