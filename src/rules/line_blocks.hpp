#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "rules/hot_path.hpp"
#include "rules/square_set.hpp"

// What square_set.hpp does for one line, for a block of them. Blocks are passed by reference, since
// the way to pass one by value differs with the instruction set.

namespace tafl {

/// The number of squares in all the lines together.
TAFL_INLINE int count_squares(const LineBlock& lines) {
  std::array<std::uint64_t, kLinesPerBlock / 2> pairs{};
  std::memcpy(pairs.data(), &lines, sizeof pairs);
  int count = 0;
  for (const std::uint64_t pair : pairs) count += std::popcount(pair);
  return count;
}

/// Sets `seen` to what slide() gives for a piece at `place` in each line, where that is empty.
TAFL_INLINE void slide_block(const LineBlock& occupied, int place, LineBlock& seen) {
  using Floats [[gnu::vector_size(sizeof(LineBlock))]] = float;
  constexpr int kExponentBits = 0x7F800000;
  const int own = 1 << place;
  // Vectors have no bit scan, but a float without its fraction is the highest bit of its value.
  const Floats behind = __builtin_convertvector((occupied & (own - 1)) * 2 + 1, Floats);
  const auto first_free =
      reinterpret_cast<Floats>(reinterpret_cast<LineBlock>(behind) & kExponentBits);
  const LineBlock below = own - __builtin_convertvector(first_free, LineBlock);
  seen = ((occupied - 2 * own) & ~occupied) | below;
}

}  // namespace tafl
