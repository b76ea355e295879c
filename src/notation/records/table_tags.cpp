#include "notation/records/table_tags.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/records/tags.hpp"
#include "notation/records/text.hpp"
#include "notation/rules_string.hpp"
#include "words/catalogue.hpp"

namespace tafl::records {

bool is_blank_cell(std::string_view cell) {
  return trimmed(cell).empty();
}

bool is_count_cell(std::string_view cell) {
  return std::ranges::all_of(trimmed(cell), is_digit);
}

bool is_result_cell(std::string_view cell) {
  return !is_count_cell(cell) && parse_result_value(plain_typography(trimmed(cell)));
}

TableTags::TableTags(std::span<const std::string> header) {
  for (const std::string& heading : header) {
    const std::string& name =
        names_.emplace_back(is_blank_cell(heading) ? "" : plain_tag_name(heading));
    if (score_order_ != ScoreOrder::Unsaid) continue;
    // A score is read by the columns. A chess player would still write White's points first.
    if (name.starts_with("attacker")) score_order_ = ScoreOrder::AttackersFirst;
    if (name.starts_with("black")) score_order_ = ScoreOrder::PerhapsAttackersFirst;
    if (name.starts_with("defender") || name.starts_with("white"))
      score_order_ = ScoreOrder::DefendersFirst;
  }
}

std::string_view TableTags::name(std::size_t column) const {
  return column < names_.size() ? std::string_view(names_[column]) : "";
}

bool TableTags::is_ambiguous_number(std::string_view cell) const {
  if (has_opentafl_results_) return false;
  return cell == "0" || (cell == "1" && score_order_ == ScoreOrder::DefendersFirst);
}

void TableTags::add(std::string_view cell, std::size_t column, Drafts& drafts) {
  cell = trimmed(cell);
  const std::string_view heading = name(column);
  if (heading.empty()) {
    drafts.add_tag(is_result_cell(cell) ? "result" : fmt::format("column-{}", column + 1), cell);
    return;
  }
  const std::string meaning = model_tag_name(heading);
  if (score_order_ != ScoreOrder::Unsaid) drafts.set_score_order(score_order_);
  has_opentafl_results_ |= meaning == "result" && cell == "-1";
  if (meaning == "result" && is_ambiguous_number(cell)) {
    drafts.add_unread_result(cell, words::record::unclear_result(excerpt(cell)));
  } else {
    drafts.add_tag(meaning == "rules" && !looks_like_rules_string(cell) ? "variant" : heading,
                   cell);
  }
}

}  // namespace tafl::records
