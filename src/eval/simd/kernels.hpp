#pragma once

#include <cstdint>

// The files that fill in these kernels are compiled for wider instructions than the rest, so this
// header holds no function that the linker could take from them for everyone.

namespace tafl {

/// The width of the net's hidden layer.
inline constexpr int kHiddenWidth = 128;
/// A hidden value of 1.0. Activation clips to 0..1 and squares.
inline constexpr int kHiddenOne = 255;
/// A factor of 1.0 in Kernels::blend.
inline constexpr int kFactorOne = 1 << 15;
/// How many rows a NetStep adds afresh.
inline constexpr int kFreshRows = 17;

/// A value for each hidden unit.
struct alignas(64) HiddenRow {
  std::int16_t values[kHiddenWidth];
};

/// The usual change to the sums. It has a fixed number of rows, so that no branch need be foreseen.
struct NetStep {
  HiddenRow* kept;    // Becomes base + added - removed.
  HiddenRow* hidden;  // Becomes that, plus the fresh rows.
  const HiddenRow* base;
  const HiddenRow* added;
  const HiddenRow* removed[2];
  const HiddenRow* rows;
  const int* fresh;  // Picks kFreshRows of `rows`.
};

/// The net's arithmetic in one instruction set. Sums wrap, and every set gives the same bits.
struct Kernels {
  const char* name;
  /// sum = base + the added rows - the removed rows.
  void (*combine)(HiddenRow& sum, const HiddenRow& base, const HiddenRow* const* added,
                  int added_count, const HiddenRow* const* removed, int removed_count);
  /// The sum of activation times weight. Each weight must be within -127..127.
  std::int32_t (*output)(const HiddenRow& hidden, const HiddenRow& weights);
  /// The sum of a row for each hidden unit, each times that unit's factor in 1/kFactorOne and
  /// rounded (a half goes up). Most factors are 0, and none may be -kFactorOne.
  void (*blend)(HiddenRow& sum, const HiddenRow* rows, const HiddenRow& factors);
  /// Takes a NetStep, and gives the output of its hidden row.
  std::int32_t (*advance)(const NetStep& step, const HiddenRow& weights);
};

extern const Kernels kScalarKernels;
extern const Kernels kAvx2Kernels;
extern const Kernels kAvx512Kernels;
extern const Kernels kNeonKernels;
extern const Kernels kWasmKernels;

}  // namespace tafl
