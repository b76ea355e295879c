# On ARM64 itself, eval_tests covers the NEON kernels.
find_program(TAFL_QEMU_ARM64 qemu-aarch64)
find_program(TAFL_CROSS_COMPILER clang++-19)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64" OR TAFL_SANITIZE OR NOT TAFL_QEMU_ARM64 OR NOT TAFL_CROSS_COMPILER)
  return()
endif()

set(simd "${PROJECT_SOURCE_DIR}/src/eval/simd")
add_test(NAME neon_build
         COMMAND "${TAFL_CROSS_COMPILER}" --target=aarch64-linux-gnu -std=c++20 -O2 -static -fuse-ld=lld
                 -I "${PROJECT_SOURCE_DIR}/src" -I "${PROJECT_SOURCE_DIR}/tests"
                 "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp" "${simd}/neon.cpp" "${simd}/scalar.cpp" -o neon_check)
add_test(NAME neon COMMAND "${TAFL_QEMU_ARM64}" neon_check)
set_tests_properties(neon_build PROPERTIES FIXTURES_SETUP neon_check)
set_tests_properties(neon PROPERTIES FIXTURES_REQUIRED neon_check)
