#pragma once

#include <cstdint>

#include "eval/net.hpp"

namespace tafl {

inline constexpr int kBenchDepth = 12;

struct BenchResult {
  /// The signature: it is the same on every machine, and changes when the search or a net does.
  std::uint64_t nodes = 0;
  std::int64_t milliseconds = 0;
};

/// Searches a fixed set of positions, under several rules, to a fixed depth.
BenchResult run_bench(const NetLibrary& nets, int depth = kBenchDepth);

}  // namespace tafl
