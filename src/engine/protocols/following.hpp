#pragma once

#include <string_view>

#include "rules/game.hpp"

// Keeping up with a game that another program referees. Its word is final, also where its rules
// part from ours. Each function throws BadMessage, and then changes nothing.

namespace tafl {

/// Plays a move as a protocol writes it, also past a repetition.
void play_written_move(Game& game, std::string_view text);

/// A new game under the same rules, from another position.
Game restarted_from(const Game& game, const Setup& setup);

/// Makes the game's pieces those of `board`, by a legal move where one leads there, so that
/// repetitions are still seen. Otherwise the game starts again from `board`.
void follow_board(Game& game, const Setup& board);

/// Reopens a game that the referee has not ended, by doing without the rule that ended it here. The
/// moves are kept, since they bar repetitions. Changes nothing if no such rule is to blame.
void play_past_ending(Game& game);

/// Makes it `side`'s move in a game that goes on, where the board allows that.
void follow_turn(Game& game, Side side);

}  // namespace tafl
