#pragma once

#include <compare>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace tafl {

/// The pieces on a board besides the king, wherever they stand. A table is for one material.
class Material {
 public:
  Material() = default;
  explicit Material(const Position& position);

  [[nodiscard]] int count(Piece piece) const { return counts_[index_of(piece)]; }
  [[nodiscard]] int soldiers() const;
  void add(Piece piece) { ++counts_[index_of(piece)]; }

  /// The kinds of piece that it has, the scarcest first.
  [[nodiscard]] std::vector<Piece> kinds() const;

  /// This material and all that captures can leave of it while the game goes on, the smallest
  /// first.
  [[nodiscard]] std::vector<Material> with_remnants() const;

  /// "a8t-d4t": the side, the number and the letter of each kind. Some file systems ignore case.
  [[nodiscard]] std::string name() const;

  auto operator<=>(const Material&) const = default;

 private:
  std::array<std::uint16_t, kPieceIndexCount> counts_{};
};

/// Calls `visit(square, piece)` for every piece but the king.
template <typename Visit>
TAFL_INLINE void for_each_soldier(const Position& position, Visit visit) {
  for (int rank = 0; rank < position.size(); ++rank) {
    for (Line files = position.occupied_rank(rank); files != 0;) {
      const Square square(pop_lowest(files), rank);
      if (square != position.king()) visit(square, position.at(square));
    }
  }
}

}  // namespace tafl
