#pragma once

#include <span>

#include "solver/tables/table_set.hpp"
#include "solver/tables/work.hpp"

namespace tafl {

/// Builds a material's table by working backwards from the endings, and audits it. `smaller` has
/// the tables of its remnants. Whoever comes to one of `dead_ends` is taken to play on for ever;
/// the numbering must then use no symmetry.
Table audited_table(const TableSet& smaller, const Material& material,
                    const std::shared_ptr<const Numbering>& numbering, const TableWork& work,
                    std::span<const Position> dead_ends = {});

}  // namespace tafl
