#include "search/player.hpp"

#include <gtest/gtest.h>

#include <set>

#include "search/dead_position.hpp"
#include "support/games.hpp"

namespace tafl {
namespace {

using test::game_from;
using test::move_of;

TEST(ComputerPlayer, EveryLevelTakesAWinThatIsOneMoveAway) {
  const Game game = game_from("/7/7/2t4/K3t2/7/t6/7/", Side::Defenders);
  for (int level = kWeakestLevel; level <= kStrongestLevel; ++level) {
    EXPECT_EQ(ComputerPlayer().decide(game, level, 1).move, move_of("a4-a1")) << level;
  }
}

TEST(ComputerPlayer, OnlyTheFirstLevelOverlooksAnOpenEscape) {
  const Game game = game_from("/7/4t2/3T3/K3t2/t6/5t1/7/", Side::Attackers);
  const auto blocks = [&](int level) {
    int count = 0;
    for (int seed = 0; seed < 10; ++seed) {
      Game after = game;
      after.play(ComputerPlayer().decide(game, level, seed).move);
      count += winning_move(after.position(), Side::Defenders) ? 0 : 1;
    }
    return count;
  };
  EXPECT_LT(blocks(1), 10);
  EXPECT_EQ(blocks(2), 10);
}

TEST(ComputerPlayer, TheSeedDecidesTheGame) {
  const Game game = test::must(Game::start(classic_rules()));
  std::set<Move> openings;
  for (int seed = 0; seed < 6; ++seed) {
    const Move move = ComputerPlayer().decide(game, kDefaultLevel, seed).move;
    EXPECT_EQ(ComputerPlayer().decide(game, kDefaultLevel, seed).move, move);
    openings.insert(move);
  }
  EXPECT_GT(openings.size(), 1U);
}

TEST(ComputerPlayer, AStrengthBetweenTwoLevelsSharesTheMovesOut) {
  const Game game = test::must(Game::start(classic_rules()));
  int sum = 0;
  for (int seed = 0; seed < 2'000; ++seed) {
    sum += level_of_move(game, 2.25, seed);
    ASSERT_EQ(level_of_move(game, kStrongestLevel, seed), kStrongestLevel);
  }
  EXPECT_NEAR(sum / 2'000.0, 2.25, 0.03);
  EXPECT_EQ(ComputerPlayer().decide_at(game, 3, 7).move, ComputerPlayer().decide(game, 3, 7).move);
}

TEST(ComputerPlayer, BelowLevelOneItLetsWinsPass) {
  const Game game = game_from("/7/7/2t4/K3t2/7/t6/7/", Side::Defenders);
  ComputerPlayer player;
  const auto wins = [&](double strength) {
    int count = 0;
    for (int seed = 0; seed < 100; ++seed) {
      Game after = game;
      EXPECT_TRUE(after.play(player.decide_at(game, strength, seed).move));
      count += after.is_over() ? 1 : 0;
    }
    return count;
  };
  EXPECT_EQ(wins(0), 0);
  EXPECT_NEAR(wins(0.5), 50, 15);
}

// Two attackers hold each corner and can never be taken, and the one left over can catch nobody.
constexpr std::string_view kLockedCorners = "/1t5t1/t7t/9/9/1T2K4/9/4t4/t7t/1t5t1/";

TEST(ComputerPlayer, OffersAndAcceptsADrawInADeadPosition) {
  const Game game = game_from(kLockedCorners, Side::Attackers);
  EXPECT_TRUE(ComputerPlayer().decide(game, kDefaultLevel, 1).offers_draw);
  for (const Side side : kSides) EXPECT_TRUE(ComputerPlayer().accepts_draw(game, side));
}

TEST(DeadPosition, NeedsEveryCornerLockedAndTooFewHunters) {
  EXPECT_TRUE(is_dead(game_from(kLockedCorners, Side::Defenders)));
  EXPECT_FALSE(is_dead(game_from(kLockedCorners, Side::Defenders, {"hostile-squares"})));
  EXPECT_FALSE(is_dead(game_from("/7t1/t7t/9/9/1T2K4/9/4t4/t7t/1t5t1/", Side::Defenders)));
  EXPECT_FALSE(is_dead(game_from("/1t5t1/t7t/9/9/1T2K4/9/2t1t1t2/t7t/1t5t1/", Side::Defenders)));
  EXPECT_FALSE(is_dead(test::must(Game::start(classic_rules()))));
}

}  // namespace
}  // namespace tafl
