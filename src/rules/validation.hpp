#pragma once

#include "rules/result.hpp"
#include "rules/rule_set.hpp"

namespace tafl {

inline constexpr int kLargestMoveLimit = 1'000'000;
inline constexpr int kLatestOccurrence = 100;

/// Fails, with the cause, unless the rules make sense and their start is a legal set-up: one king,
/// not yet escaped, and no soldier where he may not stop.
Result<void> validate(const RuleSet& rules);

/// The squares on which the king wins.
SquareSet escape_squares(const RuleSet& rules);

}  // namespace tafl
