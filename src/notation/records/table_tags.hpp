#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "notation/records/draft.hpp"

namespace tafl::records {

/// Makes a game's tags of a table's cells, by what the header says of each column.
class TableTags {
 public:
  TableTags() = default;
  explicit TableTags(std::span<const std::string> header);

  /// A column's plain name, or nothing.
  [[nodiscard]] std::string_view name(std::size_t column) const;

  void add(std::string_view cell, std::size_t column, Drafts& drafts);

 private:
  /// Whether a result such as "0" could be OpenTafl's, or else the points of the first player.
  [[nodiscard]] bool is_ambiguous_number(std::string_view cell) const;

  std::vector<std::string> names_;
  ScoreOrder score_order_ = ScoreOrder::Unsaid;
  bool has_opentafl_results_ = false;
};

bool is_blank_cell(std::string_view cell);
bool is_count_cell(std::string_view cell);
/// With no header, a number is more likely a count than OpenTafl's result.
bool is_result_cell(std::string_view cell);

}  // namespace tafl::records
