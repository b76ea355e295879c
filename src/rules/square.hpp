#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tafl {

inline constexpr int kMinBoardSize = 5;
inline constexpr int kMaxBoardSize = 19;

/// Squares are numbered 32 to a rank. The spare files keep a step off the side of the board from
/// landing on the next rank.
inline constexpr int kRankStride = 32;
inline constexpr int kSquareIndexCount = kMaxBoardSize * kRankStride;

enum class Direction : std::int8_t {
  East = 1,
  West = -1,
  North = kRankStride,
  South = -kRankStride
};

inline constexpr std::array kDirections{Direction::East, Direction::West, Direction::North,
                                        Direction::South};

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(-static_cast<int>(direction));
}

/// A square, with files and ranks counted from 0. It may lie just off the board.
class Square {
 public:
  Square() = default;
  constexpr Square(int file, int rank)
      : index_(static_cast<std::int16_t>(rank * kRankStride + file)) {}

  static constexpr Square from_index(int index) { return {index, 0}; }

  [[nodiscard]] constexpr int index() const { return index_; }
  [[nodiscard]] constexpr int file() const { return index_ & (kRankStride - 1); }
  [[nodiscard]] constexpr int rank() const { return index_ >> 5; }

  [[nodiscard]] constexpr bool on_board(int size) const {
    return index_ >= 0 && file() < size && rank() < size;
  }
  [[nodiscard]] constexpr bool on_edge(int size) const {
    return file() == 0 || rank() == 0 || file() == size - 1 || rank() == size - 1;
  }

  constexpr Square operator+(Direction step) const {
    return from_index(index_ + static_cast<int>(step));
  }
  constexpr auto operator<=>(const Square&) const = default;

 private:
  std::int16_t index_;  // Left unset by default, so that a move list costs nothing to create.
};

/// A value for each square. Squares up to two steps off the board can be read, and hold T{}.
template <typename T>
class SquareMap {
 public:
  constexpr T& operator[](Square square) { return values_[square.index() + kMargin]; }
  constexpr const T& operator[](Square square) const { return values_[square.index() + kMargin]; }
  bool operator==(const SquareMap&) const = default;

 private:
  static constexpr int kMargin = 2 * kRankStride;
  std::array<T, kSquareIndexCount + 2 * kMargin> values_{};
};

/// "a1" to "s19".
std::string square_name(Square square);

/// Reads "d4" or "D4". The square is within the largest board, not necessarily the one in use.
std::optional<Square> parse_square(std::string_view name);

}  // namespace tafl
