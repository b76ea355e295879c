#pragma once

#include <string>
#include <vector>

#include "rules/rule_set.hpp"

namespace tafl {

struct RulesSection {
  std::string heading;
  std::vector<std::string> sentences;  // One rule each.
};

/// All the rules in force, in plain words. Pieces and squares that the game lacks are left out.
std::vector<RulesSection> describe_rules(const RuleSet& rules);

/// What a side plays for: "Bring the king to a corner."
std::string goal_text(const RuleSet& rules, Side side);

}  // namespace tafl
