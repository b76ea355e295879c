#include "checker/certificate.hpp"

#include <gmock/gmock.h>

#include "support/games.hpp"

namespace tafl::test {
namespace {

using testing::HasSubstr;

/// Nothing if the lines show that result, or else why not.
std::string complaint(const Game& game, Winner result, const std::vector<std::string>& lines) {
  CertificateChecker checker(game.shared_rules(), result);
  for (const std::string& line : lines) {
    if (const auto read = checker.read_line(line); !read) return read.error().message;
  }
  const auto used = checker.check([](std::uint64_t) {});
  return used ? "" : used.error().message;
}

TEST(Checker, PassesAWinOnlyWithALegalWinningMove) {
  const Game game = game_from("/5/3t1/2K2/5/5/", Side::Defenders);
  EXPECT_EQ(complaint(game, Winner::Defenders, {"d /5/3t1/2K2/5/5/ c3-a3"}), "");
  EXPECT_EQ(complaint(game, Winner::Defenders, {"d /5/1t3/2K2/5/5/ c3-e3"}), "")
      << "a mirror image";
  EXPECT_THAT(complaint(game, Winner::Defenders, {}), HasSubstr("has no move in /5/3t1/2K2/5/5/"));
  EXPECT_THAT(complaint(game, Winner::Defenders, {"a /5/3t1/2K2/5/5/ c3-a3"}),
              HasSubstr("has no move"));
  EXPECT_THAT(complaint(game, Winner::Defenders, {"d /5/3t1/2K2/5/5/ c3-a1"}),
              HasSubstr("illegal"));
  EXPECT_THAT(complaint(game, Winner::Defenders, {"d /5/3t1/2K2/5/5/ d2-d1"}),
              HasSubstr("illegal"));
  EXPECT_THAT(complaint(game, Winner::Defenders, {"d /5/3t1/2K2/5/5/ pass"}), HasSubstr("illegal"));
  EXPECT_THAT(complaint(game, Winner::Defenders, {"d /5/3t1/2K2/5/5/ c3-c4"}),
              HasSubstr("has no move"));
}

TEST(Checker, RefusesAStrategyThatLoses) {
  const Game game = game_from("/1Kt2/1t3/5/3t1/5/", Side::Attackers);
  EXPECT_THAT(complaint(game, Winner::Attackers, {"a /1Kt2/1t3/5/3t1/5/ d4-d3"}),
              HasSubstr("has lost"));
}

/// Each side has a corridor of two squares, so that all it can do is go to and fro.
class ToAndFro : public testing::Test {
 protected:
  static Game under(RepetitionRule rule) {
    RuleSet rules = game_from("/5/1K3/5/1t3/5/", Side::Defenders).rule_set();
    const SquareSet corridors{{1, 1}, {2, 1}, {1, 3}, {2, 3}};
    rules.defender_camps = {
        .squares = SquareSet::whole_board(5) - corridors, .may_stop = {}, .may_cross = {}};
    rules.repetition.rule = rule;
    return must(Game::start(rules));
  }

  std::vector<std::string> lines_{"d /5/1K3/5/1t3/5/ b2-c2", "a /5/2K2/5/1t3/5/ b4-c4",
                                  "d /5/2K2/5/2t2/5/ c2-b2", "a /5/1K3/5/2t2/5/ c4-b4"};
};

TEST_F(ToAndFro, IsADrawAndNobodysWin) {
  for (const RepetitionRule rule : {RepetitionRule::Ignore, RepetitionRule::Draw}) {
    EXPECT_EQ(complaint(under(rule), Winner::Draw, lines_), "");
    EXPECT_THAT(complaint(under(rule), Winner::Attackers, lines_), HasSubstr("circle"));
    EXPECT_THAT(complaint(under(rule), Winner::Defenders, lines_), HasSubstr("circle"));
  }
  lines_.pop_back();
  EXPECT_THAT(complaint(under(RepetitionRule::Draw), Winner::Draw, lines_),
              HasSubstr("has no move"));
}

TEST_F(ToAndFro, IsTheAttackersWinWhereRepetitionLosesForTheDefenders) {
  const Game game = under(RepetitionRule::DefendersLose);
  EXPECT_EQ(complaint(game, Winner::Attackers, lines_), "");
  EXPECT_THAT(complaint(game, Winner::Defenders, lines_), HasSubstr("circle"));
  EXPECT_THAT(complaint(game, Winner::Draw, lines_), HasSubstr("no strategy can show"));
}

TEST_F(ToAndFro, ShowsNothingUnderTheOtherRules) {
  using enum RepetitionRule;
  for (const RepetitionRule rule : {Vary, MoverLoses, MoverWins, DefendersVary}) {
    for (const Winner result : {Winner::Attackers, Winner::Defenders, Winner::Draw})
      EXPECT_NE(complaint(under(rule), result, lines_), "");
  }
}

TEST(Checker, ClaimsNothingUnderAMoveLimit) {
  RuleSet rules = game_from("/5/3t1/2K2/5/5/", Side::Defenders).rule_set();
  rules.move_limit = 1;
  EXPECT_THAT(complaint(must(Game::start(rules)), Winner::Defenders, {"d /5/3t1/2K2/5/5/ c3-a3"}),
              HasSubstr("no strategy can show"));
}

TEST(Checker, SaysWhatIsWrongWithALine) {
  const Game game = game_from("/5/3t1/2K2/5/5/", Side::Defenders);
  for (const auto& [line, why] : std::vector<std::pair<std::string, std::string>>{
           {"x /5/3t1/2K2/5/5/ c3-a3", "a or d"},
           {"d /5/3t1/2K2/5/ c3-a3", "4 ranks"},
           {"d /7/7/7/3K3/7/7/7/ c3-a3", "not that of the rules"},
           {"d /5/3t1/2K2/5/5/", "followed by a move"},
           {"d /5/3t1/2K2/5/5/ c3-s3", "followed by a move"},
           {"d /5/3t1/2K2/5/5/ c3-a3 s19", "berserk runner"}}) {
    EXPECT_THAT(complaint(game, Winner::Defenders, {line}), HasSubstr(why));
  }
}

}  // namespace
}  // namespace tafl::test
