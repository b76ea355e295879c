#include "reading.hpp"
#include "support/games.hpp"

namespace tafl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(OtherPrograms, HnefataflOrgsExportsAreReadUnderItsRules) {
  EXPECT_THAT(readings(sample("org-7x7.pgn")), ElementsAre("d3-c3 d2-c2 e4-e2 d1-d2"));
  EXPECT_EQ(only_game(sample("org-7x7.pgn")).game.rule_set().start.turn, Side::Defenders);
  EXPECT_THAT(readings(sample("org-game.json")), ElementsAre("h1-h3 g5-g2 h3-h2xg2"));
  const LoadedGame loaded = only_game(sample("org-game.json"));
  EXPECT_EQ(loaded.rules_source, RulesSource::Record);
  EXPECT_THAT(loaded.game.rule_set().name, HasSubstr("org"));
  EXPECT_EQ(loaded.record.tag("defenders"), "b");
}

TEST(OtherPrograms, JsonMayHaveSeveralGamesOnAnyLines) {
  const auto games = must(read_games(R"([{"dim": 11, "attackers": "a}\"\u001b",
    "start": "/3AAAAA3/5A5/11/A4D4A/A3DDD3A/AA1DDKDD1AA/A3DDD3A/A4D4A/11/5A5/3AAAAA3/",
    "time_control": {"main_time_seconds": 900, "increment_length": 10},
    "moves": "h1-h3 ---", "messages": [{"username": "a", "content": "good game"}]},
    {"moves": ["d1-d3", "f4-c4"]}])",
                                     with_presets()));
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0].record.tag("attackers"), "a}\"?");
  EXPECT_EQ(games[0].record.tag("time-control"), "900 0/0 10i");
  EXPECT_EQ(games[0].record.comment, "a: good game");
  EXPECT_EQ(games[0].record.result, (Outcome{Winner::Attackers, Reason::Resignation}));
  EXPECT_FALSE(games[0].record.has_open_rules());
  EXPECT_EQ(games[1].game.ply(), 2);
  EXPECT_THAT(readings(R"({"moves": 3} {"moves": "d1-d3",} {"id": 1} {"moves": "d1-d3"} {"moves)"),
              ElementsAre(HasSubstr("must be text"), HasSubstr("not valid JSON"),
                          HasSubstr("no moves"), "d1-d3", HasSubstr("not closed")));
}

TEST(OtherPrograms, TheBolognaRefereesLog) {
  EXPECT_THAT(readings(sample("bologna-log.txt")), ElementsAre("e3-f3 d1-d3"));
  const LoadedGame loaded = only_game(sample("bologna-log.txt"));
  EXPECT_EQ(loaded.game.rule_set().name, "ashton");
  EXPECT_EQ(loaded.record.tag("defenders"), "A");

  const std::string log =
      "mag 16, 2022 4:29:42 PM it.unibo.GameAshtonTablut <init>\nBUONO: Players:\tA\tvs\tB\n"
      "BUONO: Turn: W Pawn from e3 to f3\nBUONO: Stato:\nOOOBBBOOO\n-\nB\n"
      "BUONO: Turn: B Pawn from d1 to z0\nAVVERTENZA: Mossa fuori tabellone\nBUONO: "
      "Stato:\n-\nWW\n";
  EXPECT_THAT(readings(log + sample("bologna-log.txt")),
              ElementsAre("e3-f3 attackers forfeited", HasSubstr("the referee refused this move"),
                          "e3-f3 d1-d3"));
}

TEST(OtherPrograms, CapturesMayBeCounted) {
  EXPECT_THAT(readings(sample("capture-count.tafl")),
              ElementsAre("d2-c2 d3-d2 f4-f2 e4-e5 f2-e2xd2"));
  EXPECT_THAT(readings("h1-h3x2", {.rules = classic_rules()}),
              ElementsAre("h1-h3", HasSubstr("the record has 2 captures, and the rules give 0")));
}

TEST(OtherPrograms, MovesInAnUnknownNotationAreNotTakenForAComment) {
  EXPECT_THAT(readings("[Event \"a\"]\n1. 81-83 75-72"), ElementsAre(HasSubstr("not a move")));
  for (const std::string tag : {"[Event \"a\"]", "[event:a]"}) {
    EXPECT_THAT(readings(tag + "\nhaone hathree"),
                ElementsAre("no moves;", HasSubstr("read as a comment")));
  }
}

}  // namespace
}  // namespace tafl::test
