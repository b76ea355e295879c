#if defined(__AVX2__)

#include <immintrin.h>

#include "eval/simd/vector_kernels.hpp"
#include "eval/simd/x86_total.hpp"

namespace tafl {
namespace {

struct Avx2 {
  using Words = __m256i;
  using Sums = __m256i;

  static Words load(const std::int16_t* from) {
    return _mm256_load_si256(reinterpret_cast<const Words*>(from));
  }
  static void store(std::int16_t* to, Words words) {
    _mm256_store_si256(reinterpret_cast<Words*>(to), words);
  }
  static Words add(Words a, Words b) { return _mm256_add_epi16(a, b); }
  static Words subtract(Words a, Words b) { return _mm256_sub_epi16(a, b); }
  static Words multiply(Words a, Words b) { return _mm256_mullo_epi16(a, b); }
  static Words scale(Words a, Words factor) { return _mm256_mulhrs_epi16(a, factor); }
  static Words repeat(std::int16_t value) { return _mm256_set1_epi16(value); }
  static Words clip(Words a) {
    return _mm256_min_epi16(_mm256_max_epi16(a, zero()), _mm256_set1_epi16(kHiddenOne));
  }
  static Sums zero() { return _mm256_setzero_si256(); }
  static Sums add_products(Sums sums, Words a, Words b) {
    return _mm256_add_epi32(sums, _mm256_madd_epi16(a, b));
  }
  static std::int32_t total(Sums sums) { return x86_total(sums); }
};

}  // namespace

constinit const Kernels kAvx2Kernels = VectorKernels<Avx2>::table("AVX2");

}  // namespace tafl

#endif
