#pragma once

#include "rules/random.hpp"
#include "rules/rule_set.hpp"

namespace tafl {

/// Draws the rules, the board and the layout of a game from the mixture that one net must learn,
/// which docs/training.md states.
RuleSet draw_from_mixture(Random& random);

/// Draws house rules as the mixture does, but from the eighth of them that it never gives, so that
/// a net can be tried on games that it has not seen.
RuleSet draw_unseen_rules(Random& random);

}  // namespace tafl
