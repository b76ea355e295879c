#pragma once

#include "rules/random.hpp"
#include "rules/rule_set.hpp"

namespace tafl {

/// Moves some men of the start so that a fort, a ring or a shieldwall is partly built, whichever
/// the rules know. Quick games seldom come near these by themselves. The result may be no legal
/// start.
void begin_a_siege(RuleSet& rules, Random& random);

}  // namespace tafl
