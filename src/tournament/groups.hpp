#pragma once

#include <vector>

#include "tournament/table.hpp"

namespace tafl::tournament {

// Groups, whose best go on to new groups until one is left.

/// The sizes of the groups that so many players make, which differ by one at most.
std::vector<int> group_sizes(int players, const Plan& plan);

/// Somebody always drops out.
int places_going_on(int group_size, const Plan& plan);

/// One for each group of a draw.
std::vector<Table> group_tables(const Sheet& sheet, int draw);

/// The first stage, or the one that follows the results so far. Empty after the final.
Draw next_groups(const Sheet& sheet);

/// By the stage reached and then the place in its group, each with his figures from that group.
Table overall_table(const Sheet& sheet);

}  // namespace tafl::tournament
