#include "rules/match.hpp"

#include <algorithm>

namespace tafl {

Contestant Match::player_of(Side side, int game) {
  return (side == Side::Attackers) == (game == 0) ? Contestant::First : Contestant::Second;
}

GameScore score_of(const Game& game) {
  GameScore score{game.outcome().winner};
  std::optional<Side> previous;
  for (const PlayedMove& played : game.moves()) {
    // The steps of a berserk run are one turn.
    if (win_for(played.mover()) == score.winner && played.mover() != previous)
      ++score.winners_moves;
    previous = played.mover();
  }
  return score;
}

Match::Match(std::span<const Game> games, bool tie_break) : tie_break_(tie_break) {
  std::ranges::transform(games.first(std::min(games.size(), scores_.size())), scores_.begin(),
                         score_of);
}

bool Match::has_won(Contestant player, int game) const {
  const bool attacks = player_of(Side::Attackers, game) == player;
  return scores_[game].winner == (attacks ? Winner::Attackers : Winner::Defenders);
}

int Match::games_played() const {
  return kGames - static_cast<int>(std::ranges::count(scores_, Winner::None, &GameScore::winner));
}

int Match::wins(Contestant player) const {
  return int{has_won(player, 0)} + int{has_won(player, 1)};
}

int Match::moves_to_win(Contestant player) const {
  int moves = 0;
  for (int game = 0; game < kGames; ++game)
    moves += has_won(player, game) ? scores_[game].winners_moves : 0;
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
