#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "rules/square.hpp"

namespace tafl {

/// One rank or one file, a bit for each square.
using Line = std::uint32_t;

constexpr Line bit(int index) {
  return Line{1} << index;
}

constexpr Line full_line(int size) {
  return bit(size) - 1;
}

/// The squares next to any of `line`'s, along the line.
constexpr Line beside(Line line) {
  return line << 1 | line >> 1;
}

/// Removes the lowest square from a line that has one, and returns its place.
constexpr int pop_lowest(Line& line) {
  const int index = std::countr_zero(line);
  line &= line - 1;
  return index;
}

/// The empty squares that a piece at `place` sees in both directions. `occupied` includes him.
/// The result runs on past the board's end, for the caller to mask.
constexpr Line slide(Line occupied, int place) {
  const Line own = bit(place);
  const Line above = (occupied - 2 * own) ^ occupied;
  const Line below = own - bit(std::bit_width(occupied & (own - 1)));
  return (above & ~occupied) | below;
}

/// Several lines in a row, worked on at once. A comparison gives -1 in each line where it holds.
inline constexpr int kLinesPerBlock = 8;
using LineBlock [[gnu::vector_size(kLinesPerBlock * sizeof(Line)), gnu::aligned(alignof(Line)),
                  gnu::may_alias]] = std::int32_t;

/// A set of squares, held as one Line a rank.
class SquareSet {
 public:
  constexpr SquareSet() = default;
  constexpr SquareSet(std::initializer_list<Square> squares) {
    for (const Square square : squares) insert(square);
  }

  static SquareSet whole_board(int size);
  static SquareSet edge(int size);
  static SquareSet corners(int size);
  static SquareSet centre(int size);

  /// Two ranks off the board at each end can be read, and are empty.
  [[nodiscard]] constexpr Line line(int rank) const { return lines_[rank + 2]; }
  constexpr Line& line(int rank) { return lines_[rank + 2]; }

  /// The lines from `rank` on. Blocks can begin from kFirstBlock to kLastBlock.
  static constexpr int kFirstBlock = -2;
  static constexpr int kLastBlock = 14;
  [[nodiscard]] const LineBlock& block(int rank) const {
    return *reinterpret_cast<const LineBlock*>(&lines_[rank + 2]);
  }
  LineBlock& block(int rank) { return *reinterpret_cast<LineBlock*>(&lines_[rank + 2]); }

  /// `square` may be one step off the board.
  [[nodiscard]] constexpr bool contains(Square square) const {
    return (line(square.rank()) & bit(square.file())) != 0;
  }
  constexpr void insert(Square square) { line(square.rank()) |= bit(square.file()); }
  constexpr void erase(Square square) { line(square.rank()) &= ~bit(square.file()); }
  constexpr void toggle(Square square) { line(square.rank()) ^= bit(square.file()); }

  [[nodiscard]] bool empty() const { return *this == SquareSet{}; }
  [[nodiscard]] int count() const;

  /// A bit for each rank in which the two sets differ.
  [[nodiscard]] Line differing_ranks(const SquareSet& other) const {
    LineBlock bits{};
    for (int rank = kFirstBlock; rank <= kLastBlock; rank += kLinesPerBlock) {
      bits |= (block(rank) != other.block(rank)) & LineBlock{1, 2, 4, 8, 16, 32, 64, 128}
                                                       << (rank - kFirstBlock);
    }
    Line ranks = 0;
    for (int line = 0; line < kLinesPerBlock; ++line) ranks |= bits[line];
    return ranks >> -kFirstBlock;
  }

  /// Rank by rank, from a1.
  [[nodiscard]] std::vector<Square> squares() const;

  /// The squares one step from any of these, on a board of that size.
  [[nodiscard]] SquareSet neighbours(int size) const;

  /// These squares, and all of `open` that are joined to them through `open`.
  [[nodiscard]] SquareSet flooded(const SquareSet& open, int size) const;

  friend SquareSet operator|(SquareSet a, const SquareSet& b) {
    for (std::size_t i = 0; i < kLines; ++i) a.lines_[i] |= b.lines_[i];
    return a;
  }
  friend SquareSet operator&(SquareSet a, const SquareSet& b) {
    for (std::size_t i = 0; i < kLines; ++i) a.lines_[i] &= b.lines_[i];
    return a;
  }
  friend SquareSet operator-(SquareSet a, const SquareSet& b) {
    for (std::size_t i = 0; i < kLines; ++i) a.lines_[i] &= ~b.lines_[i];
    return a;
  }
  bool operator==(const SquareSet&) const = default;

 private:
  static constexpr std::size_t kLines = 24;  // 19 ranks and the margins, in whole SIMD registers.
  std::array<Line, kLines> lines_{};
};

/// A set of squares that can be read by rank and by file, as sliding pieces need.
class LineGrid {
 public:
  LineGrid() = default;
  explicit LineGrid(const SquareSet& squares) {
    for (const Square square : squares.squares()) toggle(square);
  }

  [[nodiscard]] Line rank(int rank) const { return ranks_.line(rank); }
  [[nodiscard]] Line file(int file) const { return files_.line(file); }
  [[nodiscard]] const SquareSet& squares() const { return ranks_; }
  [[nodiscard]] const SquareSet& transposed() const { return files_; }
  [[nodiscard]] bool contains(Square square) const { return ranks_.contains(square); }

  void toggle(Square square) {
    ranks_.toggle(square);
    files_.line(square.file()) ^= bit(square.rank());
  }

 private:
  SquareSet ranks_;
  SquareSet files_;  // Mirrored in the a1 diagonal, so that each of its lines is a file.
};

}  // namespace tafl
