# Each NAME_fuzzer.cpp is a libFuzzer program. scripts/fuzz builds and runs them.
add_library(fuzz_checks STATIC checks.cpp)
target_link_libraries(fuzz_checks PUBLIC tafl::variants)

# Tracing each comparison in the rules would take most of the time, and finds nothing in a parser.
target_compile_options(tafl_rules PRIVATE -fno-sanitize-coverage=trace-cmp)

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE fuzz_checks)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
