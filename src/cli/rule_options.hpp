#pragma once

#include <vector>

#include "cli/command.hpp"
#include "notation/rule_choices.hpp"
#include "rules/rule_set.hpp"
#include "variants/variant.hpp"

namespace tafl::cli {

/// The flags by which every command chooses its rules.
std::vector<Option> rule_options();

/// Whether any of those flags was given.
bool has_rule_options(const Arguments& arguments);

/// The rules that the flags choose, checked. `classic` where there is no flag.
RuleSet chosen_rules(const Arguments& arguments);

/// The same, for the engine to play under. Refuses a set-up in which the game is already over.
RuleSet playable_rules(const Arguments& arguments);

/// The two halves of chosen_rules: what --rules names, and what the other flags change in it.
Variant named_variant(const Arguments& arguments);
RuleChoices rule_choices(const Arguments& arguments);

/// The FileReader for rules files.
Result<std::string> read_rules_text(const std::string& path);

}  // namespace tafl::cli
