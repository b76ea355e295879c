#include "notation/records/writer.hpp"
#include "reading.hpp"
#include "support/games.hpp"
#include "variants/presets.hpp"

namespace tafl::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Corners are hostile in Copenhagen and Fetlar, so there it takes b1, and in the classic game not.
const std::string kCornerTrap = "d1-d3 f4-b4 h1-h3 b4-b1 d3-c3 f8-i8 c3-c1";
/// The defenders repeat, which ends Copenhagen for the attackers and Fetlar in a draw.
const std::string kRepeating = repeated("d1-d2 f4-e4 d2-d1 e4-f4 ", 2);

ReadOptions choosing(std::string_view preset) {
  ReadOptions options = with_presets();
  options.rules = find_preset(preset)->rules;
  return options;
}

ReadOptions three_presets() {
  return {.presets = {find_preset("copenhagen")->rules, find_preset("fetlar")->rules}};
}

/// For each game, the name of its rules, with a question mark if others fit too.
std::vector<std::string> rules_of(std::string_view text, ReadOptions options = three_presets()) {
  std::vector<std::string> names;
  for (const LoadedGame& loaded : must(read_games(text, std::move(options))))
    names.push_back(loaded.game.rule_set().name + (loaded.record.has_open_rules() ? "?" : ""));
  return names;
}

TEST(RuleChoice, AGuessListsAllThatFit) {
  const LoadedGame loaded = only_game(kCornerTrap + "xb1", three_presets());
  EXPECT_EQ(loaded.rules_source, RulesSource::Guess);
  EXPECT_THAT(loaded.record.possible_rules, ElementsAre("copenhagen", "fetlar"));
  EXPECT_THAT(only_game(kCornerTrap).record.possible_rules, Contains("classic"));
  EXPECT_THAT(only_game(kCornerTrap, choosing("fetlar")).record.possible_rules, IsEmpty());
  EXPECT_THAT(readings(kRepeating),
              ElementsAre(testing::_, HasSubstr("took classic (not ended) over copenhagen "
                                                "(attackers won), fetlar (draw)")));
}

TEST(RuleChoice, AStatedResultCounts) {
  EXPECT_THAT(rules_of(kRepeating + "Black won"), ElementsAre("copenhagen"));
  EXPECT_THAT(rules_of(kRepeating + "draw"), ElementsAre("fetlar"));
}

TEST(RuleChoice, TheGamesOfAFileShareTheirRulesUnlessTheyShowOtherwise) {
  const std::string open = "h1-h3 g5-g2,0,0,Black\n";
  const std::string copenhagen = kRepeating + ",0,0,Black\n";
  const std::string fetlar = kRepeating + ",0,0,Draw\n";
  EXPECT_THAT(rules_of(repeated(open, 500) + "timeout,0,0,\n" + copenhagen), Each("copenhagen"));
  EXPECT_THAT(rules_of(open + copenhagen + fetlar),
              ElementsAre("copenhagen?", "copenhagen", "fetlar"));
  // One stray game does not unsettle an archive.
  const std::vector<std::string> names = rules_of(open + fetlar + repeated(copenhagen, 20));
  EXPECT_EQ(names[0], "copenhagen");
  EXPECT_EQ(names[1], "fetlar");
  EXPECT_THAT(rules_of("Fetlar games\n1. h1-h3\n\n1. d1-d3\n"), ElementsAre("fetlar", "fetlar"));
}

TEST(RuleChoice, ANameCountsHoweverItIsWorded) {
  for (const auto& [heading, name] : std::vector<std::pair<std::string, std::string>>{
           {"Copenhagen Hnefatafl 11x11", "copenhagen"},
           {"Rules: WTF Copenhagen", "copenhagen"},
           {"[Rules \"WTF Copenhagen\"]", "copenhagen"},
           {"Rules: Copenhagn", "copenhagen"},
           {"[Event \"Club night (FETLAR rules), round 2\"]", "fetlar"},
           {"[GameType \"hnefatafl_fetlar\"]", "fetlar"},
           {"Classic Hnefatafl", "classic"},
           {"[Event \"Winter Classic\"]", "classic?"},
           {"[Site \"Copenhagen\"]\n[White \"Ann Fetlar\"]", "classic?"},
           {"Copenhagen or Fetlar?", "copenhagen?"},
       }) {
    EXPECT_THAT(rules_of(heading + "\n1. h1-h3 g5-g2", with_presets()), ElementsAre(name))
        << heading;
  }
  for (const auto& [text, name] : std::vector<std::pair<std::string, std::string>>{
           {"Linnaeus's Tablut\n1. d1-c1", "tablut-linnaeus"},
           {"# a game of SeaBattle\n1. c3-c2", "sea-battle"},
           {"Sea battle\n1. d11-c11", "sea-battle-11"},
           {"Brandub, game 1\n1. d2-c2", "brandubh"},
           {sample("title-copenhagen.txt"), "copenhagen"},
           {sample("title-13x13.txt"), "copenhagen-13"},
       }) {
    EXPECT_THAT(rules_of(text, with_presets()), ElementsAre(name)) << text;
  }
  EXPECT_THAT(only_game(sample("title-13x13.txt")).warnings, IsEmpty());
}

TEST(RuleChoice, ANameThatIsUnknownOrUntrueIsReported) {
  EXPECT_THAT(readings("Rules,Moves\nFetler,h1-h3 g5-g2\n"),
              ElementsAre("h1-h3 g5-g2", HasSubstr("'Fetler'; did you mean 'fetlar'?")));
  EXPECT_THAT(readings("[Variant \"Brandubh\"]\nh1-h3"),
              ElementsAre("h1-h3", HasSubstr("names brandubh, but its moves do not fit")));
}

TEST(RuleChoice, TheRecordOutranksAChoiceWhichOutranksATitleAndAClashIsReported) {
  const std::string tagged = pgn_text(only_game("h1-h3", choosing("copenhagen")).record);
  for (const std::string& text : {tagged, std::string("[Variant \"Copenhagen\"]\nh1-h3")}) {
    EXPECT_THAT(rules_of(text, choosing("fetlar")), ElementsAre("copenhagen"));
    EXPECT_THAT(readings(text, choosing("fetlar")), Contains(HasSubstr("has its own rules")));
    EXPECT_THAT(readings(text, choosing("copenhagen")), ElementsAre("h1-h3"));
  }
  EXPECT_THAT(rules_of("Copenhagen Open\nh1-h3", choosing("fetlar")), ElementsAre("fetlar"));
  EXPECT_THAT(readings("Copenhagen Open\nh1-h3", choosing("fetlar")),
              Contains(HasSubstr("speaks of copenhagen")));
}

TEST(RuleChoice, AGuessThatIsWrittenDownStaysOne) {
  const Record guessed = only_game(kCornerTrap).record;
  for (const std::string& text : {otg_text(guessed), pgn_text(guessed), list_text(guessed)}) {
    EXPECT_EQ(only_game(text).record.possible_rules, guessed.possible_rules) << text;
    const LoadedGame chosen = only_game(text, choosing("copenhagen"));
    EXPECT_EQ(chosen.rules_source, RulesSource::Options);
    EXPECT_THAT(chosen.warnings, IsEmpty()) << text;
    EXPECT_THAT(otg_text(chosen.record), Not(HasSubstr("guess")));
  }
  // Nor is a result written down that only the guess gives.
  const Record ended = only_game("Copenhagen or Fetlar\n" + kRepeating).record;
  EXPECT_THAT(rules_of(otg_text(ended)), ElementsAre("copenhagen?"));

  const std::string placed = otg_text(only_game("[position:/5/1K3/5/3t1/5/]\n1. b2-b3").record);
  EXPECT_EQ(only_game(placed, choosing("fetlar")).game.rule_set().size(), 5);
}

TEST(RuleChoice, AnAnswerHoldsForTheOtherGamesThatItFits) {
  std::vector<int> asked;
  ReadOptions options = with_presets();
  options.ask = [&](int game, const Record& record) {
    asked.push_back(game);
    return find_preset(record.possible_rules.at(1))->rules;
  };
  const auto names = rules_of("1. h1-h3\n1. d1-d3\n1. d7-c7\n", options);
  EXPECT_THAT(asked, ElementsAre(1, 3));
  EXPECT_THAT(names, ElementsAre("copenhagen", "copenhagen", Not(HasSubstr("?"))));
}

}  // namespace
}  // namespace tafl::test
