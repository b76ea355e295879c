#include <gmock/gmock.h>

#include <map>
#include <set>

#include "notation/records/reader.hpp"
#include "notation/records/writer.hpp"
#include "rules/random.hpp"
#include "rules/rules_key.hpp"
#include "study/lines.hpp"
#include "study/position_key.hpp"
#include "study/puzzles/attempt.hpp"
#include "study/puzzles/miner.hpp"
#include "study/stored_lines.hpp"
#include "support/games.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "variants/presets.hpp"

namespace tafl {
namespace {

using testing::Contains;
using testing::HasSubstr;

const std::vector<Puzzle>& shipped_puzzles() {
  static const std::vector<Puzzle> puzzles = [] {
    std::vector<Puzzle> read;
    for (const std::string& line :
         test::lines_of(test::file_text(test::source_path("data/puzzles.jsonl")))) {
      read.push_back(test::must(parse_puzzle_json(line)));
    }
    return read;
  }();
  return puzzles;
}

/// Checks each step by asking about every legal move, which is not how the miner asks.
void expect_one_winning_move_at_each_step(const Puzzle& puzzle) {
  Prover prover;
  Game game = puzzle.start();
  int plies_left = static_cast<int>(puzzle.record.moves.size());
  for (const Move step : puzzle.solution()) {
    --plies_left;
    for (const Move move : game.turn() == puzzle.solver() ? game.legal_moves() : MoveList{}) {
      EXPECT_EQ(prover.wins_within(after_line(game, {&move, 1}), puzzle.solver(), plies_left),
                move == step)
          << json_text(puzzle);
    }
    game.play(step);
  }
}

Puzzle puzzle_of(Game game, const std::string& solution) {
  test::play_moves(game, solution);
  return classified(record_of(game));
}

Game open_door() {
  return test::game_from("/2t1t2/3t3/3T3/3K1tt/2tT3/3t3/2t1t2/", Side::Defenders);
}

TEST(ShippedPuzzles, AreManyVariedAndAllDifferent) {
  std::set<Hash> keys;
  std::set<Theme> themes;
  std::set<Grade> grades;
  std::map<std::pair<std::string, Side>, int> counts;
  for (const Puzzle& puzzle : shipped_puzzles()) {
    const Game start = puzzle.start();
    EXPECT_TRUE(keys.insert(position_key(start)).second) << json_text(puzzle);
    EXPECT_EQ(after_line(start, puzzle.solution()).outcome().winner, win_for(puzzle.solver()));
    RuleSet placed = find_preset(start.rule_set().name)->rules;
    placed.start = start.rule_set().start;
    EXPECT_EQ(RulesKey(start.rule_set()), RulesKey(placed));
    themes.insert(puzzle.themes.begin(), puzzle.themes.end());
    grades.insert(puzzle.grade);
    ++counts[{start.rule_set().name, puzzle.solver()}];
  }
  EXPECT_GE(keys.size(), 300U);
  EXPECT_EQ(grades.size(), 3U);
  EXPECT_THAT(themes, testing::IsSupersetOf({Theme::DoubleThreat, Theme::Shieldwall, Theme::Fort,
                                             Theme::Ring, Theme::Zugzwang}));
  for (const char* name : {"classic", "copenhagen", "tablut", "brandubh"}) {
    for (const Side side : kSides) EXPECT_GE((counts[{name, side}]), 10) << name;
  }
}

TEST(ShippedPuzzles, ASeededSampleIsProvedAgain) {
  Random random(1732);
  for (int count = 0; count < 24; ++count) {
    const Puzzle& puzzle = shipped_puzzles()[random.below(std::ssize(shipped_puzzles()))];
    expect_one_winning_move_at_each_step(puzzle);
    const Puzzle again = classified(puzzle.record);
    EXPECT_EQ(again.themes, puzzle.themes);
    EXPECT_EQ(again.grade, puzzle.grade);
  }
}

TEST(Miner, FindsSoundPuzzlesUnderOtherRules) {
  for (const char* name : {"magpie", "ashton", "ard-ri"}) {
    PuzzleMiner miner(NetLibrary{}, {.longest_plies = 5});
    std::vector<Puzzle> found;
    for (int number = 0; number < 200 && found.empty(); ++number)
      found = miner.mine_ending(miner.play_game(find_preset(name)->rules, 1, number));
    ASSERT_FALSE(found.empty()) << name;
    expect_one_winning_move_at_each_step(found.front());
  }
}

TEST(Miner, RefusesAPositionWithTwoWins) {
  Prover prover;
  EXPECT_EQ(sole_solution(open_door(), 3, prover).size(), 3U);
  EXPECT_TRUE(
      sole_solution(test::game_from("/7/1t5/7/3K3/7/5t1/7/", Side::Defenders), 3, prover).empty());
}

TEST(Sieve, RefusesAMirrorImage) {
  const Puzzle puzzle = puzzle_of(open_door(), "d4-a4 c5-a5 a4-a1");
  EXPECT_THAT(puzzle.themes, Contains(Theme::DoubleThreat));
  PuzzleSieve sieve;
  EXPECT_TRUE(sieve.admit(puzzle));
  EXPECT_FALSE(sieve.admit(
      puzzle_of(test::game_from("/2t1t2/3t3/3T3/tt1K3/3Tt2/3t3/2t1t2/", Side::Defenders),
                "d4-g4 e5-g5 g4-g1")));
}

TEST(Attempt, AcceptsAnyWinAsFastAndRefutesTheRest) {
  Searcher searcher({}, 1);
  const Game start = open_door();
  const std::vector<Move> solution = puzzle_of(start, "d4-a4 c5-a5 a4-a1").solution();
  const Move wrong = test::move_of("d3-a3");
  const Attempt refuted = judge_attempt(start, solution, wrong, searcher);
  EXPECT_NE(refuted.verdict, Attempt::Verdict::Right);
  const std::array held{wrong, refuted.line.at(0)};
  EXPECT_FALSE(Prover().wins_within(after_line(start, held), Side::Defenders, 1));

  const Game open = test::game_from("/7/1t5/7/3K3/7/5t1/7/", Side::Defenders);
  const Attempt other = judge_attempt(open, puzzle_of(open, "d4-a4 b2-a2 a4-a7").solution(),
                                      test::move_of("d4-g4"), searcher);
  EXPECT_EQ(other.verdict, Attempt::Verdict::Right);
  EXPECT_EQ(other.line.size(), 2U);
}

TEST(PuzzleRecords, BeginAtOpenTaflsStartTag) {
  const Record record =
      test::must(
          read_games(
              "[puzzle-mode:loose]\n[puzzle-start:1a]\n"
              "[rules:dim:7 atkf:y start:/2t1t2/3t3/3T3/2tK1tt/3T3/3t3/2t1t2/]\n\n"
              "1. c4-c5 Kd4-a4\n[Win in two. (Hint: look west.)|]\n\n2. c5-a5 Ka4-a1\n[|]\n"))
          .front()
          .record;
  const Puzzle puzzle = test::must(puzzle_from_record(record));
  EXPECT_EQ(puzzle.solver(), Side::Defenders);
  EXPECT_EQ(line_text(puzzle.solution()), "d4-a4 c5-a5 a4-a1");
  EXPECT_EQ(split_hint(puzzle.record.comment).text, "Win in two.");
  EXPECT_EQ(split_hint(puzzle.record.comment).hint, "look west.");

  Record untagged = record;
  untagged.set_tag("puzzle-start", "");
  EXPECT_EQ(test::must(puzzle_from_record(untagged)).solution(), puzzle.solution());

  Record beyond = record;
  beyond.set_tag("puzzle-start", "9a");
  EXPECT_THAT(puzzle_from_record(beyond).error().message, HasSubstr("'9a'"));
}

TEST(PuzzleRecords, ReadBackAsWritten) {
  const Puzzle& puzzle = shipped_puzzles().front();
  const Record read = test::must(read_games(otg_text(puzzle_record(puzzle)))).front().record;
  EXPECT_EQ(json_text(test::must(puzzle_from_record(read))), json_text(puzzle));
}

TEST(PuzzleRecords, APositionAloneIsSolved) {
  EXPECT_EQ(test::must(puzzle_from_record(record_of(open_door()))).length(), 2);
}

}  // namespace
}  // namespace tafl
