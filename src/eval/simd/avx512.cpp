#if defined(__AVX512BW__)

#include <immintrin.h>

#include "eval/simd/vector_kernels.hpp"
#include "eval/simd/x86_total.hpp"

namespace tafl {
namespace {

struct Avx512 {
  using Words = __m512i;
  using Sums = __m512i;

  static Words load(const std::int16_t* from) { return _mm512_load_si512(from); }
  static void store(std::int16_t* to, Words words) { _mm512_store_si512(to, words); }
  static Words add(Words a, Words b) { return _mm512_add_epi16(a, b); }
  static Words subtract(Words a, Words b) { return _mm512_sub_epi16(a, b); }
  static Words multiply(Words a, Words b) { return _mm512_mullo_epi16(a, b); }
  static Words scale(Words a, Words factor) { return _mm512_mulhrs_epi16(a, factor); }
  static Words repeat(std::int16_t value) { return _mm512_set1_epi16(value); }
  static Words clip(Words a) {
    return _mm512_min_epi16(_mm512_max_epi16(a, zero()), _mm512_set1_epi16(kHiddenOne));
  }
  static Sums zero() { return _mm512_setzero_si512(); }
  static Sums add_products(Sums sums, Words a, Words b) {
    return _mm512_add_epi32(sums, _mm512_madd_epi16(a, b));
  }
  static std::int32_t total(Sums sums) {
    // Not _mm512_reduce_add_epi32, whose last step under g++ is an addition that may not wrap.
    return x86_total(_mm256_add_epi32(_mm512_maskz_extracti64x4_epi64(0xF, sums, 0),
                                      _mm512_maskz_extracti64x4_epi64(0xF, sums, 1)));
  }
};

}  // namespace

constinit const Kernels kAvx512Kernels = VectorKernels<Avx512>::table("AVX-512");

}  // namespace tafl

#endif
