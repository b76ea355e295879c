#include "notation/records/writer.hpp"
#include "reading.hpp"
#include "support/games.hpp"

namespace tafl::test {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

TEST(Pgn, ReadsTagsCommentsGlyphsTimesAndVariations) {
  const auto games = must(read_games(sample("annotated.pgn"), with_presets()));
  ASSERT_EQ(games.size(), 2);
  const Record& record = games[0].record;
  EXPECT_THAT(record.tags, ElementsAre(Tag{"event", "Club \"night\""}, Tag{"defenders", "Zoë"},
                                       Tag{"attackers", "Åsa"}, Tag{"time-control", "300 0/0 5i"}));
  EXPECT_EQ(record.result.winner, Winner::Attackers);
  EXPECT_EQ(record.comment, "Before the game.");
  ASSERT_EQ(record.moves.size(), 5);
  EXPECT_EQ(record.moves[0].time_left, TimeLeft{298'500});
  EXPECT_EQ(record.moves[0].comment, "Usual.");
  EXPECT_THAT(record.moves[1].glyphs, ElementsAre(Glyph::Dubious));
  EXPECT_EQ(record.moves[1].variations.at(0).at(1).variations.at(0).at(0).comment, "Or this.");
  EXPECT_EQ(record.moves[3].comment, "a remark");
  EXPECT_EQ(games[1].rules_source, RulesSource::Record);
}

TEST(Pgn, ASavedGameOfVersion1StillLoadsAndIsWrittenTheSame) {
  const std::string saved = sample("saved-game-1.pgn");
  const Record record = only_game(saved).record;
  EXPECT_EQ(record, only_game(sample("annotated.otg")).record);
  EXPECT_EQ(pgn_text(record), saved);
}

TEST(Pgn, NeedsNoBlankLineResultOrFinalNewLine) {
  EXPECT_THAT(
      readings("[Event \"a\"]\n1. h1h3 f8i8[Event “b”]\n\n[Event \"c\"]\n1. D1-D3 F8-I8; 2. K4-I4"),
      ElementsAre("h1-h3 f8-i8", "no moves;", "d1-d3 f8-i8 k4-i4"));
}

TEST(Pgn, ReportsEachFaultAndGoesOn) {
  EXPECT_THAT(readings("[Event \"a\"]\n1. h1h3 {open f8i8\n\n"
                       "[Event \"b\"]\n1. h1h3 (1. d1d3\n\n"
                       "[Event \"c\n1. h1h3\n\n"
                       "[Event \"d\"]\n1. h1h3 two words\n\n"
                       "[Event \"e\"]\n1. h1h3 f8i8 (1... f8f7) *\n\n"
                       "[Event \"f\"]\n1. h1h3 0-1"),
              ElementsAre("game 1, line 2: a comment is not closed: '}' is missing",
                          "game 2, line 5: a variation is not closed: ')' is missing",
                          StartsWith("game 3, line 7: a tag is not closed"),
                          StartsWith("game 4, line 11, move 2 (two): this is not a move"),
                          StartsWith("game 5, line 14, move 2 (f8-f7): "), "h1-h3 attackers won"));
}

}  // namespace
}  // namespace tafl::test
