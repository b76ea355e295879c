#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "rules/rule_set.hpp"

// How any rules stand to the named games, of which the first is the default.

namespace tafl {

/// In any case, and with spaces or underscores for its dashes. Null if there is none.
const RuleSet* preset_named(std::string_view name, std::span<const RuleSet> presets);

/// The one that has these rules and this start, whatever their name and move limit, or null.
const RuleSet* preset_with(const RuleSet& rules, std::span<const RuleSet> presets);

/// Some rules as a named game with another set-up, and with switches turned on and off.
struct Lineage {
  const RuleSet* preset;
  std::vector<std::string_view> with;
  std::vector<std::string_view> without;
};

/// Nothing for rules with a name of their own, and for those that no switches give.
std::optional<Lineage> lineage_of(const RuleSet& rules, std::span<const RuleSet> presets);

}  // namespace tafl
