#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"

// Lines of play: the moves that might follow a position.

namespace tafl {

/// `game` after as much of `line` as is legal.
Game after_line(Game game, std::span<const Move> line);

/// The game before its first move.
inline Game start_of(const Game& game) {
  return Game(game.shared_rules());
}

/// A new game. Fails on invalid rules, and on a start in which the game is over already.
Result<Game> playable_game(RuleSet rules);

/// A new game under valid rules, with a move limit if they have none.
Game unattended_game(RuleSet rules);

/// The moves of a game so far.
std::vector<Move> line_of(const Game& game);

/// How many of the line's moves are `side`'s.
int moves_by(Side side, Game game, std::span<const Move> line);

/// "d1-d3 d6-d4".
std::string line_text(std::span<const Move> line);

/// Plays moves as line_text writes them, or with commas between them. Names any that is refused.
Result<Game> after_written_line(Game game, std::string_view text);

/// The same board with `side` to move, for asking what it threatens.
Position with_turn(Position position, Side side);

/// In how many directions the king could escape, or from how many sides he could be taken, if it
/// were `side`'s turn.
int ways_to_win(const Position& position, Side side);

}  // namespace tafl
