#pragma once

#include "rules/game.hpp"
#include "rules/random.hpp"

// Seeded material for property tests.

namespace tafl::test {

/// Valid rules of any size with random switches and a random set-up.
RuleSet random_house_rules(Random& random);

/// Valid rules in which every field may have any value: camps, special pieces, hops and runs.
RuleSet random_exotic_rules(Random& random);

/// Either of the two.
RuleSet random_rules(Random& random);

/// `rules` with their pieces scattered, often so that walls, forts and rings are near.
RuleSet with_random_start(RuleSet rules, Random& random);

/// Exotic rules with some of those that only OpenTafl and hnefatafl.org play by.
RuleSet random_borrowed_rules(Random& random);

/// hnefatafl.org's rules, with the corners or the king shut in but for a gap or two.
RuleSet random_shut_in_rules(Random& random);

/// A legal move that is far more often a capture or a step back than chance would have it.
Move eventful_move(const Game& game, Random& random);

}  // namespace tafl::test
