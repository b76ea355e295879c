#include "search/searcher.hpp"

#include <gtest/gtest.h>

#include "notation/move_text.hpp"
#include "search/bench.hpp"
#include "search/scattered_game.hpp"
#include "support/effort.hpp"

namespace tafl {
namespace {

using test::game_from;
using test::move_of;
using test::must;

/// Plain minimax: whether `side` can force a win within so many plies.
bool wins_within(Game& game, Side side, int plies) {
  if (game.is_over() || plies == 0) return game.outcome().winner == win_for(side);
  const bool chooses = game.turn() == side;
  for (const Move move : game.legal_moves()) {
    game.play(move);
    const bool wins = wins_within(game, side, plies - 1);
    game.undo();
    if (wins == chooses) return wins;
  }
  return !chooses;
}

TEST(Searcher, KnowsThatAKingCanShutHimselfIn) {
  RuleSet rules = must(resolve_rules("org-7"));
  rules.set_start(must(parse_position("/1tt1tt1/7/3K3/7/7/T6/7/", Side::Defenders)));
  const Game game = must(Game::start(rules));
  MoveList moves;
  moves.push_back(move_of("d3-d1"));
  EXPECT_EQ(Searcher({}, 1).search_among(game, moves, {.depth = 1}).score(), loss_in(1));
}

TEST(Searcher, FindsShortWinsAsMinimaxDoesAndClaimsNoFalseOnes) {
  Random random(4);
  Searcher searcher({}, 1);
  int wins = 0;
  for (int trial = 0; trial < test::cases(150); ++trial) {
    Game game = test::scattered_game(random, 5);
    const std::string where = game.rule_set().name + position_text(game.rule_set().start);
    const SearchReport report = searcher.search(game, {.nodes = 20'000});
    const bool claims = report.score() >= win_in(3);
    ASSERT_EQ(claims, wins_within(game, game.turn(), 3)) << where;
    ASSERT_EQ(report.score() == win_in(1), wins_within(game, game.turn(), 1)) << where;
    if (!claims) continue;
    const Side winner = game.turn();
    game.play(report.best_move());
    EXPECT_TRUE(wins_within(game, winner, plies_to_end(report.score()) - 1)) << where;
    wins += report.score() == win_in(3) ? 1 : 0;
  }
  if (!test::kRunsInFull) return;
  EXPECT_GT(wins, 5);
}

TEST(Searcher, GivesLegalLinesInOrderUnderEveryPreset) {
  Searcher searcher({}, 1);
  for (const Variant& preset : presets()) {
    const Game game = must(Game::start(preset.rules));
    const SearchReport report = searcher.search(game, {.depth = 4, .lines = 3});
    ASSERT_EQ(report.lines.size(), 3U) << preset.rules.name;
    EXPECT_GE(report.lines[0].score, report.lines[1].score);
    EXPECT_GE(report.lines[1].score, report.lines[2].score);
    EXPECT_NE(report.lines[0].moves[0], report.lines[1].moves[0]);
    for (const SearchLine& line : report.lines) {
      Game replay = game;
      for (const Move move : line.moves)
        EXPECT_TRUE(replay.play(move)) << preset.rules.name << move_text(move);
    }
  }
}

TEST(Searcher, HasNoLineForAFinishedGame) {
  Game game = must(Game::start(classic_rules()));
  game.resign(Side::Attackers);
  EXPECT_TRUE(Searcher({}, 1).search(game, {.depth = 3}).lines.empty());
}

// One attacker against the king and a full army: only the rule about repetition can help him.
Game one_move_from_repeating(const std::string& rule) {
  Game game = game_from("/7/1t5/2TTT2/2TKT2/2TTT2/7/7/", Side::Defenders, {rule});
  test::play_moves(game, "e5-e6 b2-b1 e6-e5 b1-b2 e5-e6 b2-b1 e6-e5");
  return game;
}

TEST(Searcher, TakesARepetitionThatWinsOrSavesTheGame) {
  const SearchReport won =
      Searcher({}, 1).search(one_move_from_repeating("repetition-defenders-lose"), {.depth = 6});
  EXPECT_EQ(won.best_move(), move_of("b1-b2"));
  EXPECT_EQ(won.score(), win_in(1));
  const SearchReport saved =
      Searcher({}, 1).search(one_move_from_repeating("repetition-draw"), {.depth = 6});
  EXPECT_EQ(saved.best_move(), move_of("b1-b2"));
  EXPECT_EQ(saved.score(), kDrawScore);
  const SearchReport barred =
      Searcher({}, 1).search(one_move_from_repeating("repetition-vary"), {.depth = 6});
  EXPECT_NE(barred.best_move(), move_of("b1-b2"));
}

TEST(Searcher, SeesTheMoveLimitComing) {
  RuleSet rules = one_move_from_repeating("repetition-draw").rule_set();
  rules.move_limit = 1;
  EXPECT_EQ(Searcher({}, 1).search(must(Game::start(rules)), {.depth = 5}).score(), kDrawScore);
}

TEST(Bench, CountsTheSameNodesEachTime) {
  const std::uint64_t nodes = run_bench({}, 4).nodes;
  EXPECT_GT(nodes, 1000U);
  EXPECT_EQ(run_bench({}, 4).nodes, nodes);
}

TEST(TranspositionTable, KeepsMovesAndCountsWinsFromTheRoot) {
  TranspositionTable table(1);
  Hash hash = 0x1234'5678'9ABC'DEF0;
  for (const Move move :
       {move_of("s19-s1"), move_of("a19-s19"), move_of("a1-a2"), Move::pass(), kNoMove}) {
    table.store(++hash, 3, {move, win_in(10), 5, Bound::Lower});
    const TableEntry entry = table.probe(hash, 1);
    EXPECT_EQ(entry.move, move);
    EXPECT_EQ(entry.score, win_in(8));
    EXPECT_EQ(entry.depth, 5);
    EXPECT_EQ(entry.bound, Bound::Lower);
  }
  EXPECT_EQ(table.probe(hash + 1, 0).bound, Bound::None);
}

TEST(Clock, AShareNeverReachesWhatIsLeft) {
  for (const std::int64_t left : {5, 30, 1000, 600'000}) {
    const SearchLimits limits =
        within_clock({}, {.remaining_milliseconds = left, .increment_milliseconds = 10'000});
    EXPECT_GE(limits.soft_milliseconds, 1);
    EXPECT_LE(limits.soft_milliseconds, limits.milliseconds);
    EXPECT_LE(limits.milliseconds, left / 2);
  }
}

}  // namespace
}  // namespace tafl
