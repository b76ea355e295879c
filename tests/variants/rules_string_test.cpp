#include "notation/rules_string.hpp"

#include <gmock/gmock.h>

#include "support/games.hpp"
#include "support/random_rules.hpp"
#include "variants/presets.hpp"

namespace tafl::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kSmallStart = " start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/";

Result<RuleSet> small_rules(const std::string& keys) {
  return parse_rules_string("dim:7 " + keys + std::string(kSmallStart));
}

TEST(RulesString, EveryRuleSetSurvivesTheRoundTrip) {
  Random random(1);
  for (int i = 0; i < 1000; ++i) {
    const RuleSet rules = i % 4 == 0   ? random_house_rules(random)
                          : i % 4 == 1 ? random_exotic_rules(random)
                                       : random_borrowed_rules(random);
    const std::string text = rules_string(rules);
    ASSERT_TRUE(must(parse_rules_string(text)) == rules) << text;
    ASSERT_EQ(text.find_first_of("[]|\"\n"), std::string::npos) << text;

    ASSERT_EQ(saved_rules_string(text), text);

    const std::string plain = opentafl_rules_string(rules);
    ASSERT_EQ(plain.find(" x"), std::string::npos) << plain;
    ASSERT_EQ(opentafl_rules_string(must(parse_rules_string(plain))), plain);
  }
}

TEST(RulesString, StoredStringsKeepTheirMeaning) {
  const auto preset_of = [](const std::string& text) {
    const Variant* const preset = matching_preset(must(parse_rules_string(text)));
    return preset == nullptr ? "none" : preset->rules.name;
  };
  const std::string diamond =
      " start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/";
  EXPECT_EQ(preset_of("dim:11" + diamond), "fetlar");
  EXPECT_EQ(preset_of("dim:11 name:Fetlar atkf:y ks:y nj:n cj:n" + diamond), "fetlar");
  EXPECT_EQ(preset_of("dim:11 surf:n tfr:i corh: cenh: cenhe:" + diamond), "classic");
  EXPECT_EQ(preset_of("dim:11 tfr:w sw:s efe:y xtfr:a" + diamond), "copenhagen");
  EXPECT_EQ(preset_of("dim:7 tfr:w ks:c xtfr:a xks:t" + std::string(kSmallStart)), "brandubh");
  EXPECT_EQ(preset_of("dim:9 esc:e surf:n atkf:n ks:c cor: cenp: cens: cenh:tTK "
                      "afor:d1,e1,f1,e2,a4,i4,a5,b5,h5,i5,a6,i6,e8,d9,e9,f9, aforp:t afors:t "
                      "aforh:tTK aforre: xocc:2 xocs:n xsafe:e1,a5,i5,e9, xaforsep:y "
                      "start:/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/"),
            "ashton");
}

TEST(RulesString, OneThatVersion1SavedKeepsThePresetsReadingOfBerserk) {
  const std::string text = "dim:7 ber:c start:/3c3/7/7/3K3/7/7/7/";
  const RuleSet theirs = must(parse_rules_string(text));
  EXPECT_FALSE(theirs.escape_prolongs_run);
  EXPECT_EQ(theirs.officer_capture, OfficerCapture::AwayFromThrone);
  EXPECT_EQ(opentafl_rules_string(theirs), text);
  const RuleSet saved = must(parse_rules_string(saved_rules_string(text)));
  EXPECT_TRUE(saved.escape_prolongs_run);
  EXPECT_EQ(saved.officer_capture, OfficerCapture::Anywhere);
  EXPECT_EQ(saved_rules_string(text), rules_string(saved));
}

TEST(RulesString, ReadsOldSpellingsAndSeveralLines) {
  const RuleSet rules = must(parse_rules_string(
      "dim:5\r\n name:My_Game ks:n cor:default cen:B2\tstarti:/1t3/5/2K2/5/5/\n"));
  EXPECT_EQ(rules.name, "My Game");
  EXPECT_EQ(rules.king.strength, KingStrength::Weak);
  EXPECT_TRUE(rules.corners.squares == SquareSet::corners(5));
  EXPECT_TRUE(rules.throne.squares == SquareSet{Square(1, 1)});
  EXPECT_EQ(position_text(rules.start), "/5/5/2K2/5/1t3/");
}

TEST(RulesString, ReadsEveryLengthOfSpeedList) {
  const auto speeds = [](const std::string& list) {
    const auto limits = must(small_rules("spd:" + list)).speed_limit;
    return std::array{limits[Piece::Attacker], limits[Piece::Defender], limits[Piece::King]};
  };
  EXPECT_EQ(speeds("-1"), (std::array{0, 0, 0}));
  EXPECT_EQ(speeds("4"), (std::array{4, 4, 4}));
  EXPECT_EQ(speeds("3,4,"), (std::array{3, 4, 4}));
  EXPECT_EQ(speeds("1,2,3,4,5,6,7,8"), (std::array{1, 5, 8}));
  EXPECT_EQ(speeds("1,2,3,4,5,6,7,8,9,10"), (std::array{1, 6, 9}));
  EXPECT_EQ(speeds("1,2,3,4,5,6,7,8,9,10,11,12,"), (std::array{1, 7, 10}));
}

TEST(RulesString, RepetitionIsScoredAsOpenTaflScoresIt) {
  Game game = must(Game::start(must(small_rules("tfr:w"))));
  play_moves(game, "d1-c1 d3-c3 c1-d1 c3-d3 d1-c1 d3-c3 c1-d1 c3-d3");
  EXPECT_EQ(game.outcome(), (Outcome{Winner::Attackers, Reason::Repetition}));
}

TEST(RulesString, WritesTheKeysThatOpenTaflWouldMisreadIfAbsent) {
  const std::string text = opentafl_rules_string(must(small_rules("aforre: dfor:d3 spd:3,4")));
  for (const char* part : {" cenre:t", " corre:t", " dforre:t", " dforp:T", " spd:3,3,3,3,3,3,4"}) {
    EXPECT_THAT(text, HasSubstr(part));
  }
}

TEST(RulesString, NamesEachFault) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"kss:w", "unknown rules string key 'kss'; did you mean 'ks'?"},
      {"ks:q", "has ks:q, which is not valid: choose from s, m, c, w, y, n"},
      {"ks", "ks has no colon"},
      {"ks:w ks:s", "has ks: twice"},
      {"cen:h8,", "h8 is off the board"},
      {"cen:middle", "write squares"},
      {"cenh:tz", "write pieces as letters"},
      {"spd:1,2,3", "give one speed"},
      {"spd:0", "a speed is a number of squares"},
      {"xlim:99999999999", "a whole number is needed"},
      {"xocc:1", "must be from 2"},
      {"xhop:n", "give a letter for each"},
      {"cor:", "there is none"},
      {"name:\x1b[2J", "not '?[2J'"},
      {"name:\xFF", "must be plain text"},
      {"starti:/5/", "both start: and starti:"},
      {std::string(30'000, ' '), "20000 characters at most"}};
  for (const auto& [keys, fault] : cases) {
    const Result<RuleSet> rules = small_rules(keys);
    EXPECT_THAT(rules ? "no fault" : rules.error().message, HasSubstr(fault));
  }
  EXPECT_THAT(parse_rules_string("dim:9" + std::string(kSmallStart)).error().message,
              HasSubstr("has dim:9, but its position has 7 ranks"));
  EXPECT_THAT(parse_rules_string(kSmallStart).error().message, HasSubstr("no dim:"));
  EXPECT_THAT(parse_rules_string("dim:7").error().message, HasSubstr("no start:"));
}

}  // namespace
}  // namespace tafl::test
