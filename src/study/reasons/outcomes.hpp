#pragma once

#include <span>

#include "study/analysis.hpp"

// What a line of play comes to.

namespace tafl {

/// The line by which `side` wins, where the search saw a win and it can be proved quickly.
std::vector<Move> proved_win(const Game& game, Side side, const Appraisal& appraisal);

/// The men that `side` takes in `line`, less those that it loses.
int men_gained(const Game& game, std::span<const Move> line, Side side);

/// The soldiers that `line` takes with its first move, if its mover is still ahead a few plies
/// later.
std::vector<Square> men_won(const Game& game, std::span<const Move> line);

}  // namespace tafl
