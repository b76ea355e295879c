#pragma once

#include "eval/simd/kernels.hpp"

namespace tafl {

/// The kernels, written once over the few operations that `Isa` provides on a register of 16-bit
/// lanes (Words) and one of 32-bit lanes (Sums).
template <typename Isa>
class VectorKernels {
 public:
  static constexpr Kernels table(const char* name) { return {name, combine, output, project}; }

 private:
  using Words = typename Isa::Words;
  using Sums = typename Isa::Sums;
  static constexpr int kLanes = sizeof(Words) / sizeof(std::int16_t);
  static constexpr int kRegisters = kHiddenWidth / kLanes;

  static Words load(const HiddenRow& row, int part) {
    return Isa::load(row.values + part * kLanes);
  }

  static void combine(HiddenRow& sum, const HiddenRow& base, const HiddenRow* const* added,
                      int added_count, const HiddenRow* const* removed, int removed_count) {
    Words parts[kRegisters];
    for (int part = 0; part < kRegisters; ++part) parts[part] = load(base, part);
    for (int row = 0; row < added_count; ++row) {
      for (int part = 0; part < kRegisters; ++part) {
        parts[part] = Isa::add(parts[part], load(*added[row], part));
      }
    }
    for (int row = 0; row < removed_count; ++row) {
      for (int part = 0; part < kRegisters; ++part) {
        parts[part] = Isa::subtract(parts[part], load(*removed[row], part));
      }
    }
    for (int part = 0; part < kRegisters; ++part)
      Isa::store(sum.values + part * kLanes, parts[part]);
  }

  static std::int32_t output(const HiddenRow& hidden, const HiddenRow& weights) {
    Sums sums = Isa::zero();
    for (int part = 0; part < kRegisters; ++part) {
      // Value times weight fits 16 bits, where the value squared would not.
      const Words value = Isa::clip(load(hidden, part));
      sums = Isa::add_products(sums, Isa::multiply(value, load(weights, part)), value);
    }
    return Isa::total(sums);
  }

  static void project(const HiddenRow& direction, const HiddenRow* rows, int count,
                      std::int32_t* products) {
    Words parts[kRegisters];
    for (int part = 0; part < kRegisters; ++part) parts[part] = load(direction, part);
    for (int row = 0; row < count; ++row) {
      Sums sums = Isa::zero();
      for (int part = 0; part < kRegisters; ++part) {
        sums = Isa::add_products(sums, parts[part], load(rows[row], part));
      }
      products[row] = Isa::total(sums);
    }
  }
};

}  // namespace tafl
