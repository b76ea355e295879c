#include <algorithm>
#include <map>

#include "notation/records/cells.hpp"
#include "notation/records/move_table.hpp"
#include "notation/records/table_tags.hpp"
#include "notation/records/tags.hpp"
#include "notation/records/text.hpp"

namespace tafl::records {
namespace {

using Rows = std::span<const Row>;

std::string_view cell_at(const Row& row, std::size_t column) {
  return column < row.cells.size() ? trimmed(row.cells[column]) : "";
}

/// Whether most of a column's cells that are not blank pass the test.
template <typename Test>
bool mostly(Rows rows, std::size_t column, Test test) {
  int balance = 0;
  for (const Row& row : rows) {
    if (const std::string_view cell = cell_at(row, column); !cell.empty())
      balance += test(cell) ? 1 : -1;
  }
  return balance > 0;
}

bool is_square_cell(std::string_view cell) {
  return parse_square(cell).has_value();
}

bool has_play(const Row& row) {
  return std::ranges::any_of(row.cells, holds_moves) ||
         std::ranges::count_if(row.cells,
                               [](const auto& cell) { return is_square_cell(trimmed(cell)); }) >= 2;
}

bool has_at_most(int moves, std::string_view cell) {
  return count_tokens(plain_typography(cell)).moves <= moves;
}

bool is_one_of(std::string_view name, std::string_view names) {
  return names.find(" " + std::string(name) + " ") != kNotFound;
}

/// Whether a column counts 1, 2, 3 and never skips.
bool counts_up(Rows rows, std::size_t column) {
  int last = 0;
  bool has_risen = false;
  for (const Row& row : rows) {
    std::string_view cell = cell_at(row, column);
    const std::optional<int> number = take_number(cell);
    if (!number || !is_decoration(cell) || *number > last + 1) return false;
    has_risen |= *number > last && &row != rows.data();
    last = *number;
  }
  return has_risen;
}

bool repeats(Rows rows, std::size_t column) {
  return rows.size() > 1 && !cell_at(rows[0], column).empty() &&
         cell_at(rows[0], column) == cell_at(rows[1], column);
}

void find_by_headings(const Row& header, Rows rows, MoveColumns& columns) {
  std::map<std::string, std::size_t> by_name;
  for (std::size_t column = 0; column < header.cells.size(); ++column) {
    const std::string name = plain_tag_name(header.cells[column]);
    by_name[name] = column;
    const bool has_numbers = mostly(rows, column, [](auto cell) { return is_digit(cell[0]); });
    const bool is_counter = is_one_of(
        name, " ply turn move step half-move halfmove move-no move-nr move-number turn-number ");
    if (is_counter && has_numbers && (!columns.counter || name == "ply")) columns.counter = column;
    const bool is_game = is_one_of(name, " game game-id gameid game-no game-nr game-number ");
    if (is_game || (!columns.game && is_one_of(name, " id match ") && repeats(rows, column)))
      columns.game = column;
  }
  if (columns.moves.empty() && by_name.contains("from") && by_name.contains("to")) {
    columns.moves = {by_name["from"], by_name["to"]};
    columns.has_from_and_to = true;
  }
  std::erase_if(columns.moves, [&](std::size_t column) {
    return columns.moves.size() > 1 &&
           is_one_of(plain_tag_name(header.cells[column]), " best best-move comment note first ");
  });
}

/// Without headings that we know, "7,1" and "7,2" before the moves show a game and its counter.
void find_by_numbers(Rows rows, MoveColumns& columns) {
  for (std::size_t column = columns.moves[0]; column-- > 1;) {
    if (!counts_up(rows, column) || !repeats(rows, column - 1)) continue;
    columns.counter = column;
    columns.game = column - 1;
    return;
  }
}

std::optional<MoveColumns> move_columns(std::span<const TextLine> sample, char delimiter) {
  const std::vector<Row> all = rows_of(sample, delimiter);
  const auto first = std::ranges::find_if(all, has_play);
  std::vector<Row> rows;
  std::copy_if(first, all.end(), std::back_inserter(rows), has_play);
  if (rows.empty() || first->cells.size() < 2) return std::nullopt;
  const auto header = std::find_if(std::reverse_iterator(first), all.rend(), [](const Row& row) {
    return !std::ranges::all_of(row.cells, is_decoration);
  });
  const bool has_header = header != all.rend() && header->cells.size() >= first->cells.size();

  MoveColumns columns{delimiter, has_header ? header->line : 0};
  const std::size_t width = has_header ? header->cells.size() : first->cells.size();
  for (std::size_t column = 0; column < width; ++column) {
    if (mostly(rows, column, holds_moves)) columns.moves.push_back(column);
  }
  if (has_header) find_by_headings(*header, rows, columns);
  if (columns.moves.empty() || columns.moves.size() > 2) return std::nullopt;
  if (columns.has_from_and_to) return columns;
  if (!columns.counter) find_by_numbers(rows, columns);

  const int most_in_cell = columns.counter && columns.moves.size() == 1 ? 2 : 1;
  for (const std::size_t column : columns.moves) {
    if (!mostly(rows, column, [&](auto cell) { return has_at_most(most_in_cell, cell); }))
      return std::nullopt;
  }
  const bool is_one_move = has_header && plain_tag_name(header->cells[columns.moves[0]]) == "move";
  const bool is_marked = columns.counter || is_one_move ||
                         (has_header && columns.moves.size() == 2) ||
                         (columns.game && repeats(rows, *columns.game));
  std::size_t filled = 0;
  for (std::size_t column = 0; column < width; ++column)
    filled += mostly(rows, column, [](auto) { return true; }) ? 1 : 0;
  const bool has_more = columns.game || filled > columns.moves.size() + (columns.counter ? 1 : 0);
  return is_marked && has_more ? std::optional(columns) : std::nullopt;
}

}  // namespace

std::optional<MoveColumns> detect_move_table(std::span<const TextLine> sample) {
  for (const char delimiter : kDelimiters) {
    if (auto columns = move_columns(sample, delimiter)) return columns;
  }
  return std::nullopt;
}

}  // namespace tafl::records
