#include "reading.hpp"
#include "support/games.hpp"

namespace tafl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kFiveMoves = "h1-h3 g5-g2 e1-e3 f8-c8 e3-g3xg2";

TEST(PastedText, ReadsEverySpellingOfAList) {
  for (const std::string_view text : {
           "h1-h3 g5-g2 e1-e3 f8-c8 e3-g3",
           "h1h3\ng5g2\ne1e3\nf8c8\ne3g3\n",
           "H1 H3, G5 G2, E1 E3, F8 C8, E3 G3",
           "h1-h3 g5-g2\n\n\ne1-e3 f8-c8\n\n\ne3-g3xg2xg2\n",
           "h1-h3 g5-g2 e1-e3\nf8-c8 e3-g3\n",
           "1.h1–h3\u00A0g5 — g2 2.\u2009e1−e3 f8‑c8 3. e3→g3×g2",
           "1. H1-H3 G5-G2; 2. E1-E3 F8-C8; 3. E3-G3xG2+",
           "1) h1-h3 g5-g2 2) e1-e3 f8-c8 3) e3-g3",
           "1. h1-h3\n1... g5-g2\n2. e1-e3\n2... f8-c8\n3. e3-g3",
           "1.\nh1-h3\ng5-g2\n2\ne1-e3\nf8-c8\n3.\ne3-g3\n",
           "Move\tBlack\tWhite\n1\th1h3\tg5g2\n2\te1e3\tf8c8\n3\te3g3xg2\t\n",
           "```\n| 1 | h1-h3 | g5-g2 |\n|---|---|---|\n| 2 | e1-e3 | f8-c8 |\n| 3 | e3-g3 | |\n```",
           "> **1. h1-h3 g5-g2**\n> 2. e1-e3 f8-c8\n> 3. e3-g3 \U0001F642",
           "2. Club night, 2026-01-05\n====\n\n1. h1-h3 g5-g2 2. e1-e3 f8-c8 3. e3-g3",
           "look at this 1. h1-h3 g5-g2 2. e1-e3 (10 s) f8-c8 3. e3-g3",
           "[10:32] Ann: h1-h3\n[10:33] Bob: g5-g2\n<ann> e1-e3\nBob: f8-c8\nAnn: e3-g3\n",
           "# not d1-d3\nh1-h3 g5-g2 # nor d1-d2\ne1-e3 f8-c8 e3-g3",
           R"(["h1-h3", "g5-g2", "e1-e3", "f8-c8", "e3-g3"])",
           "\x1B[32mh1-h3\x1B[0m g5-g2 e1-e3 f8-c8 e3-g3\x1A",
       }) {
    EXPECT_THAT(readings(text), ElementsAre(kFiveMoves)) << text;
  }
}

TEST(PastedText, ReadsHowTheGameEnded) {
  const Outcome attackers_resigned{Winner::Defenders, Reason::Resignation};
  for (const auto& [ending, result] : std::vector<std::pair<std::string, Outcome>>{
           {" 2. resigned", attackers_resigned},
           {"\n2\tresigned\nWhite won.", attackers_resigned},
           {"; 2. resigns.", attackers_resigned},
           {" (resigned).", attackers_resigned},
           {" 2. ---", attackers_resigned},
           {"\nWhite resigned", {Winner::Attackers, Reason::Resignation}},
           {"\nWhite won on time.", {Winner::Defenders, Reason::Timeout}},
           {" timeout", {Winner::Defenders, Reason::Timeout}},
           {"\n\nBlack won.", {Winner::Attackers}},
           {" 1-0", {Winner::Defenders}},
           {" ½–½", {Winner::Draw}},
           {"\nDraw agreed", {Winner::Draw, Reason::Agreement}},
           {" *", {}},
       }) {
    const LoadedGame loaded = only_game("1. h1-h3 g5-g2" + ending);
    EXPECT_EQ(loaded.record.result, result) << ending;
    EXPECT_EQ(loaded.game.ply(), 2) << ending;
    EXPECT_FALSE(loaded.game.is_over()) << ending;
    EXPECT_THAT(loaded.warnings, testing::IsEmpty()) << ending;
  }
}

TEST(PastedText, TheKingsCaptureMayBeWritten) {
  const RuleSet rules = game_from("/5/tK3/5/2t2/3T1/", Side::Attackers, {"weak-king"}).rule_set();
  for (const char* text : {"1. C4-C2xB2++", "1. c4-c2xKb2", "1. c4-c2++"}) {
    const LoadedGame loaded = only_game(text, {.rules = rules});
    EXPECT_EQ(loaded.game.outcome().reason, Reason::KingCaptured);
    EXPECT_THAT(loaded.warnings, testing::IsEmpty());
  }
}

TEST(PastedText, KeepsTheTitleAndThePlayers) {
  const auto games = *read_games(sample("pasted.txt"), with_presets());
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0].record.comment, "Friendly game, Tuesday");
  EXPECT_THAT(games[0].record.tags, ElementsAre(Tag{"attackers", "Åsa"}, Tag{"defenders", "Zoë"}));
  EXPECT_EQ(games[1].game.rule_set().name, "brandubh");
}

TEST(PastedText, TellsGamesApart) {
  const auto both = ElementsAre("h1-h3 g5-g2 e1-e3", "d1-d3 f8-i8 k4-i4");
  EXPECT_THAT(readings("h1-h3 g5-g2 e1-e3\nd1-d3 f8-i8 k4-i4"), both);
  EXPECT_THAT(readings("h1-h3\ng5-g2\ne1-e3\n\nd1-d3\nf8-i8\nk4-i4"), both);
  EXPECT_THAT(readings("h1-h3 g5-g2 e1-e3 * d1-d3 f8-i8 k4-i4"), both);
  EXPECT_THAT(readings("1. h1-h3 g5-g2\n2. e1-e3\n\nRematch\n1. d1-d3 f8-i8\n2. k4-i4"), both);
}

TEST(PastedText, DoesNotCutAFaultyGameIntoOpenings) {
  EXPECT_THAT(readings("h1-h3 g5-g2\nh1-h2 f8-c8\ne1-e3 h6-h9"),
              ElementsAre(StartsWith("game 1, line 2, move 3 (h1-h2): there is no piece on h1")));
}

TEST(PastedText, ReportsAGarbledMoveWhereverItStands) {
  for (const std::string garbled :
       {"banana", "e1-z3", "e1-e33", "e1", "e1-", "???", "el-e3", "e1-e3-e5"}) {
    for (const std::string joint : {" ", "\n", "\n\n"}) {
      for (const std::string& after : {std::string(), joint + "f8-c8"}) {
        std::string text = "h1-h3";
        text.append(joint).append("g5-g2").append(joint).append(garbled).append(after);
        EXPECT_THAT(readings(text),
                    ElementsAre(HasSubstr("move 3 (" + garbled + "): this is not a move")))
            << text;
      }
    }
  }
}

TEST(PastedText, WarnsOfChatBetweenMoves) {
  EXPECT_THAT(readings("h1-h3\nBob: hmm, I expected d1-d3 there\ng5-g2 your turn"),
              ElementsAre("h1-h3 g5-g2", StartsWith("warning: game 1, line 2 (Bob: hmm"),
                          "warning: game 1, line 3 (your turn): this was read as a comment"));
  EXPECT_THAT(readings("2. h1-h3"), ElementsAre("h1-h3", HasSubstr("has the number 2")));
}

TEST(PastedText, OneBadGameDoesNotStopTheOthers) {
  EXPECT_THAT(
      readings("h1-h3 g5-g2 e1-e3\nh1-h3 f8-i8 k4-a4\nh1-h3 oops e1-e3\nd1-d3 f8-i8 k4-i4"),
      ElementsAre("h1-h3 g5-g2 e1-e3", StartsWith("game 2, line 2, move 3 (k4-a4): blocked at f4"),
                  StartsWith("game 3, line 3, move 2 (oops)"), "d1-d3 f8-i8 k4-i4"));
}

}  // namespace
}  // namespace tafl::test
