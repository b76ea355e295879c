#include "search/prover.hpp"

#include <gtest/gtest.h>

#include <set>

#include "notation/rules_string.hpp"
#include "rules/switches.hpp"
#include "support/effort.hpp"
#include "support/games.hpp"
#include "support/random_rules.hpp"

namespace tafl {
namespace {

bool minimax_wins(Game& game, Side side, int plies) {
  if (game.is_over()) return game.outcome().winner == win_for(side);
  if (plies == 0) return false;
  const bool to_move = game.turn() == side;
  for (const Move move : game.legal_moves()) {
    game.play(move);
    const bool won = minimax_wins(game, side, plies - 1);
    game.undo();
    if (won == to_move) return to_move;
  }
  return !to_move;
}

/// A game some way in, with repetitions behind it more often than not.
Game eventful_game(const RuleSet& rules, Random& random) {
  Game game = test::must(Game::start(rules));
  for (int plies = random.below(24); plies > 0 && !game.is_over(); --plies)
    game.play(test::eventful_move(game, random));
  if (game.is_over()) game.undo();
  return game;
}

/// As deep as a plain minimax can go in a few milliseconds.
int affordable_depth(const Game& game) {
  const int moves = game.legal_move_count();
  return moves <= 8 ? 6 : moves <= 14 ? 5 : moves <= 24 ? 4 : 3;
}

TEST(Prover, AgreesWithAPlainMinimaxWhereTheKingCanBeShutIn) {
  Random random(132);
  Prover prover;
  int wins = 0;
  for (int tried = 0; tried < test::cases(120); ++tried) {
    Game game = eventful_game(test::random_shut_in_rules(random), random);
    if (game.is_over() || game.rules().size() > 7) continue;
    for (const int plies : {1, 2, 3}) {
      const bool is_won = minimax_wins(game, Side::Attackers, plies);
      ASSERT_EQ(prover.wins_within(game, Side::Attackers, plies), is_won)
          << rules_string(game.rule_set());
      wins += is_won ? 1 : 0;
    }
  }
  if (test::kRunsInFull) {
    EXPECT_GT(wins, 10);
  }
}

TEST(Prover, AgreesWithAPlainMinimaxUnderAnyRules) {
  Random random(1066);
  Prover prover;
  std::set<Reason> endings;
  int long_wins = 0;
  for (int tried = 0; tried < test::cases(400);) {
    RuleSet rules =
        tried % 3 == 0 ? test::random_exotic_rules(random) : test::random_house_rules(random);
    if (rules.size() > 7) continue;
    if (random.chance(0.2)) rules.move_limit = 1 + random.below(12);
    Game game = eventful_game(rules, random);
    ++tried;
    for (const Side side : kSides) {
      std::optional<int> expected;
      const int depth = affordable_depth(game);
      for (int plies = 0; plies <= depth && !expected; ++plies) {
        if (minimax_wins(game, side, plies)) expected = plies;
      }
      prover.set_means(Prover::Means::Threats);
      if (prover.wins_within(game, side, depth)) {
        ASSERT_TRUE(expected) << rules_string(rules);
      }
      prover.set_means(Prover::Means::AnyMove);
      ASSERT_EQ(prover.shortest_win(game, side, depth), expected) << rules_string(rules);
      if (!expected) continue;

      Game ended = game;
      for (const Move move : prover.winning_line(game, side, *expected))
        ASSERT_TRUE(ended.play(move));
      ASSERT_EQ(ended.ply() - game.ply(), *expected) << rules_string(rules);
      ASSERT_EQ(ended.outcome().winner, win_for(side));
      endings.insert(ended.outcome().reason);
      long_wins += *expected >= 3 ? 1 : 0;
    }
  }
  if (!test::kRunsInFull) return;
  EXPECT_GE(long_wins, 30);
  EXPECT_GE(endings.size(), 4U);
}

TEST(Prover, AMoveLimitCutsAWinShort) {
  RuleSet rules = test::game_from("/7/1t5/7/3K3/7/5t1/7/", Side::Defenders).rule_set();
  Prover prover;
  EXPECT_EQ(prover.shortest_win(test::must(Game::start(rules)), Side::Defenders, 5), 3);
  rules.move_limit = 1;
  EXPECT_EQ(prover.shortest_win(test::must(Game::start(rules)), Side::Defenders, 5), std::nullopt);
}

TEST(Prover, ProvesNothingOnceStopped) {
  Prover prover;
  prover.stop_after(1);
  EXPECT_FALSE(prover.wins_within(test::must(Game::start(classic_rules())), Side::Attackers, 9));
  EXPECT_TRUE(prover.has_stopped());
}

}  // namespace
}  // namespace tafl
