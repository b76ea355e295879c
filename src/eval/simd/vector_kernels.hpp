#pragma once

#include "eval/simd/kernels.hpp"

namespace tafl {

/// The kernels, written once over the few operations that `Isa` provides on a register of 16-bit
/// lanes (Words) and one of 32-bit lanes (Sums).
template <typename Isa>
class VectorKernels {
 public:
  static constexpr Kernels table(const char* name) {
    return {name, combine, output, blend, advance};
  }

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
    // Most rows come in pairs, and the end of one loop is easier to foresee than the ends of two.
    const int pairs = added_count < removed_count ? added_count : removed_count;
    for (int row = 0; row < pairs; ++row) {
      for (int part = 0; part < kRegisters; ++part) {
        parts[part] = Isa::subtract(Isa::add(parts[part], load(*added[row], part)),
                                    load(*removed[row], part));
      }
    }
    for (int row = pairs; row < added_count; ++row) {
      for (int part = 0; part < kRegisters; ++part) {
        parts[part] = Isa::add(parts[part], load(*added[row], part));
      }
    }
    for (int row = pairs; row < removed_count; ++row) {
      for (int part = 0; part < kRegisters; ++part) {
        parts[part] = Isa::subtract(parts[part], load(*removed[row], part));
      }
    }
    for (int part = 0; part < kRegisters; ++part)
      Isa::store(sum.values + part * kLanes, parts[part]);
  }

  static Sums add_output(Sums sums, Words hidden, Words weights) {
    // Value times weight fits 16 bits, where the value squared would not.
    const Words value = Isa::clip(hidden);
    return Isa::add_products(sums, Isa::multiply(value, weights), value);
  }

  static std::int32_t output(const HiddenRow& hidden, const HiddenRow& weights) {
    Sums sums = Isa::zero();
    for (int part = 0; part < kRegisters; ++part)
      sums = add_output(sums, load(hidden, part), load(weights, part));
    return Isa::total(sums);
  }

  static std::int32_t advance(const NetStep& given, const HiddenRow& weights) {
    // A copy, since for all the compiler knows each store might change the original.
    const NetStep step = given;
    Words parts[kRegisters];
    for (int part = 0; part < kRegisters; ++part) {
      parts[part] = Isa::add(load(*step.base, part), load(*step.added, part));
      for (const HiddenRow* const row : step.removed)
        parts[part] = Isa::subtract(parts[part], load(*row, part));
      Isa::store(step.kept->values + part * kLanes, parts[part]);
    }
    for (int row = 0; row < kFreshRows; ++row) {
      for (int part = 0; part < kRegisters; ++part)
        parts[part] = Isa::add(parts[part], load(step.rows[step.fresh[row]], part));
    }
    Sums sums = Isa::zero();
    for (int part = 0; part < kRegisters; ++part) {
      Isa::store(step.hidden->values + part * kLanes, parts[part]);
      sums = add_output(sums, parts[part], load(weights, part));
    }
    return Isa::total(sums);
  }

  static void blend(HiddenRow& sum, const HiddenRow* rows, const HiddenRow& factors) {
    // Bit b of byte n says whether row 16 * b + n counts. In this order it takes a few vector
    // steps.
    constexpr int kBytes = kHiddenWidth / 8;
    using Shorts [[gnu::vector_size(2 * kBytes)]] = std::int16_t;
    using Bytes [[gnu::vector_size(kBytes)]] = std::uint8_t;
    Shorts flags{};
    for (int bit = 0; bit < 8; ++bit) {
      Shorts some;
      __builtin_memcpy(&some, factors.values + bit * kBytes, sizeof some);
      // Named, since g++ with UBSan takes the bare cast for an int that the lanes would truncate.
      const auto flag = static_cast<std::int16_t>(1 << bit);
      flags |= (some != 0) & flag;
    }
    const Bytes bytes = __builtin_convertvector(flags, Bytes);
    std::uint8_t counted[kBytes];
    __builtin_memcpy(counted, &bytes, sizeof counted);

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
