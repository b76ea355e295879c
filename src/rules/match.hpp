#pragma once

#include <cstdint>
#include <vector>

#include "rules/game.hpp"

namespace tafl {

/// The two players of a match. The first attacks in the first game and defends in the second.
enum class Contestant : std::uint8_t { First, Second };

enum class MatchResult : std::uint8_t { Unfinished, FirstWins, SecondWins, Tie };

/// The score of two games with the sides swapped. A match is won only by winning both, unless the
/// tie-break gives a 1-1 match to whoever won in fewer moves of his own.
class Match {
 public:
  static constexpr int kGames = 2;

  explicit Match(bool tie_break = false) : tie_break_(tie_break) {}

  /// Who plays `side` in game 0 or game 1.
  static Contestant player_of(Side side, int game);

  /// Scores the next game, which is over. A third game is ignored.
  void add(const Game& game);

  /// The same, for a game known only by its winner and the number of moves that the winner made.
  void add(Winner winner, int winners_moves);

  [[nodiscard]] int games_played() const { return static_cast<int>(games_.size()); }
  [[nodiscard]] int wins(Contestant player) const;
  [[nodiscard]] MatchResult result() const;
  [[nodiscard]] bool has_tie_break() const { return tie_break_; }
  [[nodiscard]] bool decided_by_tie_break() const;

  /// The moves that a player needed for his wins.
  [[nodiscard]] int moves_to_win(Contestant player) const;

 private:
  struct Score {
    std::optional<Contestant> winner;
    int winners_moves;
  };

  bool tie_break_;
  std::vector<Score> games_;
};

}  // namespace tafl
