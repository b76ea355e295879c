#pragma once

#include <optional>

#include "rules/endings.hpp"
#include "rules/threats.hpp"
#include "solver/tables/table_set.hpp"

namespace tafl {

/// Who wins after a move by `mover`, if that is known without a search: the game is over, the side
/// to move wins at once, or a table says so. Winner::Draw stands for endless play.
TAFL_INLINE Winner known_ending(Position& position, Side mover, const TableSet& tables) {
  if (const Outcome outcome = judge_board(position, mover); outcome.is_over())
    return outcome.winner;
  if (!position.in_run() && winning_move(position, position.turn()))
    return win_for(position.turn());
  if (tables.table_of(position) == nullptr) return Winner::None;
  const Worth worth = tables.worth_of(position);
  return worth.is_endless() ? Winner::Draw : worth.winner(position.turn());
}

}  // namespace tafl
