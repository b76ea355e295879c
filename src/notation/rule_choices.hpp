#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/odds.hpp"
#include "rules/result.hpp"
#include "rules/rule_set.hpp"

namespace tafl {

/// What a user changes in a preset, on the command line, in a rules file or on a screen.
struct RuleChoices {
  std::vector<std::string> with;  // Switches, by name or number.
  std::vector<std::string> without;
  std::optional<int> size;
  std::optional<std::string> layout;
  std::optional<std::string> position;
  std::optional<Side> turn;
  std::optional<int> move_limit;
  std::optional<Odds> handicap;
};

/// The rules with the choices made, validated. They keep their name.
Result<RuleSet> apply_choices(RuleSet rules, const RuleChoices& choices);

}  // namespace tafl
