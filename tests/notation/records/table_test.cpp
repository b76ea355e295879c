#include "reading.hpp"
#include "support/games.hpp"

namespace tafl::test {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

TEST(Table, ReadsTheArchivesRows) {
  EXPECT_THAT(readings(sample("archive.csv")),
              ElementsAre("h1-h3 g5-g2 e1-e3 f8-c8 e3-g3xg2 defenders lost on time",
                          "d2-c2 d3-d2 f4-f2 e4-e5 f2-e2xd2", "d1-d3 f8-i8 defenders won"));
}

TEST(Table, AHeaderNamesTheTags) {
  const auto games = must(read_games(sample("club.csv"), with_presets()));
  ASSERT_EQ(games.size(), 3);
  EXPECT_THAT(games[0].record.tags,
              ElementsAre(Tag{"date", "2026-01-05"}, Tag{"attackers", "Åsa"},
                          Tag{"defenders", "Ørn, Jr."}, Tag{"note", "first round"}));
  EXPECT_EQ(games[1].record.result.winner, Winner::Draw);
}

TEST(Table, FindsTheMovesInAnyColumnWithAnyDelimiter) {
  for (const std::string_view text : {
           "Black,0,0,h1-h3 g5-g2\nWhite,0,0,d1-d3\n",
           "h1-h3 g5-g2;Black\nd1-d3;White\n",
           "7\th1-h3 g5-g2\tBLACK\n\n\t\t\n8\tD1-D3\twhite\n",
           "Games,,\nsep=,\nWinner,Moves,First\nBlack,h1-h3 g5-g2,h1-h3\nWhite,d1-d3,d1-d3\n",
           "id,moves,record,result\n1,2,h1-h3 g5-g2,0-1\nid,moves,record,result\n2,1,d1-d3,1-0\n",
           "Winner;Züge\nBlack;\"1. h1-h3\ng5-g2;\"\n\"White\"; \"1. d1-d3\"\n",
           "| Moves | Result |\n|---|---|\n| h1-h3 g5-g2 | 1 |\n| d1-d3 | -1 |\n",
           "name,moves,result\nAnn,h1-h3 g5-g2,Black\nBob, Jr.,d1-d3,White\n",
       }) {
    EXPECT_THAT(readings(text), ElementsAre("h1-h3 g5-g2 attackers won", "d1-d3 defenders won"))
        << text;
  }
}

TEST(Table, AColumnMayNameTheRules) {
  const auto games = must(read_games("rules,moves\nfetlar,h1-h3\nArd Ri,d2-c2\n", with_presets()));
  EXPECT_EQ(games.at(0).game.rule_set().name, "fetlar");
  EXPECT_EQ(games.at(1).game.rule_set().name, "ard-ri");
}

TEST(Table, ARowMayHoldAMoveOrATurn) {
  for (const std::string& text : std::vector<std::string>{
           sample("move-a-row.csv"),
           "1,1,h1-h3\n1,2,g5-g2\n1,3,e1-e3\n2,1,d1-d3\n2,2,f8-i8\n",
           "game_id;move\na;h1-h3\na;g5-g2\na;e1-e3\nb;d1-d3\nb;f8-i8\n",
           "Game,Turn,Attackers,Defenders\n1,1,h1-h3,g5-g2\n,2,e1-e3,\n2,1,d1-d3,f8-i8\n",
           "Game\tTurn\tMoves\n7\t1\th1-h3 g5-g2\n7\t2\te1-e3\n8\t1\td1-d3 f8-i8\n",
           "Move,From,To\n1,h1,h3\n2,g5,g2\n3,e1,e3\n1,d1,d3\n2,f8,i8\n",
           ("Ply,Side,Move,Seconds\n1,Black,h1-h3,4\n2,White,g5-g2,9\n3,Black,e1-e3,1\n"
            "1,Black,d1-d3,3\n2,White,f8-i8,2\n"),
           ("| Game | Ply | Move |\n|--|--|--|\n| 1 | 1 | h1-h3 |\n| 1 | 2 | g5-g2 |\n"
            "| 1 | 3 | e1-e3 |\n| 2 | 1 | d1-d3 |\n| 2 | 2 | f8-i8 |\n"),
       }) {
    EXPECT_THAT(readings(text), ElementsAre("h1-h3 g5-g2 e1-e3", "d1-d3 f8-i8")) << text;
  }
}

TEST(Table, TheOtherCellsOfAMovesRowAreKept) {
  const Record record =
      only_game(
          "Game,Ply,Side,Move,Comment,Black,Rules\n1,1,Black,h1-h3,usual,Ann,Fetlar\n"
          "1,2,Black,resigns,,Ann,Fetlar\n")
          .record;
  EXPECT_EQ(record.moves.at(0).comment, "usual");
  EXPECT_EQ(record.tag("attackers"), "Ann");
  EXPECT_EQ(record.rules->set().name, "fetlar");
  EXPECT_EQ(record.result, (Outcome{Winner::Defenders, Reason::Resignation}));
}

TEST(Table, NoMoveIsLostToAMissingRowOrAStrayComma) {
  EXPECT_THAT(readings("Game,Ply,Move\n1,1,h1-h3\n1,4,f8-i8\n2,1,d1-d3\n"),
              ElementsAre(testing::HasSubstr("row 4 of a game comes where row 2 is due"), "d1-d3"));
  EXPECT_THAT(
      readings("Name,Moves\nAnn,h1-h3 g5-g2, e1-e3 f8-c8\nBob,d1-d3 f8-i8 k4-i4\nCy,d1-d3\n"),
      testing::Contains(testing::HasSubstr("the moves run over several cells")));
}

TEST(Table, ReportsEachFaultAndGoesOn) {
  EXPECT_THAT(readings("timeout,0,0,\n"
                       "h1-h3 two words,0,0,Black\n"
                       "xx yy,0,0,White\n"
                       "h1-h3 g5-g2,0,0,\"Draw\n"
                       "h1-h3 g5-g2,0,0,Draw\n"
                       ",0,0,Black\n"
                       "h1-h3 g5-g2 e1-e3,0,0,Ongoing\n"),
              ElementsAre("no moves;", StartsWith("game 2, line 2, move 2 (two): "),
                          StartsWith("game 3, line 3, move 1 (xx): "),
                          "game 4, line 4: a quoted cell is not closed", "h1-h3 g5-g2 draw",
                          "no moves; attackers won", "h1-h3 g5-g2 e1-e3"));
}

}  // namespace
}  // namespace tafl::test
