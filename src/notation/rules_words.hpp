#pragma once

#include <string>
#include <vector>

#include "rules/rule_set.hpp"
#include "words/message.hpp"

namespace tafl {

template <typename Words>
struct RulesSectionOf {
  Words heading;
  std::vector<Words> sentences;  // One rule each.
};
using RulesSection = RulesSectionOf<std::string>;

/// All the rules in force. Pieces and squares that the game lacks are left out.
std::vector<RulesSectionOf<Message>> rules_messages(const RuleSet& rules);

/// The same in English.
std::vector<RulesSection> describe_rules(const RuleSet& rules);

/// What a side plays for: "Bring the king to a corner."
Message goal_message(const RuleSet& rules, Side side);

}  // namespace tafl
