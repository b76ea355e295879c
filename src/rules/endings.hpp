#pragma once

#include "rules/enclosures.hpp"
#include "rules/moves.hpp"
#include "rules/no_escape.hpp"
#include "rules/outcome.hpp"

namespace tafl {

/// The endings that the board alone shows after a move by `mover`, in the order that they count.
/// Repetition and the move limit come after these, and are History's to judge.
TAFL_INLINE Outcome judge_board(const Position& position, Side mover) {
  const Rules& rules = position.rules();
  if (mover == Side::Defenders) {
    if (rules.escapes().contains(position.king())) return {Winner::Defenders, Reason::KingEscaped};
    if (rules.set().exit_fort && is_fort(position)) return {Winner::Defenders, Reason::ExitFort};
  } else {
    if (position.king_is_taken()) return {Winner::Attackers, Reason::KingCaptured};
    if (rules.set().encirclement && is_ring(position))
      return {Winner::Attackers, Reason::Encircled};
  }
  // The one ending on the board that the mover can bring upon himself.
  if (rules.set().no_escape && shows_no_escape(position)) [[unlikely]] {
    return {Winner::Attackers, Reason::NoEscape};
  }
  if (!has_move(position)) return {win_for(opponent(position.turn())), Reason::NoMoves};
  return {};
}

}  // namespace tafl
