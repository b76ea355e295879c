#include "notation/rule_choices.hpp"
#include "notation/rules_string.hpp"
#include "notation/rules_words.hpp"
#include "rules/match.hpp"
#include "rules/switches.hpp"
#include "wasm/methods.hpp"
#include "wasm/values.hpp"

namespace tafl::wasm {
namespace {

Json plan_json(const RuleSet& rules) {
  return {
      {"size", rules.size()},
      {"throne", squares_json(rules.throne.squares.squares())},
      {"corners", squares_json(rules.corners.squares.squares())},
      {"camps",
       squares_json((rules.attacker_camps.squares | rules.defender_camps.squares).squares())},
      {"homes", position_text(rules.start)},
  };
}

Json rules_json(const RuleSet& rules) {
  Json json{{"rules", rules_string(rules)},
            {"plan", plan_json(rules)},
            {"turn", side_name(rules.start.turn)},
            {"switches", Json::array()}};
  for (const SwitchInfo& entry : switches()) {
    if (has_switch(rules, entry.id)) json["switches"].push_back(entry.name);
  }
  for (const RulesSection& section : describe_rules(rules)) {
    json["words"].push_back({{"topic", section.heading}, {"sentences", section.sentences}});
  }
  for (const Side side : kSides) json["goals"][side_name(side)] = goal_text(rules, side);
  return json;
}

}  // namespace

Result<Json> rules_method(const Request& request) {
  const Params& params = request.params;
  const RuleChoices choices{.with = params.texts("with"),
                            .without = params.texts("without"),
                            .size = params.integer("size"),
                            .position = params.optional_text("position"),
                            .turn = params.side("turn")};
  return parse_rules_string(params.text("rules"))
      .and_then([&](const RuleSet& base) { return apply_choices(base, choices); })
      .map(rules_json);
}

Result<Json> match_method(const Request& request) {
  Match match(request.params.flag("tieBreak"));
  for (const Params params : request.params.list("games")) {
    const auto game = params.game();
    if (!game) return tl::unexpected(game.error());
    match.add(*game);
  }
  Json json{{"points", {match.wins(Contestant::First), match.wins(Contestant::Second)}},
            {"finished", match.result() != MatchResult::Unfinished},
            {"byTieBreak", match.decided_by_tie_break()}};
  if (match.result() == MatchResult::FirstWins) json["winner"] = 0;
  if (match.result() == MatchResult::SecondWins) json["winner"] = 1;
  return json;
}

}  // namespace tafl::wasm
