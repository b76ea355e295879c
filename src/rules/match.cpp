#include "rules/match.hpp"

namespace tafl {

Contestant Match::player_of(Side side, int game) {
  return (side == Side::Attackers) == (game == 0) ? Contestant::First : Contestant::Second;
}

void Match::add(const Game& game) {
  const Winner winner = game.outcome().winner;
  int turns = 0;
  std::optional<Side> previous;
  for (const PlayedMove& played : game.moves()) {
    // The steps of a berserk run are one turn.
    if (win_for(played.mover()) == winner && played.mover() != previous) ++turns;
    previous = played.mover();
  }
  add(winner, turns);
}

void Match::add(Winner winner, int winners_moves) {
  if (games_played() == kGames) return;
  Score score{std::nullopt, winners_moves};
  for (const Side side : kSides) {
    if (winner == win_for(side)) score.winner = player_of(side, games_played());
  }
  games_.push_back(score);
}

int Match::wins(Contestant player) const {
  return static_cast<int>(std::ranges::count(games_, std::optional(player), &Score::winner));
}

int Match::moves_to_win(Contestant player) const {
  int moves = 0;
  for (const Score& score : games_) moves += score.winner == player ? score.winners_moves : 0;
  return moves;
}

bool Match::decided_by_tie_break() const {
  return tie_break_ && wins(Contestant::First) == 1 && wins(Contestant::Second) == 1 &&
         moves_to_win(Contestant::First) != moves_to_win(Contestant::Second);
}

MatchResult Match::result() const {
  if (games_played() < kGames) return MatchResult::Unfinished;
  if (wins(Contestant::First) == kGames) return MatchResult::FirstWins;
  if (wins(Contestant::Second) == kGames) return MatchResult::SecondWins;
  if (!decided_by_tie_break()) return MatchResult::Tie;
  return moves_to_win(Contestant::First) < moves_to_win(Contestant::Second)
             ? MatchResult::FirstWins
             : MatchResult::SecondWins;
}

}  // namespace tafl
