#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/rules.hpp"
#include "rules/symmetry.hpp"

namespace tafl {

/// A square's number in the tables.
using Cell = std::uint16_t;

/// The squares of a board, numbered from 0. The ground, on which a soldier may stand, comes first.
class Cells {
 public:
  using Map = std::array<Cell, std::size_t{kMaxBoardSize} * kMaxBoardSize>;

  /// With no `symmetries` but the first, mirror images count as different positions.
  Cells(const Rules& rules, const std::vector<Symmetry>& symmetries);

  [[nodiscard]] int count() const { return static_cast<int>(squares_.size()); }
  [[nodiscard]] int ground() const { return ground_; }
  [[nodiscard]] Cell of(Square square) const { return cells_[square]; }
  [[nodiscard]] Square square(Cell cell) const { return squares_[cell]; }

  /// Whether a piece can be on a cell while the game goes on.
  [[nodiscard]] bool holds(Piece piece, Cell cell) const {
    return piece == Piece::King ? !escapes_.contains(square(cell)) : cell < ground_;
  }

  /// For each symmetry, where it takes each cell. The first changes nothing.
  [[nodiscard]] const std::vector<Map>& images() const { return images_; }

 private:
  std::vector<Square> squares_;
  SquareMap<Cell> cells_;
  int ground_ = 0;
  SquareSet escapes_;
  std::vector<Map> images_;
};

}  // namespace tafl
