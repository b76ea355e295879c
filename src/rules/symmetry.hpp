#pragma once

#include <vector>

#include "rules/move.hpp"
#include "rules/rule_set.hpp"

namespace tafl {

/// One of the eight ways to turn or mirror the board. Number 0 changes nothing.
class Symmetry {
 public:
  static constexpr int kCount = 8;

  constexpr Symmetry(int number, int size) : number_(number), last_(size - 1) {}

  [[nodiscard]] constexpr int number() const { return number_; }

  constexpr Square operator()(Square square) const {
    const int file = (number_ & kMirrorFiles) != 0 ? last_ - square.file() : square.file();
    const int rank = (number_ & kMirrorRanks) != 0 ? last_ - square.rank() : square.rank();
    return (number_ & kTranspose) != 0 ? Square(rank, file) : Square(file, rank);
  }
  constexpr Move operator()(Move move) const {
    return move.is_pass() ? move : Move{(*this)(move.from), (*this)(move.to)};
  }
  SquareSet operator()(const SquareSet& squares) const;
  Setup operator()(const Setup& setup) const;

  [[nodiscard]] constexpr Symmetry inverse() const {
    // Only the two quarter turns do not undo themselves, and each undoes the other.
    const bool quarter_turn =
        number_ == (kTranspose | kMirrorFiles) || number_ == (kTranspose | kMirrorRanks);
    return {quarter_turn ? number_ ^ (kMirrorFiles | kMirrorRanks) : number_, last_ + 1};
  }

  /// The bits of a symmetry's number. Mirroring comes before transposing.
  static constexpr int kMirrorFiles = 1;
  static constexpr int kMirrorRanks = 2;
  static constexpr int kTranspose = 4;

 private:
  int number_;
  int last_;
};

/// The symmetries that leave every special square of the rules in its zone: usually all eight.
std::vector<Symmetry> symmetries_of(const RuleSet& rules);

}  // namespace tafl
