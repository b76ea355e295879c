#pragma once

#include <array>
#include <vector>

#include "rules/square.hpp"

namespace tafl {

/// How a net sees the board: turned so that the king stands in one eighth of it.
struct BoardView {
  int king_place;  // Which square of the eighth he is on.
  /// The net numbers the squares rank by rank as it sees them: where a1 comes, and how far on the
  /// next file and the next rank do.
  int origin;
  int file_step;
  int rank_step;
  std::array<int, 4> directions;  // Which of kDirections each of kDirections becomes.

  [[nodiscard]] int place_of(Square square) const {
    return origin + square.file() * file_step + square.rank() * rank_step;
  }
};

/// The view from each square of a board.
class BoardViews {
 public:
  explicit BoardViews(int size);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int area() const { return size_ * size_; }

  [[nodiscard]] const BoardView& from(Square king) const {
    return views_[king.rank() * size_ + king.file()];
  }

  /// The squares of the eighth, by king_place.
  [[nodiscard]] const std::vector<Square>& king_squares() const { return king_squares_; }
  [[nodiscard]] Square square_at(int place) const { return {place % size_, place / size_}; }

  /// Numbers the ways in which a square can lie from a king in the eighth.
  [[nodiscard]] int offsets() const { return span() * span(); }
  [[nodiscard]] int offset_of(Square square, Square king) const {
    return (square.rank() - king.rank() + size_ / 2) * span() + square.file() - king.file() +
           size_ / 2;
  }
  /// The files and the ranks from the king to such a square.
  [[nodiscard]] std::array<int, 2> steps_of(int offset) const {
    return {offset % span() - size_ / 2, offset / span() - size_ / 2};
  }

 private:
  [[nodiscard]] int span() const { return size_ + size_ / 2; }

  int size_;
  std::vector<BoardView> views_;
  std::vector<Square> king_squares_;
};

}  // namespace tafl
