#pragma once

namespace tafl::test {

/// Under sanitizers the code runs some twenty times slower, so the longest property tests play a
/// share of their cases there. The ordinary build plays them all, and checks what they covered.
#if defined(TAFL_SANITIZED)
inline constexpr bool kRunsInFull = false;
#else
inline constexpr bool kRunsInFull = true;
#endif

constexpr int cases(int in_full) {
  return kRunsInFull ? in_full : (in_full + 14) / 15;
}

}  // namespace tafl::test
