#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace tafl::fuzz {

inline std::string_view text_of(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// Stops the run, so that libFuzzer keeps the input.
inline void require(bool holds, std::string_view claim, std::string_view evidence = "") {
  if (holds) return;
  std::fprintf(stderr, "not so: %.*s\n%.*s\n", static_cast<int>(claim.size()), claim.data(),
               static_cast<int>(evidence.size()), evidence.data());
  std::abort();
}

}  // namespace tafl::fuzz
