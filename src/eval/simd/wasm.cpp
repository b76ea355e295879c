#if defined(__wasm_simd128__)

#include <wasm_simd128.h>

#include "eval/simd/vector_kernels.hpp"

namespace tafl {
namespace {

struct Wasm {
  using Words = v128_t;
  using Sums = v128_t;

  static Words load(const std::int16_t* from) { return wasm_v128_load(from); }
  static void store(std::int16_t* to, Words words) { wasm_v128_store(to, words); }
  static Words add(Words a, Words b) { return wasm_i16x8_add(a, b); }
  static Words subtract(Words a, Words b) { return wasm_i16x8_sub(a, b); }
  static Words multiply(Words a, Words b) { return wasm_i16x8_mul(a, b); }
  static Words scale(Words a, Words factor) { return wasm_i16x8_q15mulr_sat(a, factor); }
  static Words repeat(std::int16_t value) { return wasm_i16x8_splat(value); }
  static Words clip(Words a) {
    return wasm_i16x8_min(wasm_i16x8_max(a, zero()), wasm_i16x8_splat(kHiddenOne));
  }
  static Sums zero() { return wasm_i32x4_splat(0); }
  static Sums add_products(Sums sums, Words a, Words b) {
    return wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(a, b));
  }
  static std::int32_t total(Sums sums) {
    const Sums two = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
    return wasm_i32x4_extract_lane(wasm_i32x4_add(two, wasm_i32x4_shuffle(two, two, 1, 0, 3, 2)),
                                   0);
  }
};

}  // namespace

constinit const Kernels kWasmKernels = VectorKernels<Wasm>::table("SIMD128");

}  // namespace tafl

#endif
