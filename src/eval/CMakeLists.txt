tafl_library(eval USES tafl::rules)

# Only these files may use the wider instructions; simd/choice.hpp picks them where the processor can.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(simd/avx2.cpp PROPERTIES COMPILE_OPTIONS "-mavx2" SKIP_UNITY_BUILD_INCLUSION ON)
  set_source_files_properties(simd/avx512.cpp PROPERTIES COMPILE_OPTIONS "-mavx512f;-mavx512bw"
                                                         SKIP_UNITY_BUILD_INCLUSION ON)
endif()
