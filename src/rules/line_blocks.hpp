#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "rules/hot_path.hpp"
#include "rules/square_set.hpp"

// What square_set.hpp does for one line, for a block of them. Blocks are passed by reference, since
// the way to pass one by value differs with the instruction set.

namespace tafl {

/// Twice as many lines as a LineBlock, half as long. One holds all of a small board.
using ShortLineBlock [[gnu::vector_size(sizeof(LineBlock))]] = std::int16_t;
inline constexpr int kLargestShortLinedBoard = 2 * kLinesPerBlock + SquareSet::kFirstBlock;

TAFL_INLINE LineBlock& block_at(int* first) {
  return *reinterpret_cast<LineBlock*>(first);
}
TAFL_INLINE const LineBlock& block_at(const int* first) {
  return *reinterpret_cast<const LineBlock*>(first);
}

/// Sets `lines` to those of `squares` from `first` on.
TAFL_INLINE void load_block(const SquareSet& squares, int first, LineBlock& lines) {
  lines = squares.block(first);
}
TAFL_INLINE void load_block(const SquareSet& squares, int first, ShortLineBlock& lines) {
  using Lines [[gnu::vector_size(2 * sizeof(LineBlock))]] = Line;
  Lines whole;
  std::memcpy(&whole, &squares.block(first), sizeof whole);
  lines = __builtin_convertvector(whole, ShortLineBlock);
}

/// Sets `lower` to the line before each of `lines`, which follow the block `last`.
TAFL_INLINE void lines_before(const LineBlock& last, const LineBlock& lines, LineBlock& lower) {
  lower = __builtin_shufflevector(last, lines, 7, 8, 9, 10, 11, 12, 13, 14);
}
TAFL_INLINE void lines_before(const ShortLineBlock& last, const ShortLineBlock& lines,
                              ShortLineBlock& lower) {
  lower = __builtin_shufflevector(last, lines, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27,
                                  28, 29, 30);
}

/// Turns kLinesPerBlock rows of as many numbers into columns. The steps lead from row to row.
TAFL_INLINE void transpose_block(const int* from, std::ptrdiff_t from_step, int* to,
                                 std::ptrdiff_t to_step) {
  LineBlock rows[kLinesPerBlock];
  LineBlock mixed[kLinesPerBlock];
  for (int row = 0; row < kLinesPerBlock; ++row) rows[row] = block_at(from + row * from_step);
  for (int row = 0; row < kLinesPerBlock; row += 2) {
    mixed[row] = __builtin_shufflevector(rows[row], rows[row + 1], 0, 8, 1, 9, 4, 12, 5, 13);
    mixed[row + 1] = __builtin_shufflevector(rows[row], rows[row + 1], 2, 10, 3, 11, 6, 14, 7, 15);
  }
  for (const int row : {0, 1, 4, 5}) {
    const int first = row + row % 2;
    rows[first] = __builtin_shufflevector(mixed[row], mixed[row + 2], 0, 1, 8, 9, 4, 5, 12, 13);
    rows[first + 1] =
        __builtin_shufflevector(mixed[row], mixed[row + 2], 2, 3, 10, 11, 6, 7, 14, 15);
  }
  for (int row = 0; row < kLinesPerBlock / 2; ++row) {
    block_at(to + row * to_step) =
        __builtin_shufflevector(rows[row], rows[row + 4], 0, 1, 2, 3, 8, 9, 10, 11);
    block_at(to + (row + 4) * to_step) =
        __builtin_shufflevector(rows[row], rows[row + 4], 4, 5, 6, 7, 12, 13, 14, 15);
  }
}

/// Empties each line whose bit in `chosen` is not set.
TAFL_INLINE void keep_lines(Line chosen, LineBlock& lines) {
  lines &= (LineBlock{1, 2, 4, 8, 16, 32, 64, 128} & static_cast<int>(chosen)) != 0;
}
TAFL_INLINE void keep_lines(Line chosen, ShortLineBlock& lines) {
  constexpr ShortLineBlock kBits{0x001, 0x002, 0x004, 0x008, 0x010,  0x020,  0x040,  0x080,
                                 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, -0x8000};
  lines &= (kBits & static_cast<std::int16_t>(chosen)) != 0;
}

/// The number of squares in all the lines together.
template <typename Block>
TAFL_INLINE int count_squares(const Block& lines) {
  std::array<std::uint64_t, sizeof(Block) / sizeof(std::uint64_t)> words{};
  std::memcpy(words.data(), &lines, sizeof words);
  int count = 0;
  for (const std::uint64_t word : words) count += std::popcount(word);
  return count;
}

/// The sum of the lines as numbers. Those of a ShortLineBlock must add up to less than 1 << 16.
TAFL_INLINE int sum_of_lines(const LineBlock& lines) {
  int sum = 0;
  for (int line = 0; line < kLinesPerBlock; ++line) sum += lines[line];
  return sum;
}
TAFL_INLINE int sum_of_lines(const ShortLineBlock& lines) {
  std::array<std::uint64_t, sizeof lines / sizeof(std::uint64_t)> words{};
  std::memcpy(words.data(), &lines, sizeof words);
  std::uint64_t four_sums = 0;
  for (const std::uint64_t word : words) four_sums += word;
  return static_cast<int>(four_sums * 0x0001'0001'0001'0001 >> 48);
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
TAFL_INLINE void slide_block(const ShortLineBlock& occupied, int place, ShortLineBlock& seen) {
  const auto lower = static_cast<std::int16_t>(full_line(place));
  const auto next = static_cast<std::int16_t>(bit(place + 1));
  ShortLineBlock hidden = occupied & lower;
  hidden |= hidden >> 1;
  hidden |= hidden >> 2;
  hidden |= hidden >> 4;
  hidden |= hidden >> 8;
  seen = ((occupied - next) & ~occupied) | (hidden ^ lower);
}

}  // namespace tafl
