#pragma once

#include <array>
#include <vector>

#include "eval/inputs/facts.hpp"
#include "eval/inputs/rule_traits.hpp"
#include "rules/bounded_list.hpp"

namespace tafl {

/// Numbers the inputs of a net, which are the same on every board, and says which of them the
/// pieces light under some rules. The engine and the trainer both go by it. All squares here are
/// as a BoardView sees them.
class NetInputs {
 public:
  /// Files, and ranks, are told apart near the edges and the centre, and lumped together between.
  static constexpr int kLineClasses = 13;
  /// Beyond these distances from the king, a soldier is just far away.
  static constexpr int kFarthestBehind = 5;
  static constexpr int kFarthestAhead = 10;
  static constexpr int kDistances = kFarthestBehind + 1 + kFarthestAhead;

  /// The facts come first, with the numbers that FactFinder gives them.
  static constexpr int kFirstSquare = FactFinder::kInputs;
  static constexpr int kFirstOffset = kFirstSquare + 2 * kLineClasses * kLineClasses;
  static constexpr int kFirstKing = kFirstOffset + 2 * kDistances * kDistances;
  static constexpr int kFirstRole =
      kFirstKing + (kLineClasses / 2 + 1) * (kLineClasses / 2 + 2) / 2;
  static constexpr int kFirstTrait = kFirstRole + 3 * kSquareRoles;
  static constexpr int kCount = kFirstTrait + kRuleTraits;

  /// An input for where a square lies, and then one for each role that it has.
  using SquareInputs = BoundedList<int, 1 + kSquareRoles>;

  explicit NetInputs(const Rules& rules);

  [[nodiscard]] const BoardViews& views() const { return views_; }

  /// The inputs that hold for a whole game. The first is on under all rules.
  [[nodiscard]] const std::vector<int>& of_rules() const { return of_rules_; }

  [[nodiscard]] SquareInputs of_king(Square square) const;
  [[nodiscard]] SquareInputs of_soldier(Side side, Square square) const;
  /// A soldier's other input, for where he stands from the king.
  [[nodiscard]] int of_offset(Side side, int offset) const;

 private:
  [[nodiscard]] int line_class(int line) const;
  [[nodiscard]] SquareInputs with_roles(int input, int piece, Square square) const;

  BoardViews views_;
  std::vector<int> of_rules_;
  std::array<SquareMap<std::uint8_t>, 3> roles_;  // For each side's soldiers, and for the king.
};

}  // namespace tafl
