#pragma once

#include <optional>

#include "rules/captures.hpp"
#include "rules/moves.hpp"
#include "rules/threats.hpp"

// The forcing moves. A threat to win at once, by escape or by taking the king, is this game's
// check.

namespace tafl {

/// Whether `side` could win at once if it were to move.
TAFL_INLINE bool threatens_to_win(const Position& position, Side side) {
  if (!position.rules().is_plain()) [[unlikely]] {
    return winning_move(position, side).has_value();
  }
  if (side == Side::Defenders) return !king_exits(position).empty();
  return king_might_fall(position) && king_taking_move(position).has_value();
}

/// Appends the moves that might meet the opponent's threat to win. No other move can.
void append_parries(const Position& position, MoveList& moves);

/// Appends the captures of the side to move.
TAFL_INLINE void append_captures(const Position& position, MoveList& moves) {
  if (!position.rules().captures_are_in_line()) [[unlikely]] {
    MoveList all;
    generate_moves(position, all);
    for (const Move move : all) {
      if (!move.is_pass() && would_capture(position, move)) moves.push_back(move);
    }
    return;
  }
  const Side side = position.turn();
  const SquareSet landings = capture_squares(position, side);
  for (Line ranks = landings.differing_ranks({}); ranks != 0;) {
    const int rank = pop_lowest(ranks);
    for (Line files = landings.line(rank); files != 0;) {
      const Square to(pop_lowest(files), rank);
      for_each_slider_to(position, side, to, [&](Square from) {
        const bool is_sure = from != position.king() && surely_captures(position, side, to);
        if (is_sure || would_capture(position, {from, to})) moves.push_back({from, to});
      });
    }
  }
}

/// Appends the king's moves that threaten to escape round a turn, unless they are listed already.
TAFL_INLINE void append_king_threats(const Position& position, MoveList& moves) {
  for_each_king_threat(position, [&](Square to) {
    const Move move{position.king(), to};
    if (!moves.contains(move)) moves.push_back(move);
  });
}

}  // namespace tafl
