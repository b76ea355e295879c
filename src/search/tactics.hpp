#pragma once

#include <optional>

#include "rules/captures.hpp"
#include "rules/moves.hpp"
#include "rules/threats.hpp"
#include "search/quiet_endings.hpp"

// The forcing moves. A threat to win at once, in any way, is this game's check.

namespace tafl {

/// What a side could do to win at once.
struct Threat {
  Move move = kNoMove;
  bool is_quiet = false;  // A fort, a ring or a blockade, and not the king's escape or capture.

  explicit operator bool() const { return move != kNoMove; }
};

/// If false, `side` has no win by the king's escape or capture.
TAFL_INLINE bool might_win_by_king(const Position& position, Side side) {
  return !position.rules().is_plain() ||
         (side == Side::Defenders ? !king_exits(position).empty() : king_might_fall(position));
}

/// Whether `side` could win by the king's escape or capture, if it were to move.
TAFL_INLINE bool threatens_by_king(const Position& position, Side side) {
  // Under plain rules the quick test of an escape is exact.
  return might_win_by_king(position, side) &&
         ((side == Side::Defenders && position.rules().is_plain()) || winning_move(position, side));
}

/// How `side` could win at once if it were to move. In a berserk run only the runner may. Quiet
/// wins take longer to rule out, and can be left out.
TAFL_INLINE Threat threat_of(const Position& position, Side side, bool with_quiet_wins = true) {
  if (might_win_by_king(position, side)) {
    const std::optional<Move> move = winning_move(position, side);
    if (move && !(position.in_run() && side == position.turn())) return {*move};
    with_quiet_wins = with_quiet_wins || move;
  }
  return {with_quiet_wins ? quiet_win(position, side).value_or(kNoMove) : kNoMove, true};
}

/// Whether the king has ways out in two directions, which no one move can shut.
TAFL_INLINE bool king_has_two_ways_out(const Position& position) {
  const Cross exits = king_exits(position);
  const auto ways = [](Line line, int place) {
    return (line >> place != 0 ? 1 : 0) + ((line & full_line(place)) != 0 ? 1 : 0);
  };
  return position.rules().is_plain() &&
         ways(exits.rank, position.king().file()) + ways(exits.file, position.king().rank()) >= 2;
}

/// Appends the moves that land in the way of `threat`, or on its last square.
void append_blocks(const Position& position, Move threat, MoveList& moves);

/// Fills an empty list with the moves that might meet the opponent's threat. No other move can,
/// unless it wins.
void list_parries(const Position& position, Threat threat, MoveList& moves);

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
