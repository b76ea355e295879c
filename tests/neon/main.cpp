// Built for ARM64 and run under qemu, where there is no GoogleTest to link.

#include <cstdio>

#include "eval/kernel_check.hpp"

int main() {
  const int differences = tafl::test::count_kernel_differences(tafl::kNeonKernels);
  std::printf("NEON differs from the scalar reference in %d trials\n", differences);
  return differences == 0 ? 0 : 1;
}
