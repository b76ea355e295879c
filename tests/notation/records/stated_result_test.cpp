#include "reading.hpp"

namespace tafl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kAttackersWon = "h1-h3 g5-g2 attackers won";
constexpr const char* kDefendersWon = "h1-h3 g5-g2 defenders won";

TEST(StatedResult, TheWinnerIsReadFromAnyWording) {
  for (const std::string wording :
       {"Black", "Black by resignation", "Black on time", "White resigned", "Timeout, Black won",
        "Resignation: attackers win", "attackers_win_resign", "White king captured",
        "White lost to Black", "Winner: Black (resignation)", "0:1", "Ann"}) {
    const LoadedGame loaded =
        only_game("[Result \"" + wording + "\"]\n[White \"Bob\"]\n[Black \"Ann\"]\n1. h1-h3 g5-g2");
    EXPECT_EQ(loaded.record.result.winner, Winner::Attackers) << wording;
    EXPECT_THAT(loaded.warnings, testing::IsEmpty()) << wording;
  }
  EXPECT_EQ(only_game("h1-h3 g5-g2\nResult: White resigned").record.result.winner,
            Winner::Attackers);
}

TEST(StatedResult, WhatIsAmbiguousOrDisagreesIsReported) {
  EXPECT_THAT(readings("[Result \"Black (time)\"]\nh1-h3 g5-g2"),
              ElementsAre(testing::_, HasSubstr("'Black (time)' is ambiguous")));
  EXPECT_THAT(readings("[Attackers \"A\"]\n[Result \"1-0\"]\nh1-h3 g5-g2"),
              ElementsAre(kAttackersWon, HasSubstr("'1-0' is ambiguous")));
  EXPECT_THAT(readings("[White \"A\"]\n[Result \"1-0\"]\nh1-h3 g5-g2 0-1"),
              ElementsAre(kDefendersWon, HasSubstr("'1-0' and '0-1' disagree")));
  EXPECT_THAT(readings("h1-h3 g5-g2 1-0\nBlack won."),
              ElementsAre(kAttackersWon, HasSubstr("disagree")));
}

TEST(StatedResult, WordsOrTheRulesSettleAnAmbiguousScore) {
  EXPECT_THAT(readings(sample("result-reversed.tafl")),
              ElementsAre("d2-c2 d3-d2 f4-f2 defenders resigned"));
  EXPECT_THAT(readings("[Attackers \"A\"]\n[Result \"1-0\"]\n[FEN \"/5/K4/5/3t1/5/\"]\n1. a2-a1",
                       {.rules = classic_rules()}),
              ElementsAre("a2-a1 defenders won"));
}

TEST(StatedResult, AScoreInATableIsReadByItsColumns) {
  EXPECT_THAT(readings(sample("scores.csv")),
              ElementsAre(kAttackersWon, "h1-h3 g5-g2", HasSubstr("'0' is ambiguous")));
  EXPECT_THAT(readings("Defenders,Attackers,Moves,Result\nA,B,h1-h3 g5-g2,1-0\nA,B,h1-h3 g5-g2,1"),
              ElementsAre(kDefendersWon, "h1-h3 g5-g2", HasSubstr("'1' is ambiguous")));
  EXPECT_THAT(readings("Black,White,Moves,Result\nA,B,h1-h3 g5-g2,1-0"),
              ElementsAre(kAttackersWon, HasSubstr("'1-0' is ambiguous")));
}

TEST(StatedResult, InAChatTheSpeakerResigns) {
  EXPECT_THAT(readings(sample("chat-resign.txt")),
              ElementsAre("h1-h3 g5-g2 e1-e3 attackers resigned"));
  EXPECT_THAT(readings("[9:58] <p1> h1-h3\n[9:59] <p2> g5-g2\n[10:01] <p2> resign"),
              ElementsAre("h1-h3 g5-g2 defenders resigned"));
  EXPECT_THAT(readings("White: Ann\n1. h1-h3 g5-g2\nAnn: I resign"),
              ElementsAre("h1-h3 g5-g2 defenders resigned"));
  EXPECT_THAT(readings("1. h1-h3 g5-g2\nAnn: I resign"),
              ElementsAre("h1-h3 g5-g2 attackers resigned", HasSubstr("which side Ann played")));
}

}  // namespace
}  // namespace tafl::test
