#include "search/tactics.hpp"

#include <gtest/gtest.h>

#include "notation/move_text.hpp"
#include "search/scattered_game.hpp"

namespace tafl {
namespace {

std::string describe(const Game& game, Move move) {
  return game.rule_set().name + " " + position_text(game.position().setup()) + " " +
         move_text(move);
}

TEST(Tactics, ListsEveryCaptureOnce) {
  Random random(2);
  int captures_seen = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    Game game = test::scattered_game(random, 7);
    MoveList listed;
    append_captures(game.position(), listed);
    int captures = 0;
    for (const Move move : game.legal_moves()) {
      game.play(move);
      const bool captured = !game.moves().back().effect.captures.empty();
      game.undo();
      captures += captured ? 1 : 0;
      ASSERT_EQ(listed.contains(move), captured) << describe(game, move);
    }
    ASSERT_EQ(listed.size(), captures);
    captures_seen += captures;
  }
  EXPECT_GT(captures_seen, 500);
}

TEST(Tactics, EveryMoveThatIsNoParryLosesAtOnce) {
  Random random(3);
  int checks = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    Game game = test::scattered_game(random, 7);
    const Side mover = game.turn();
    for (const Side side : kSides) {
      ASSERT_EQ(threatens_to_win(game.position(), side),
                winning_move(game.position(), side).has_value());
    }
    if (!threatens_to_win(game.position(), opponent(mover)) ||
        threatens_to_win(game.position(), mover))
      continue;
    ++checks;
    MoveList parries;
    append_parries(game.position(), parries);
    for (const Move move : parries) ASSERT_FALSE(game.refusal(move)) << describe(game, move);
    for (const Move move : game.legal_moves()) {
      if (parries.contains(move)) continue;
      game.play(move);
      const bool loses = !game.is_over() && winning_move(game.position(), opponent(mover));
      game.undo();
      ASSERT_TRUE(loses) << describe(game, move);
    }
  }
  EXPECT_GT(checks, 200);
}

}  // namespace
}  // namespace tafl
