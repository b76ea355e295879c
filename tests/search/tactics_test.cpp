#include "search/tactics.hpp"

#include <gtest/gtest.h>

#include "notation/move_text.hpp"
#include "rules/symmetry.hpp"
#include "search/scattered_game.hpp"

namespace tafl {
namespace {

std::string describe(const Game& game, Move move) {
  return game.rule_set().name + " " + position_text(game.position().setup()) + " " +
         move_text(move);
}

/// Gives the number of captures.
int expect_each_capture_listed_once(Game game) {
  MoveList listed;
  append_captures(game.position(), listed);
  int captures = 0;
  for (const Move move : game.legal_moves()) {
    game.play(move);
    const bool captured = !game.moves().back().effect.captures.empty();
    game.undo();
    captures += captured ? 1 : 0;
    EXPECT_EQ(listed.contains(move), captured) << describe(game, move);
  }
  EXPECT_EQ(listed.size(), captures);
  return captures;
}

TEST(Tactics, ListsEveryCaptureOnce) {
  Random random(2);
  int captures_seen = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const int size = trial % 5 == 0 ? kMinBoardSize + 2 * random.below(8) : 7;
    captures_seen += expect_each_capture_listed_once(test::scattered_game(random, size));
  }
  EXPECT_GT(captures_seen, 500);
}

TEST(Tactics, ListsAShieldwallAtEitherEndOfEachEdge) {
  for (const int size : {7, 11, 19}) {
    tafl::Setup setup{.size = size, .turn = Side::Attackers};
    for (const Square square : {Square(1, 0), Square(2, 0)}) {
      setup.pieces[square] = Piece::Defender;
      setup.pieces[square + Direction::North] = Piece::Attacker;
    }
    setup.pieces[Square(3, 2)] = Piece::Attacker;
    setup.pieces[Square(4, 4)] = Piece::King;
    for (int number = 0; number < Symmetry::kCount; ++number) {
      RuleSet rules = test::must(resolve_rules("copenhagen"));
      rules.set_start(Symmetry(number, size)(setup));
      EXPECT_EQ(expect_each_capture_listed_once(test::must(Game::start(rules))), 1) << number;
    }
  }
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
