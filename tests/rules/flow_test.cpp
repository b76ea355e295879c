#include <gtest/gtest.h>

#include "notation/move_text.hpp"
#include "rules/clock.hpp"
#include "support/games.hpp"

namespace tafl {
namespace {

using namespace std::chrono_literals;

constexpr std::array kAttackersAsk{Side::Attackers};

/// After two quiet moves the attackers can make a run of two captures: b1-b3 and b3-b4.
Game game_with_a_run() {
  RuleSet rules = classic_rules();
  rules.set_start(test::must(parse_position("/1t5/6t/2Tt3/7/1T5/1t3K1/7/", Side::Attackers)));
  rules.berserk = Berserk::MayCapture;
  Game game = test::must(Game::start(rules));
  test::play_moves(game, "g2-g3 f6-f5");
  return game;
}

void spend_on(GameClock& clock, Game& game, Millis time, std::string_view move) {
  clock.charge(game, time);
  ASSERT_TRUE(clock.play(game, test::must(parse_move(move))));
}

TEST(GameClock, FirstMovesAreFree) {
  Game game = test::must(Game::start(classic_rules()));
  GameClock clock{{{{{60s, 2s}}, {{60s, 2s}}}}};
  spend_on(clock, game, 90s, "d1-d3");
  spend_on(clock, game, 90s, "f4-c4");
  spend_on(clock, game, 10s, "h1-h3");
  EXPECT_EQ(clock.of(Side::Attackers).left, 52s);
  EXPECT_EQ(clock.of(Side::Defenders).left, 60s);
}

TEST(GameClock, ARunEarnsOneIncrement) {
  Game game = game_with_a_run();
  GameClock clock{{{{{60s, 2s}}, {{60s, 2s}}}}};
  spend_on(clock, game, 10s, "b1-b3");
  EXPECT_EQ(clock.of(Side::Attackers).left, 50s);
  spend_on(clock, game, 10s, "b3-b4");
  EXPECT_EQ(clock.of(Side::Attackers).left, 42s);
}

TEST(GameClock, AFallenFlagIsTakenBackBeforeAnyMove) {
  Game game = game_with_a_run();
  GameClock clock{{{{{60s}}, {{60s}}}}};
  clock.charge(game, 61s);
  clock.check_flag(game);
  EXPECT_EQ(game.outcome(), (Outcome{Winner::Defenders, Reason::Timeout}));
  ASSERT_TRUE(game.take_back(kAttackersAsk));
  clock.reopen();
  EXPECT_EQ(game.ply(), 2);
  EXPECT_EQ(clock.of(Side::Attackers).left, 60s);
}

TEST(TakeBack, RemovesAWholeRunAndTheReply) {
  for (const char* moves : {"b1-b3", "b1-b3 pass", "b1-b3 b3-b4", "b1-b3 b3-b4 f5-f6"}) {
    Game game = game_with_a_run();
    test::play_moves(game, moves);
    ASSERT_TRUE(game.take_back(kAttackersAsk));
    EXPECT_EQ(game.ply(), 2) << moves;
  }
}

TEST(TakeBack, NeedsAMoveOfTheAskers) {
  Game game = test::must(Game::start(classic_rules()));
  test::play_moves(game, "d1-d3");
  EXPECT_FALSE(game.take_back(std::array{Side::Defenders}));
  EXPECT_EQ(game.ply(), 1);
}

}  // namespace
}  // namespace tafl
