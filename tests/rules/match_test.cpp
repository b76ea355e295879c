#include "rules/match.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"

namespace tafl {
namespace {

MatchResult result_of(Winner first_game, Winner second_game) {
  return Match(Match::Scores{{{first_game, 10}, {second_game, 20}}}, false).result();
}

TEST(Match, IsWonOnlyByWinningBothGames) {
  EXPECT_EQ(result_of(Winner::Attackers, Winner::Defenders), MatchResult::FirstWins);
  EXPECT_EQ(result_of(Winner::Defenders, Winner::Attackers), MatchResult::SecondWins);
  EXPECT_EQ(result_of(Winner::Defenders, Winner::Defenders), MatchResult::Tie);
  EXPECT_EQ(result_of(Winner::Attackers, Winner::Draw), MatchResult::Tie);
}

TEST(Match, TheTieBreakGoesToTheQuickerWin) {
  const std::string_view position = "/7/7/7/3K3/7/4t2/7/";
  Game quick = test::game_from(position, Side::Defenders);
  test::play_moves(quick, "d4-d1 e6-e5 d1-a1");
  Game slow = test::game_from(position, Side::Defenders);
  test::play_moves(slow, "d4-d2 e6-e5 d2-d1 e5-e6 d1-a1");

  EXPECT_EQ(Match(std::vector{quick}, true).result(), MatchResult::Unfinished);
  EXPECT_EQ(Match(std::vector{test::game_from(position, Side::Defenders), slow}, true).result(),
            MatchResult::Unfinished);
  const Match match(std::vector{quick, slow}, /*tie_break=*/true);
  EXPECT_EQ(match.result(), MatchResult::SecondWins);
  EXPECT_EQ(match.moves_to_win(Contestant::Second), 2);
  EXPECT_EQ(match.moves_to_win(Contestant::First), 3);
}

}  // namespace
}  // namespace tafl
