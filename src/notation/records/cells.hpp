#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "notation/records/lines.hpp"

namespace tafl::records {

inline constexpr std::array kDelimiters{',', ';', '\t', '|'};

/// Splits the lines of a CSV file into the cells of a row. A quoted cell may span lines.
class RowSplitter {
 public:
  explicit RowSplitter(char delimiter) : delimiter_(delimiter) {}

  /// True if the line completes a row. The line after that starts a new one.
  bool add_line(std::string_view line);

  [[nodiscard]] const std::vector<std::string>& cells() const { return cells_; }
  [[nodiscard]] bool is_in_quotes() const { return is_in_quotes_; }
  /// Gives up a row whose quotes are not closed.
  void abandon_row() { is_in_quotes_ = false; }

 private:
  void add_quoted(std::string_view& line);

  char delimiter_;
  std::vector<std::string> cells_;
  bool is_in_quotes_ = false;
};

struct Row {
  std::vector<std::string> cells;
  int line;
};

std::vector<Row> rows_of(std::span<const TextLine> sample, char delimiter);

/// Whether a cell starts with a move, as one with a game does and one with a remark does not.
bool holds_moves(std::string_view cell);

}  // namespace tafl::records
