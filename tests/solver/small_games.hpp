#pragma once

#include "rules/random.hpp"
#include "solver/tables/table_set.hpp"

namespace tafl::test {

/// Random rules of every kind that tables can honour, with the king and so many soldiers, and with
/// no repetition rule or move limit. The game is not over.
RuleSet small_random_rules(Random& random, int size, int soldiers);

TableSet all_tables(const std::shared_ptr<const Rules>& rules, int threads = 1);

}  // namespace tafl::test
