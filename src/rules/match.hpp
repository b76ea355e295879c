#pragma once

#include <cstdint>
#include <span>

#include "rules/game.hpp"

namespace tafl {

/// The two players of a match. The first attacks in the first game and defends in the second.
enum class Contestant : std::uint8_t { First, Second };

enum class MatchResult : std::uint8_t { Unfinished, FirstWins, SecondWins, Tie };

/// What a match needs to know of one of its games.
struct GameScore {
  Winner winner = Winner::None;  // None while it is unfinished.
  int winners_moves = 0;
};

GameScore score_of(const Game& game);

/// The score of two games with the sides swapped. A match is won only by winning both, unless the
/// tie-break gives a 1-1 match to whoever won in fewer moves of his own.
class Match {
 public:
  static constexpr int kGames = 2;

  using Scores = std::array<GameScore, kGames>;

  Match(const Scores& scores, bool tie_break) : scores_(scores), tie_break_(tie_break) {}
  /// Of the games so far, of which any may be unfinished.
  Match(std::span<const Game> games, bool tie_break);

  /// Who plays `side` in game 0 or game 1.
  static Contestant player_of(Side side, int game);

  /// Those that are over.
  [[nodiscard]] int games_played() const;
  [[nodiscard]] int wins(Contestant player) const;
  [[nodiscard]] MatchResult result() const;
  [[nodiscard]] bool has_tie_break() const { return tie_break_; }
  [[nodiscard]] bool decided_by_tie_break() const;

  /// The moves that a player needed for his wins.
  [[nodiscard]] int moves_to_win(Contestant player) const;

 private:
  [[nodiscard]] bool has_won(Contestant player, int game) const;

  Scores scores_;
  bool tie_break_;
};

}  // namespace tafl
