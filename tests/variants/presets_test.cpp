#include "variants/presets.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "notation/rule_choices.hpp"
#include "notation/rules_string.hpp"
#include "rules/symmetry.hpp"
#include "support/games.hpp"
#include "variants/variant_json.hpp"

namespace tafl::test {
namespace {

RuleSet changed(std::string_view preset, const RuleChoices& choices) {
  return must(apply_choices(must(resolve_rules(preset)), choices));
}

TEST(Presets, ClassicComesFirstAndIsTheBuiltInGame) {
  EXPECT_TRUE(presets().front().rules == classic_rules());
}

TEST(Presets, AreTheClassicGameWithTheirSwitches) {
  const std::string federation = "hostile-squares,encirclement,";
  const std::string strict = federation + "repetition-defenders-lose,";
  const std::string tablut = strict + "5,7,throne-guards-king,";
  const std::vector<std::array<std::string, 3>> table{
      {"copenhagen", "diamond", strict + "shieldwall,exit-fort"},
      {"copenhagen-13", "org13", strict + "shieldwall,exit-fort"},
      {"fetlar", "diamond", federation + "8"},
      {"brandubh", "cross7", strict + "7,throne-spares-king"},
      {"brandubh-1", "cross7", strict + "7,throne-guards-king"},
      {"tablut", "cross9", tablut + "defenders-first"},
      {"tablut-linnaeus", "cross9", federation + "1,5,7,8,throne-guards-king,linnaean-capture"},
      {"tawlbwrdd", "lewis", tablut + "defenders-first"},
      {"historical-13", "parlett", tablut},
      {"historical-15", "walker15", tablut}};
  for (const auto& [name, layout, with] : table) {
    const Variant* const preset =
        matching_preset(changed("classic", {.with = {with}, .layout = layout}));
    EXPECT_EQ(preset == nullptr ? "none" : preset->rules.name, name);
  }
}

TEST(Presets, SayWhereTheyComeFromAndSurviveAsJson) {
  std::vector<std::string> checked;
  for (const Variant& preset : presets()) {
    const auto object = nlohmann::json::parse(json_text(preset));
    EXPECT_TRUE(must(parse_rules_string(object["rules"].get<std::string>())) == preset.rules);
    EXPECT_NE(object["source"], "");
    EXPECT_NE(object["summary"], "");
    EXPECT_EQ(matching_preset(preset.rules), &preset);
    EXPECT_EQ(symmetries_of(preset.rules).size(), Symmetry::kCount);
    if (preset.checked) checked.push_back(object["name"]);
  }
  EXPECT_EQ(presets().size(), 21);
  EXPECT_THAT(checked, testing::ElementsAre("copenhagen", "brandubh", "ashton"));
}

TEST(Presets, AreFoundAsPeopleSpellThem) {
  EXPECT_EQ(must(resolve_rules("Sea Battle")).name, "sea-battle");
  EXPECT_EQ(resolve_rules("brandub").error().message,
            "unknown rules 'brandub'; did you mean 'brandubh'?");
}

TEST(Presets, NoPathIsFollowedWithoutAReader) {
  EXPECT_THAT(resolve_rules("variants/fetlar.toml").error().message,
              testing::HasSubstr("cannot be used here"));
}

TEST(Presets, ARulesStringIsOneWhateverItEndsWith) {
  EXPECT_EQ(must(resolve_rules("dim:5 start:/5/1t3/2K2/5/5/ name:a.toml")).name, "a.toml");
}

TEST(RulesLabel, SaysWhatWasChanged) {
  EXPECT_EQ(rules_label(changed("classic", {.with = {"7"}, .size = 9})),
            "classic 9x9 with weak-king");
  EXPECT_EQ(rules_label(changed("copenhagen", {.without = {"exit-fort"}})),
            "copenhagen without exit-fort");
  EXPECT_EQ(rules_label(changed("classic", {.with = {"4,8,encirclement"}})), "fetlar");
  EXPECT_EQ(rules_label(must(resolve_rules("dim:5 name:tablut ka:h start:/5/1t3/2K2/5/5/"))),
            "custom 5x5");
}

TEST(Layouts, EachSizeHasASymmetricOneWithTwiceAsManyAttackers) {
  for (int size = kMinBoardSize; size <= kMaxBoardSize; size += 2) {
    const Game game = must(Game::start(changed("classic", {.size = size})));
    const Position& start = game.position();
    EXPECT_EQ(start.count(Side::Attackers), 2 * (start.count(Side::Defenders) - 1)) << size;
    const Symmetry quarter_turn(Symmetry::kTranspose | Symmetry::kMirrorFiles, size);
    EXPECT_TRUE(quarter_turn(start.setup()) == start.setup()) << size;
    EXPECT_FALSE(game.is_over()) << size;
  }
}

TEST(RuleChoices, RefuseWhatContradictsItself) {
  const auto fault = [](const RuleChoices& choices) {
    return apply_choices(classic_rules(), choices).error().message;
  };
  EXPECT_EQ(fault({.size = 9, .layout = "bell"}),
            "the size is given as 9, but the layout has 11 ranks");
  EXPECT_EQ(fault({.layout = "bell", .position = "/5/"}), "give a layout or a position, not both");
  EXPECT_THAT(fault({.with = {"defenders-first"}, .turn = Side::Attackers}),
              testing::HasSubstr("clashes with defenders-first"));
}

}  // namespace
}  // namespace tafl::test
