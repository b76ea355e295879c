#include "notation/lineage.hpp"
#include "notation/rule_choices.hpp"
#include "notation/rules_string.hpp"
#include "notation/rules_words.hpp"
#include "wasm/methods.hpp"

namespace tafl::wasm {
namespace {

Json rules_json(const RuleSet& rules) {
  const Json plan{
      {"size", rules.size()},
      {"throne", rules.throne.squares.squares()},
      {"corners", rules.corners.squares.squares()},
      {"camps", (rules.attacker_camps.squares | rules.defender_camps.squares).squares()},
      {"homes", position_text(rules.start)}};
  Json json{{"rules", rules_string(rules)},
            {"plan", plan},
            {"turn", rules.start.turn},
            {"switches", switches_json(rules)}};
  for (const auto& [heading, sentences] : rules_messages(rules))
    json["words"].push_back({{"topic", heading}, {"sentences", sentences}});
  for (const Side side : kSides) json["goals"][side_name(side)] = goal_message(rules, side);
  return json;
}

std::optional<Odds> handicap_in(const Fields& params) {
  if (!params.has("handicap")) return std::nullopt;
  const Fields handicap = params.object("handicap", {"side", "men"});
  return Odds{handicap.get<Side>("side"), handicap.get<int>("men")};
}

Result<Json> rules_method(const Request& request) {
  const Fields& params = request.params;
  const RuleChoices choices{.with = params.get_if_any<std::vector<std::string>>("with"),
                            .without = params.get_if_any<std::vector<std::string>>("without"),
                            .size = params.find<int>("size"),
                            .position = params.find<std::string>("position"),
                            .turn = params.find<Side>("turn"),
                            .handicap = handicap_in(params)};
  return parse_rules_string(params.get<std::string>("rules"))
      .and_then([&](const RuleSet& base) { return apply_choices(base, choices); })
      .map(rules_json);
}

Result<Json> lineage_method(const Request& request) {
  const std::vector<RuleSet> presets = rule_sets_in(request.params, "presets");
  return parse_rules_string(saved_rules_string(request.params.get<std::string>("rules")))
      .map([&](const RuleSet& rules) {
        const bool exact = preset_with(rules, presets) != nullptr;
        // Rules with no name are nobody's house rules.
        const Lineage lineage = exact || !rules.name.empty()
                                    ? lineage_of(rules, presets).value_or(Lineage{})
                                    : Lineage{};
        return Json{{"preset", lineage.preset != nullptr ? Json(lineage.preset->name) : Json()},
                    {"exact", exact},
                    {"size", rules.size()},
                    {"with", lineage.with},
                    {"without", lineage.without}};
      });
}

}  // namespace

Methods rules_methods() {
  return {
      {"rules", rules_method, {"rules", "with", "without", "size", "position", "turn", "handicap"}},
      {"lineage", lineage_method, {"rules", "presets"}}};
}

}  // namespace tafl::wasm
