#if defined(__aarch64__)

#include <arm_neon.h>

#include "eval/simd/vector_kernels.hpp"

namespace tafl {
namespace {

struct Neon {
  using Words = int16x8_t;
  using Sums = int32x4_t;

  static Words load(const std::int16_t* from) { return vld1q_s16(from); }
  static void store(std::int16_t* to, Words words) { vst1q_s16(to, words); }
  static Words add(Words a, Words b) { return vaddq_s16(a, b); }
  static Words subtract(Words a, Words b) { return vsubq_s16(a, b); }
  static Words multiply(Words a, Words b) { return vmulq_s16(a, b); }
  static Words scale(Words a, Words factor) { return vqrdmulhq_s16(a, factor); }
  static Words repeat(std::int16_t value) { return vdupq_n_s16(value); }
  static Words clip(Words a) {
    return vminq_s16(vmaxq_s16(a, vdupq_n_s16(0)), vdupq_n_s16(kHiddenOne));
  }
  static Sums zero() { return vdupq_n_s32(0); }
  static Sums add_products(Sums sums, Words a, Words b) {
    return vmlal_high_s16(vmlal_s16(sums, vget_low_s16(a), vget_low_s16(b)), a, b);
  }
  static std::int32_t total(Sums sums) { return vaddvq_s32(sums); }
};

}  // namespace

constinit const Kernels kNeonKernels = VectorKernels<Neon>::table("NEON");

}  // namespace tafl

#endif
