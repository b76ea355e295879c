#pragma once

#include <array>
#include <cstdint>

#include "eval/score.hpp"
#include "rules/position.hpp"

// The evaluation for rules that no net covers: a weighted sum of terms that make sense on any
// board.

namespace tafl {

enum class Term : std::uint8_t {
  Bias,
  DefendersToMove,
  Attackers,  // Each side's men, as a share of a full army of that board, in 24ths and 12ths.
  Defenders,
  FewAttackers,  // How far the attackers are below half a full army.
  KingMoves,
  KingReach,
  KingThreat,
  KingSecondThreat,
  KingThreatToMove,  // He has a threatening move, and it is his turn.
  KingAdvance,       // His distance from the centre.
  KingOnEdge,
  KingCanFort,  // On the edge, with friends near, under rules that have exit forts.
  KingCornerNearness,
  KingBesetOnce,
  KingBesetTwice,
  KingBesetThrice,
  KingEscort,  // Defenders beside him.
  AttackersNearKing,
  Gaps,
  OpenLines,
  Links,
  CornerGuards,  // Attackers on the diagonal that seals a corner.
  SealedCorners,
  AttackersOnEdge,
  AttackersOnSecondLine,
  DefendersOnRim,  // On the edge or the second line, where a ring cannot hold them.
  Count,
};

inline constexpr int kTermCount = static_cast<int>(Term::Count);
using Terms = std::array<int, kTermCount>;

/// Terms are counted in sixteenths, so that a share of an army is not rounded away.
inline constexpr int kTermUnit = 16;

/// The kinds of game that have weights of their own.
enum class GameKind : std::uint8_t {
  CornerStrongKing,
  CornerWeakKing,
  EdgeStrongKing,
  EdgeWeakKing
};
inline constexpr int kGameKindCount = 4;

GameKind game_kind(const RuleSet& rules);

/// What each term is worth to the defenders, as `tafl tune` prints it.
const Terms& term_weights(GameKind kind);

class Heuristic {
 public:
  explicit Heuristic(const Rules& rules);

  [[nodiscard]] Terms terms(const Position& position) const;

  /// For the side to move.
  [[nodiscard]] Score evaluate(const Position& position) const;

  /// What an attacker on `square` is worth to his side, as far as the square alone tells.
  [[nodiscard]] Score attacker_square_value(Square square) const { return square_values_[square]; }

 private:
  TAFL_INLINE static Terms measure(const Heuristic& self, const Position& position);
  TAFL_INLINE static Score weigh(const Heuristic& self, const Position& position);

  const Terms* weights_;
  int full_attackers_;
  int full_defenders_;
  /// For each corner: the diagonal that seals it, and the two squares beside it.
  std::array<std::array<Square, 3>, 4> diagonals_{};
  std::array<std::array<Square, 2>, 4> doorposts_{};
  bool has_corner_goal_;
  bool doorposts_are_safe_;
  SquareMap<std::int16_t> square_values_;
};

}  // namespace tafl
