#include <gmock/gmock.h>

#include "notation/game_words.hpp"
#include "notation/rule_choices.hpp"
#include "notation/rules_words.hpp"
#include "rules/switches.hpp"
#include "support/games.hpp"
#include "support/random_rules.hpp"
#include "variants/presets.hpp"

namespace tafl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string all_words(const RuleSet& rules) {
  std::string text;
  for (const RulesSection& section : describe_rules(rules)) {
    for (const std::string& sentence : section.sentences) text += sentence + "\n";
  }
  return text;
}

std::string why_not(const Game& game, std::string_view move) {
  return refusal_text(game, game.refusal(move_of(move)).value());
}

TEST(RulesInWords, EverySwitchChangesThem) {
  const RuleSet base = must(apply_choices(classic_rules(), {.with = {"edge-escape,weak-king"}}));
  for (const SwitchInfo& entry : switches()) {
    const std::array one{entry.id};
    const RuleSet flipped = must(has_switch(base, entry.id) ? apply_switches(base, {}, one)
                                                            : apply_switches(base, one));
    EXPECT_NE(all_words(flipped), all_words(base)) << entry.name;
  }
}

TEST(RulesInWords, SayWhatIsSpecialInEachGame) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"classic", "11x11, with 24 attackers, 12 defenders and the king."},
      {"classic", "Only the king may stop on the throne.\nAnyone may cross the throne while it"},
      {"copenhagen",
       "The defenders lose if either side brings a position about for the third time."},
      {"brandubh", "The throne counts as the enemy opposite against everyone but the king while"},
      {"sea-battle", "There is no throne."},
      {"magpie", "The king may move no more than 1 square at a time."},
      {"berserk", "Two attacking commanders on opposite sides take him"},
      {"ashton", "Attackers are never captured against e1, a5, i5 and e9."}};
  for (const auto& [preset, sentence] : cases) {
    EXPECT_THAT(all_words(must(resolve_rules(preset))), HasSubstr(sentence));
  }
}

TEST(RulesInWords, AreWholeSentencesForAnyRules) {
  Random random(2);
  for (int i = 0; i < 300; ++i) {
    for (const RulesSection& section : describe_rules(random_exotic_rules(random))) {
      ASSERT_FALSE(section.sentences.empty());
      for (const std::string& sentence : section.sentences) {
        ASSERT_TRUE(std::isupper(sentence.front()) != 0 && sentence.ends_with('.')) << sentence;
        ASSERT_EQ(sentence.find("  "), std::string::npos) << sentence;
        ASSERT_EQ(sentence.find(" ."), std::string::npos) << sentence;
      }
    }
  }
}

TEST(GameInWords, ARefusalSaysWhy) {
  const Game game = game_from("/3t3/7/7/1t5/7/3T1K1/7/", Side::Attackers);
  EXPECT_EQ(why_not(game, "d1-d4"), "only the king may stop on the throne");
  EXPECT_EQ(why_not(game, "d1-a1"), "only the king may stop on a corner");
  EXPECT_EQ(why_not(game, "d1-d7"), "blocked at d6");
  EXPECT_EQ(why_not(game, "d1-d9"), "d9 is off the 7x7 board");
  EXPECT_EQ(why_not(game, "f6-f5"), "the king on f6 cannot move: it is the attackers' turn");
  EXPECT_EQ(why_not(game_from("/3t3/7/7/7/7/5K1/7/", Side::Attackers, {"6"}), "d1-d5"),
            "nobody may cross the throne");
}

TEST(GameInWords, ACaptureNamesItsRuleAndSquares) {
  Game game = game_from("/1T5/2t4/7/7/7/5K1/7/", Side::Attackers, {"hostile-squares"});
  play_moves(game, "c2-c1");
  EXPECT_THAT(capture_texts(game),
              ElementsAre("The defender on b1 is captured between c1 and the corner a1."));

  game = game_from("/1tTT3/2tt3/4t2/7/7/5K1/7/", Side::Attackers, {"shieldwall"});
  play_moves(game, "e3-e1");
  EXPECT_THAT(capture_texts(game), ElementsAre("The defender on d1 and the defender on c1 are "
                                               "captured in a shieldwall of e1, b1, c2 and d2."));
}

TEST(GameInWords, AnEndingNamesTheWinnerAndTheCause) {
  Game game = game_from("/1K5/7/7/7/7/5t1/7/", Side::Defenders);
  EXPECT_EQ(outcome_text(game), "");
  play_moves(game, "b1-a1");
  EXPECT_EQ(outcome_text(game), "The defenders win: the king escaped to a1.");
  EXPECT_EQ(outcome_text({Winner::Defenders, Reason::Resignation}),
            "The defenders win: the attackers resigned.");
  EXPECT_EQ(outcome_text({Winner::Draw, Reason::None}), "The game is drawn.");
}

TEST(GameInWords, AMatchGivesItsScoreAndTieBreak) {
  Match match(Match::Scores{{{Winner::Defenders, 12}}}, /*tie_break=*/true);
  EXPECT_EQ(match_text(match, "Ann", "Bo"), "After 1 game of 2: Ann 0, Bo 1.");
  match = Match(Match::Scores{{{Winner::Defenders, 12}, {Winner::Defenders, 9}}}, true);
  EXPECT_EQ(match_text(match, "Ann", "Bo"),
            "The match goes to Ann on the tie-break: a win in 9 moves against one in 12.");
}

TEST(GameInWords, ATiedMatchShowsNoScoreThatLooksLikeAWin) {
  const auto after = [](Winner first, Winner second) {
    const Match match(Match::Scores{{{first, 12}, {second, 9}}}, false);
    return match_text(match, "Ann", "Bo");
  };
  EXPECT_EQ(after(Winner::Attackers, Winner::Attackers), "The match is tied: Ann 1, Bo 1.");
  EXPECT_EQ(after(Winner::Attackers, Winner::Draw),
            "A win and a draw: the match is tied, since it takes both games to win it.");
}

TEST(Excerpt, IsShortAndSafeToShow) {
  EXPECT_EQ(excerpt("Þórr \x1b[0m\xC3"), "Þórr ?[0m?");
  EXPECT_EQ(excerpt("\xC0\x80\xED\xA0\x80"), "??");
  EXPECT_EQ(excerpt(std::string(500, 'a')), std::string(60, 'a') + "...");
}

}  // namespace
}  // namespace tafl::test
