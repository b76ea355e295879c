#include "search/tactics.hpp"

#include <gtest/gtest.h>

#include <map>

#include "notation/move_text.hpp"
#include "notation/rules_string.hpp"
#include "rules/endings.hpp"
#include "rules/symmetry.hpp"
#include "search/scattered_game.hpp"
#include "support/effort.hpp"
#include "support/random_rules.hpp"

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

bool wins_on_the_board(Position position, Move move) {
  const Side mover = position.turn();
  MoveEffect effect;
  position.play(move, effect);
  return judge_board(position, mover).winner == win_for(mover);
}

TEST(Tactics, SeesEveryWinInOneUnderAnyRules) {
  Random random(793);
  std::map<Reason, int> endings;
  constexpr std::array kMakers{test::random_rules, test::random_rules, test::random_shut_in_rules,
                               test::random_borrowed_rules};
  for (int tried = 0; tried < test::cases(8000); ++tried) {
    Game game = test::must(Game::start(kMakers[tried % kMakers.size()](random)));
    for (int ply = 0; ply < 12 && !game.is_over(); ++ply) {
      const Position& position = game.position();
      MoveList moves;
      generate_moves(position, moves);
      const auto wins = [&](Move move) { return wins_on_the_board(position, move); };
      const Threat threat = threat_of(position, position.turn());
      ASSERT_EQ(static_cast<bool>(threat), std::ranges::any_of(moves, wins))
          << rules_string(game.rule_set()) << " after " << ply;
      if (threat) {
        ASSERT_TRUE(game.play(threat.move));
        ASSERT_TRUE(game.is_over());
        ++endings[game.outcome().reason];
        game.undo();
      }
      game.play(test::eventful_move(game, random));
    }
  }
  for (const Reason reason : {Reason::KingEscaped, Reason::KingCaptured, Reason::ExitFort,
                              Reason::Encircled, Reason::NoEscape, Reason::NoMoves}) {
    EXPECT_GT(endings[reason], 0) << static_cast<int>(reason);
  }
}

TEST(Tactics, EveryMoveThatIsNoParryLosesAtOnce) {
  Random random(3);
  int checks = 0;
  int past_parrying = 0;
  for (int trial = 0; trial < test::cases(30'000); ++trial) {
    Game game = trial % 2 == 0 ? test::scattered_game(random, 7)
                               : test::must(Game::start(test::random_rules(random)));
    const Side mover = game.turn();
    const Threat threat = threat_of(game.position(), opponent(mover));
    if (game.is_over() || !threat || threat_of(game.position(), mover)) continue;
    ++checks;
    MoveList parries;
    list_parries(game.position(), threat, parries);
    for (const Move move : parries) ASSERT_FALSE(game.refusal(move)) << describe(game, move);
    if (mover == Side::Attackers && king_has_two_ways_out(game.position())) {
      parries.clear();
      ++past_parrying;
    }
    for (const Move move : game.legal_moves()) {
      if (parries.contains(move)) continue;
      game.play(move);
      const bool loses = game.is_over() ? game.outcome().winner != win_for(mover)
                                        : bool{threat_of(game.position(), opponent(mover))};
      game.undo();
      ASSERT_TRUE(loses) << describe(game, move);
    }
  }
  EXPECT_GT(checks, test::cases(2000));
  EXPECT_GT(past_parrying, test::cases(200));
}

}  // namespace
}  // namespace tafl
