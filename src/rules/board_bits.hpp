#pragma once

#include <cstdint>
#include <cstring>
#include <utility>

#include "rules/line_blocks.hpp"

namespace tafl {

/// The lines of a board of up to kLargestShortLinedBoard, and of any board.
using SmallBoardLines [[gnu::vector_size(32)]] = std::uint16_t;
using LargeBoardLines [[gnu::vector_size(128)]] = std::uint32_t;

/// A set of squares in vector registers, so that all of it moves in a few instructions. Squares
/// that move off the board stay in the set until they are masked away.
template <bool IsSmall>
struct BoardBits {
  using Lines = std::conditional_t<IsSmall, SmallBoardLines, LargeBoardLines>;
  static constexpr int kLines = IsSmall ? 16 : 32;

  Lines lines;

  TAFL_INLINE static BoardBits of(const SquareSet& squares) {
    BoardBits bits{};
    if constexpr (IsSmall) {
      ShortLineBlock block;
      load_block(squares, SquareSet::kFirstBlock, block);
      bits.lines = __builtin_convertvector(block, Lines);
    } else {
      std::memcpy(&bits.lines, &squares, sizeof squares);
    }
    return bits;
  }
  TAFL_INLINE static BoardBits of(Square square) {
    return single(square, std::make_index_sequence<kLines>{});
  }

  TAFL_INLINE BoardBits operator|(const BoardBits& other) const { return {lines | other.lines}; }
  TAFL_INLINE BoardBits operator&(const BoardBits& other) const { return {lines & other.lines}; }
  TAFL_INLINE BoardBits operator-(const BoardBits& other) const { return {lines & ~other.lines}; }

  [[nodiscard]] TAFL_INLINE bool contains(Square square) const {
    return (lines[square.rank() - SquareSet::kFirstBlock] & bit(square.file())) != 0;
  }
  [[nodiscard]] TAFL_INLINE int count() const { return count_squares(lines); }
  [[nodiscard]] TAFL_INLINE bool any() const {
    std::array<std::uint64_t, sizeof lines / sizeof(std::uint64_t)> words{};
    std::memcpy(words.data(), &lines, sizeof words);
    std::uint64_t all = 0;
    for (const std::uint64_t word : words) all |= word;
    return all != 0;
  }

  template <Direction Way, int Steps = 1>
  [[nodiscard]] TAFL_INLINE BoardBits moved() const {
    if constexpr (Way == Direction::East) return {lines << Steps};
    if constexpr (Way == Direction::West) return {lines >> Steps};
    return raised < Way == Direction::North ? Steps : -Steps > (std::make_index_sequence<kLines>{});
  }

  [[nodiscard]] TAFL_INLINE BoardBits neighbours() const {
    using enum Direction;
    return moved<East>() | moved<West>() | moved<North>() | moved<South>();
  }

  /// The squares that have one of `a` on one side and one of `b` on the opposite side.
  TAFL_INLINE static BoardBits between(const BoardBits& a, const BoardBits& b) {
    using enum Direction;
    return (a.moved<East>() & b.moved<West>()) | (a.moved<West>() & b.moved<East>()) |
           (a.moved<North>() & b.moved<South>()) | (a.moved<South>() & b.moved<North>());
  }

  /// These squares, and those that are so many steps or fewer away through `open`.
  template <int Steps>
  [[nodiscard]] TAFL_INLINE BoardBits spread(const BoardBits& open) const {
    BoardBits reached = *this;
    for (int step = 0; step < Steps; ++step) reached = reached | (reached.neighbours() & open);
    return reached;
  }

  /// Where pieces on these squares land by sliding over `open`, up to eight squares.
  [[nodiscard]] TAFL_INLINE BoardBits slid(const BoardBits& open) const {
    using enum Direction;
    return slid<East>(open) | slid<West>(open) | slid<North>(open) | slid<South>(open);
  }

 private:
  template <Direction Way>
  [[nodiscard]] TAFL_INLINE BoardBits slid(const BoardBits& open) const {
    const BoardBits two_open = open & open.template moved<Way>();
    const BoardBits four_open = two_open & two_open.template moved<Way, 2>();
    BoardBits reached = *this | (moved<Way>() & open);
    reached = reached | (reached.template moved<Way, 2>() & two_open);
    reached = reached | (reached.template moved<Way, 4>() & four_open);
    return reached.template moved<Way>();
  }

  template <int Ranks, std::size_t... Line>
  [[nodiscard]] TAFL_INLINE BoardBits raised(std::index_sequence<Line...> /*lines*/) const {
    constexpr int kFirst = Ranks > 0 ? kLines - Ranks : -Ranks;
    if constexpr (Ranks > 0) return {__builtin_shufflevector(Lines{}, lines, (kFirst + Line)...)};
    return {__builtin_shufflevector(lines, Lines{}, (kFirst + Line)...)};
  }

  template <std::size_t... Line>
  TAFL_INLINE static BoardBits single(Square square, std::index_sequence<Line...> /*lines*/) {
    using Bits = std::conditional_t<IsSmall, std::uint16_t, std::uint32_t>;
    const auto line = static_cast<Bits>(square.rank() - SquareSet::kFirstBlock);
    return {__builtin_convertvector(Lines{Line...} == line, Lines) &
            static_cast<Bits>(bit(square.file()))};
  }
};

}  // namespace tafl
