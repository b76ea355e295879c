#pragma once

#include <cstdint>
#include <limits>

#include "cli/command.hpp"
#include "engine/parallel.hpp"

// The flags that the long, seeded runs share.

namespace tafl::cli {

inline constexpr std::int64_t kLargestCount = std::numeric_limits<std::int64_t>::max() / 16;

inline Option threads_option() {
  return {"--threads", "N", "How many threads to use (default: one for each core)"};
}

inline int chosen_threads(const Arguments& arguments) {
  constexpr int kMostThreads = 1024;
  return arguments.integer("--threads", core_count(), 1, kMostThreads);
}

inline Option seed_option() {
  return {"--seed", "N", "The same seed gives the same run (default: 1)"};
}

inline std::uint64_t chosen_seed(const Arguments& arguments) {
  return arguments.integer<std::int64_t>("--seed", 1, 0, std::numeric_limits<std::int64_t>::max());
}

}  // namespace tafl::cli
