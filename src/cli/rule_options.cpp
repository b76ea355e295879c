#include "cli/rule_options.hpp"

#include <algorithm>

#include "cli/files.hpp"
#include "rules/validation.hpp"
#include "study/lines.hpp"
#include "variants/presets.hpp"
#include "variants/rules_file.hpp"

namespace tafl::cli {

Result<std::string> read_rules_text(const std::string& path) {
  try {
    return read_text_file(path, kLargestRulesFile);
  } catch (const Failure& failure) {
    return fail(failure.what());
  }
}

std::vector<Option> rule_options() {
  return {
      {"--rules", "R", "A preset (see tafl rules --list), a rules string or a .toml file"},
      {.name = "--with",
       .value = "A,B",
       .help = "Switches to turn on, by name or number",
       .repeatable = true},
      {.name = "--without", .value = "A,B", .help = "Switches to turn off", .repeatable = true},
      {"--size", "N", "The default layout of an odd size from 5 to 19"},
      {"--layout", "NAME", "A named layout"},
      {"--position", "P", "A set-up of any size, rank 1 first"},
      {"--handicap", "SIDE:N", "That side begins without N of its men, as in attackers:4"},
      {"--turn", "SIDE", "Who moves first: attackers or defenders"},
      {"--move-limit", "N", "Draw after N moves by each side"},
  };
}

bool has_rule_options(const Arguments& arguments) {
  return std::ranges::any_of(rule_options(),
                             [&](const Option& option) { return arguments.has(option.name); });
}

Variant named_variant(const Arguments& arguments) {
  return value_or_fail(resolve_variant(arguments.text("--rules", kDefaultPreset), read_rules_text));
}

RuleChoices rule_choices(const Arguments& arguments) {
  RuleChoices choices{.with = arguments.list("--with"), .without = arguments.list("--without")};
  if (arguments.has("--size")) {
    choices.size = arguments.integer("--size", 0, kMinBoardSize, kMaxBoardSize);
  }
  if (arguments.has("--layout")) choices.layout = arguments.text("--layout");
  if (arguments.has("--position")) choices.position = arguments.text("--position");
  if (arguments.has("--turn")) {
    const bool attackers = arguments.choice("--turn", {"attackers", "defenders"}) == "attackers";
    choices.turn = attackers ? Side::Attackers : Side::Defenders;
  }
  if (arguments.has("--move-limit")) {
    choices.move_limit = arguments.integer("--move-limit", 0, 1, kLargestMoveLimit);
  }
  if (arguments.has("--handicap"))
    choices.handicap = value_or_fail(parse_odds(arguments.text("--handicap")));
  return choices;
}

RuleSet chosen_rules(const Arguments& arguments) {
  return value_or_fail(apply_choices(named_variant(arguments).rules, rule_choices(arguments)));
}

RuleSet playable_rules(const Arguments& arguments) {
  return value_or_fail(playable_game(chosen_rules(arguments))).rule_set();
}

}  // namespace tafl::cli
