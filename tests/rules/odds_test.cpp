#include "rules/odds.hpp"

#include <gmock/gmock.h>

#include "rules/symmetry.hpp"
#include "support/games.hpp"

namespace tafl {
namespace {

TEST(Odds, MenLeaveEvenlyAndTheOutermostFirst) {
  const auto start = classic_rules().start;
  const auto without = [&](std::string_view odds) {
    return test::must(at_odds(start, test::must(parse_odds(odds))));
  };
  EXPECT_EQ(position_text(without("attackers:8")),
            "/4ttt4/5t5/11/5T5/t3TTT3t/tt1TTKTT1tt/t3TTT3t/5T5/11/5t5/4ttt4/");
  EXPECT_EQ(position_text(without("defenders:4")),
            "/3ttttt3/5t5/11/t9t/t3TTT3t/tt2TKT2tt/t3TTT3t/t9t/11/5t5/3ttttt3/");
  const Symmetry half_turn(Symmetry::kMirrorFiles | Symmetry::kMirrorRanks, start.size);
  for (const char* odds : {"attackers:2", "attackers:6", "defenders:2", "defenders:10"})
    EXPECT_EQ(half_turn(without(odds)), without(odds)) << odds;
  EXPECT_EQ(without("defenders:0"), start);
}

TEST(Odds, ASideKeepsASoldier) {
  EXPECT_THAT(at_odds(classic_rules().start, {Side::Defenders, 12}).error().message,
              testing::HasSubstr("have 12 soldiers"));
  for (const char* text : {"", "4", "attackers", "attackers:-1", "king:1", "attackers:4x"})
    EXPECT_FALSE(parse_odds(text)) << text;
}

}  // namespace

}  // namespace tafl
