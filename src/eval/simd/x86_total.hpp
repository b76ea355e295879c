#pragma once

#include <immintrin.h>

#include <cstdint>

namespace tafl {

/// The sum of eight 32-bit lanes. Static, so that each instruction set keeps its own copy.
static inline std::int32_t x86_total(__m256i sums) {
  const __m128i four =
      _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
  const __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
  return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64(two, 32)));
}

}  // namespace tafl
