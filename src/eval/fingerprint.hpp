#pragma once

#include <cstdint>

#include "rules/rule_set.hpp"

namespace tafl {

/// The same number for rule sets that play alike, whatever their names, starts and move limits.
/// Net files store these, so a new rule must leave the number as it is while that rule is off.
std::uint64_t rules_fingerprint(const RuleSet& rules);

}  // namespace tafl
