#pragma once

#include "eval/simd/kernels.hpp"

namespace tafl {

/// The kernels, written once over the few operations that `Isa` provides on a register of 16-bit
/// lanes (Words) and one of 32-bit lanes (Sums).
template <typename Isa>
class VectorKernels {
 public:
  static constexpr Kernels table(const char* name) { return {name, combine, output, blend}; }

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

  static void blend(HiddenRow& sum, const HiddenRow* rows, const HiddenRow& factors) {
    // Bit b of byte n says whether row 16 * b + n counts. In this order the loop vectorises.
    constexpr int kBytes = kHiddenWidth / 8;
    std::uint8_t counted[kBytes] = {};
    for (int bit = 0; bit < 8; ++bit) {
      for (int byte = 0; byte < kBytes; ++byte)
        counted[byte] |= factors.values[bit * kBytes + byte] != 0 ? 1 << bit : 0;
    }

    Words parts[kRegisters];
    for (Words& part : parts) part = Isa::repeat(0);
    for (int first = 0; first < kBytes; first += 8) {
      std::uint64_t bits = 0;
      __builtin_memcpy(&bits, counted + first, sizeof bits);
      for (; bits != 0; bits &= bits - 1) {
        const unsigned place = __builtin_ctzll(bits);
        const unsigned row = place % 8 * kBytes + first + place / 8;
        const Words factor = Isa::repeat(factors.values[row]);
        for (int part = 0; part < kRegisters; ++part) {
          parts[part] = Isa::add(parts[part], Isa::scale(load(rows[row], part), factor));
        }
      }
    }
    for (int part = 0; part < kRegisters; ++part)
      Isa::store(sum.values + part * kLanes, parts[part]);
  }
};

}  // namespace tafl
