#pragma once

#include <cstdint>

namespace tafl {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers with every library, so
/// a seed means the same game everywhere.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  /// An independent generator for each numbered part of a seeded run.
  static constexpr Random for_part(std::uint64_t seed, std::uint64_t part) {
    return Random(Random(seed).next() ^ Random(~part).next());
  }

  constexpr std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
  }

  /// From 0 to `count` - 1.
  constexpr int below(int count) {
    return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(count) >> 32);
  }

  /// From 0 up to, but not including, 1.
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  constexpr bool chance(double probability) { return fraction() < probability; }

 private:
  std::uint64_t state_;
};

}  // namespace tafl
