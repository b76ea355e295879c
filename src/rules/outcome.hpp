#pragma once

#include <cstdint>
#include <string_view>

#include "rules/piece.hpp"

namespace tafl {

enum class Winner : std::uint8_t { None, Attackers, Defenders, Draw };

enum class Reason : std::uint8_t {
  None,
  KingEscaped,
  KingCaptured,
  NoMoves,
  ExitFort,
  Encircled,
  NoEscape,
  Repetition,
  MoveLimit,
  // The endings below come from the players, not from the board.
  Resignation,
  Agreement,
  Timeout,
  Forfeit,
};

constexpr Winner win_for(Side side) {
  return side == Side::Attackers ? Winner::Attackers : Winner::Defenders;
}

/// How a game ended. By default, it has not.
struct Outcome {
  Winner winner = Winner::None;
  Reason reason = Reason::None;

  [[nodiscard]] constexpr bool is_over() const { return winner != Winner::None; }
  [[nodiscard]] constexpr bool is_by_rule() const {
    return is_over() && reason != Reason::None && reason < Reason::Resignation;
  }
  /// 1 for a win, 0 for a loss, and a half otherwise.
  [[nodiscard]] constexpr double score_of(Side side) const {
    if (winner == win_for(side)) return 1;
    return winner == win_for(opponent(side)) ? 0 : 0.5;
  }
  bool operator==(const Outcome&) const = default;
};

/// The words that scripts rely on. Both are empty while the game goes on.
constexpr std::string_view winner_name(Winner winner) {
  constexpr std::array<std::string_view, 4> kNames{"", "attackers", "defenders", "draw"};
  return kNames[static_cast<std::size_t>(winner)];
}

inline constexpr std::array<std::string_view, 13> kReasonNames{
    "",          "king-escaped", "king-captured", "no-moves",   "exit-fort",
    "encircled", "no-escape",    "repetition",    "move-limit", "resignation",
    "agreement", "timeout",      "forfeit"};

constexpr std::string_view reason_name(Reason reason) {
  return kReasonNames[static_cast<std::size_t>(reason)];
}

}  // namespace tafl
