#include "notation/records/writer.hpp"
#include "reading.hpp"
#include "support/games.hpp"
#include "variants/presets.hpp"

namespace tafl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string kOtgBrandubh = "[rules:brandubh]\n\n";

TEST(Otg, ReadsTagsCommentsAndTimes) {
  const Record record = only_game(sample("annotated.otg")).record;
  EXPECT_EQ(record.tag("attackers"), "Åsa");
  EXPECT_EQ(record.tag("puzzle-mode"), "loose");
  EXPECT_EQ(record.comment, "Two lines,\nand more.");
  EXPECT_EQ(record.result, (Outcome{Winner::Attackers, Reason::Resignation}));
  EXPECT_EQ(record.rules->size(), 7);
  ASSERT_EQ(record.moves.size(), 5);
  EXPECT_EQ(record.moves[1].comment, "(Hint: look at d2.)");
  EXPECT_EQ(record.moves[1].time_left, (TimeLeft{585'000, 30, 3}));
  EXPECT_EQ(record.moves[4].comment, "Takes.\n\nAnd wins.");
}

TEST(Otg, PutsEachVariationWhereItsAddressSays) {
  const Record record = only_game(sample("annotated.otg")).record;
  const MoveLine& side_line = record.moves[1].variations.at(0);
  ASSERT_EQ(side_line.size(), 3);
  EXPECT_EQ(side_line[0].move, move_of("d3-e3"));
  EXPECT_EQ(side_line[0].comment, "Safer.");
  EXPECT_EQ(side_line[1].variations.at(0).at(0).move, move_of("d1-d2"));
  EXPECT_EQ(side_line[2].variations.at(0).at(0).move, move_of("d4-d2"));
  EXPECT_EQ(record.moves[2].variations.at(0).at(0).move, move_of("b4-b2"));
}

TEST(Otg, ReadsNestedAddressesAsSpecifiedAndAsOpenTaflWritesThem) {
  const std::string game = kOtgBrandubh + "1. d2-c2\n1a.1.1a. d2-e2 d3-c3\n";
  EXPECT_EQ(only_game(game + "1a.1.1b.1.1a ..... d3-b3\n").record,
            only_game(game + "1a.1.1a.1.1a. ..... d3-b3\n").record);
}

TEST(Otg, ANumberStartsAComment) {
  const Record record = only_game(kOtgBrandubh + "1. d2-c2 d3-d2\n[3 men are safe|120]").record;
  EXPECT_EQ(record.moves[0].comment, "3 men are safe");
  EXPECT_EQ(record.moves[0].time_left, std::nullopt);
  EXPECT_EQ(record.moves[1].time_left, TimeLeft{120'000});
}

TEST(Otg, ThePositionTagReplacesTheStart) {
  const LoadedGame loaded =
      only_game(kOtgBrandubh + "[position:/5/1K3/5/3t1/5/]\n1. Kb2-b1 d4-d3 2. Kb1-a1--");
  EXPECT_EQ(loaded.game.outcome(), (Outcome{Winner::Defenders, Reason::KingEscaped}));
}

TEST(Otg, TheOpponentsMoveEndsABerserkRun) {
  const LoadedGame loaded = only_game(sample("berserk.otg"));
  EXPECT_TRUE(loaded.game.moves().at(2).move.is_pass());
  EXPECT_THAT(otg_text(loaded.record),
              HasSubstr("\n1. c1-c3xb3 c3=c5xd5 Nf6^f4xf5\n[||The attacker"));

  Game game = loaded.game;
  while (game.ply() > 3) game.undo();
  EXPECT_EQ(only_game(otg_text(record_of(game))).game.turn(), Side::Defenders);
}

TEST(Otg, ASavedMatchOfVersion1StillLoadsAndIsWrittenTheSame) {
  const std::string saved = sample("saved-match-1.otg");
  const auto games = must(read_games(saved));
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0].game.rule_set().king.strength, KingStrength::Weak);
  EXPECT_EQ(must(game_of(games[0].record)).outcome(),
            (Outcome{Winner::Attackers, Reason::Resignation}));
  EXPECT_FALSE(must(game_of(games[1].record)).is_over());
  EXPECT_EQ(otg_text(games[0].record) + otg_text(games[1].record), saved);
}

TEST(Otg, ReportsEachFaultAndGoesOn) {
  EXPECT_THAT(
      readings("[rules:dim:7]\n1. d2-c2\n"
               "[rules:brandy]\n1. d2-c2\n"
               "[rules:brandubh]\n1. d2-c2 d3-d2\n[open\n2. f4-f2\n[|]\n"
               "[rules:brandubh]\n1. d2-c2\n7a.1.1a. d2-e2\n"
               "[rules:brandubh]\n1. d2-c2 d3-d2\n1b.1.1a. ..... d3-d1\n"
               "[tafl-format:2]\n"
               "[tafl-format:1]\n[rules:brandubh]\n1. d2-c2 ---\n"),
      ElementsAre(StartsWith("game 1, line 1: "),
                  "game 2, line 3: unknown rules 'brandy'; did you mean 'brandubh'?",
                  "game 3, line 7: a tag or a comment is not closed: ']' is missing",
                  "game 4, line 12 (7a.1.): the variation branches off a move that is not there",
                  StartsWith("game 5, line 15, move 2 (d3-d1): "),
                  StartsWith("game 6, line 16: the game was saved in format 2"),
                  "d2-c2 defenders resigned"));
}

TEST(Otg, WritesNothingThatOpenTaflWouldMisread) {
  Game game = game_from("/7/7/7/4K2/t6/1tttttt/tTTTTT1/", Side::Attackers, {"shieldwall", "5"});
  play_moves(game, "g6-g7");
  Record record = record_of(game);
  record.set_tag("event", "Round 1. [Final]");
  record.set_tag("time-control", "blitz");
  record.moves[0].comment = "5 fall | at once";
  const std::string text = otg_text(record);
  EXPECT_THAT(text, HasSubstr("[event:Round 1&#46; &#91;Final&#93;]\n[time-control-text:blitz]"));
  EXPECT_THAT(text, testing::ContainsRegex("g6-g7x.7/.7/.7/.7\n.&#53; fall &#124; at once"));
  EXPECT_EQ(game.moves()[0].captured_soldiers().size(), 5);
  EXPECT_THAT(only_game(text).warnings, testing::IsEmpty());
}

}  // namespace
}  // namespace tafl::test
