#pragma once

#include <utility>

#define TAFL_INLINE [[gnu::always_inline]] inline
#define TAFL_INLINE_LAMBDA __attribute__((always_inline))

namespace tafl {

#if defined(__x86_64__)

namespace detail {

template <auto Function, typename... Arguments>
[[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt"), gnu::noinline]] auto call_with_bmi(
    Arguments&&... arguments) {
  return Function(std::forward<Arguments>(arguments)...);
}

template <auto Function, typename... Arguments>
[[gnu::noinline]] auto call_without_bmi(Arguments&&... arguments) {
  return Function(std::forward<Arguments>(arguments)...);
}

}  // namespace detail

/// Calls a TAFL_INLINE function, compiled twice with all that it inlines: for any x86-64, and for
/// processors with fast bit scans. (The target_clones attribute would do this, but under clang 19
/// it fails to link constructors.)
template <auto Function, typename... Arguments>
TAFL_INLINE auto call_tuned(Arguments&&... arguments) {
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    return detail::call_with_bmi<Function>(std::forward<Arguments>(arguments)...);
  }
  return detail::call_without_bmi<Function>(std::forward<Arguments>(arguments)...);
}

#else

template <auto Function, typename... Arguments>
[[gnu::noinline]] auto call_tuned(Arguments&&... arguments) {
  return Function(std::forward<Arguments>(arguments)...);
}

#endif

}  // namespace tafl
