#pragma once

#include <vector>

#include "eval/simd/kernels.hpp"

namespace tafl {

/// The kernels that this processor can run, from the scalar reference to the fastest.
inline std::vector<const Kernels*> usable_kernels() {
  std::vector<const Kernels*> usable{&kScalarKernels};
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) usable.push_back(&kAvx2Kernels);
  if (__builtin_cpu_supports("avx512bw")) usable.push_back(&kAvx512Kernels);
#elif defined(__aarch64__)
  usable.push_back(&kNeonKernels);
#elif defined(__wasm_simd128__)
  usable.push_back(&kWasmKernels);
#endif
  return usable;
}

}  // namespace tafl
