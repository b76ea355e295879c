#pragma once

#include <span>

#include "solver/tables/table_set.hpp"
#include "solver/tables/work.hpp"

namespace tafl {

/// Holds every entry of a table against the position's own moves, played forwards, and throws at
/// one that is not the best of them. A table that passes is right if `smaller` is: a win must come
/// nearer with each move, so none can rest on a cycle. `dead_ends` are as for audited_table.
void audit_table(const TableSet& smaller, const Table& table, const TableWork& work,
                 std::span<const Position> dead_ends = {});

}  // namespace tafl
