#include "solver/tables/cost.hpp"

#include <cmath>

#include "solver/tables/numbering.hpp"

namespace tafl {
namespace {

/// Its entry while it is built, and a byte each in the new table and in those that captures lead
/// to.
constexpr double kBytesAPosition = 4;
/// To build and to audit, for each file of the board: the moves grow in number as the board does.
constexpr double kSecondsAPositionAndFile = 2.6e-7;

}  // namespace

TableCost cost_of(const Cells& cells, std::span<const Material> materials) {
  TableCost cost{.tables = static_cast<int>(materials.size())};
  double largest = 0;
  for (const Material& material : materials) {
    const Numbering::Extent extent = Numbering::extent_of(cells, material);
    const double positions = extent.numbers * kSides.size();
    cost.positions += positions;
    cost.memory_bytes += extent.bytes;
    largest = std::max(largest, positions);
  }
  cost.memory_bytes += largest * kBytesAPosition;
  cost.core_seconds = cost.positions * std::sqrt(cells.count()) * kSecondsAPositionAndFile;
  return cost;
}

Result<void> check_pieces_for_tables(const Rules& rules) {
  if (!rules.has_mercenaries()) return {};
  return fail(
      "tables cannot be built with mercenaries: the method needs every capture to be final, and a "
      "mercenary can be taken back");
}

}  // namespace tafl
