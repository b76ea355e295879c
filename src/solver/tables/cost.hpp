#pragma once

#include <span>

#include "solver/tables/cells.hpp"
#include "solver/tables/material.hpp"

namespace tafl {

/// What it takes to build some tables. Floating, since it may be far beyond any machine.
struct TableCost {
  int tables = 0;
  /// A table takes a byte of disk for each, or two in the rare case that it has over 256 worths.
  double positions = 0;
  double memory_bytes = 0;
  double core_seconds = 0;  // A rough guess.
};

TableCost cost_of(const Cells& cells, std::span<const Material> materials);

/// Fails if no table can be built with these pieces.
Result<void> check_pieces_for_tables(const Rules& rules);

}  // namespace tafl
