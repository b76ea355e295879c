#include <algorithm>

#include "notation/records/cells.hpp"
#include "notation/records/limits.hpp"
#include "notation/records/movetext.hpp"
#include "notation/records/parsers.hpp"
#include "notation/records/stated_result.hpp"
#include "notation/records/table_tags.hpp"
#include "notation/records/text.hpp"
#include "words/catalogue.hpp"

namespace tafl::records {
namespace {

using Cells = std::vector<std::string>;

class TableParser final : public Parser {
 public:
  explicit TableParser(TableShape shape) : shape_(shape), splitter_(shape.delimiter) {}

  void finish() override {
    if (splitter_.is_in_quotes()) refuse_open_quotes();
  }

 private:
  void read_line(std::string_view text) override {
    if (splitter_.is_in_quotes() && (row_bytes_ > kMostText || is_whole_row(text))) {
      refuse_open_quotes();
    }
    if (!splitter_.is_in_quotes()) {
      row_line_ = drafts_.line();
      row_bytes_ = 0;
    }
    row_bytes_ += text.size() + 1;
    if (!splitter_.add_line(text) || row_line_ < shape_.header_line) return;
    drafts_.set_line(row_line_);
    read_row(splitter_.cells());
  }

  /// Such a line shows that the quotes before it were never closed, and saves the games after it.
  [[nodiscard]] bool is_whole_row(std::string_view text) const {
    RowSplitter alone(shape_.delimiter);
    return std::ranges::count(text, '"') % 2 == 0 && alone.add_line(text) && shape_.columns > 1 &&
           alone.cells().size() == shape_.columns &&
           holds_moves(alone.cells()[shape_.moves_column]);
  }

  void refuse_open_quotes() {
    refuse_line({.line = row_line_, .reason = words::record::open_cell()});
  }

  void refuse_line(Problem fault) override {
    splitter_.abandon_row();
    drafts_.fail(std::move(fault));
    movetext_.close_game();
  }

  void read_row(const Cells& cells) {
    if (row_line_ == shape_.header_line) {
      header_ = cells;
      tags_ = TableTags(cells);
      return;
    }
    if (cells == header_ || is_no_row(cells)) return;
    const std::size_t column = moves_column(cells);
    if (column == cells.size()) {
      if (!has_games_) return;  // A title.
      return refuse_line({.text = excerpt(cells[0]), .reason = words::record::row_without_moves()});
    }
    has_games_ = true;
    add_tags(cells, column);
    movetext_.read_cell(cells[column]);
    movetext_.close_game();
  }

  /// Blank, a rule under a header, or a comment.
  static bool is_no_row(const Cells& cells) {
    const auto has_words = [](const std::string& cell) {
      return std::ranges::any_of(trimmed(cell), is_wordlike);
    };
    const bool is_comment =
        cells[0].starts_with('#') && std::ranges::count_if(cells, has_words) == 1;
    return is_comment || std::ranges::none_of(cells, has_words);
  }

  /// The number of cells if the row is no game.
  [[nodiscard]] std::size_t moves_column(const Cells& cells) const {
    const std::size_t usual = shape_.moves_column;
    if (usual < cells.size() && holds_moves(cells[usual])) return usual;
    const auto other = std::ranges::find_if(cells, holds_moves);
    if (other != cells.end() && (header_.empty() || cells.size() != shape_.columns)) {
      return other - cells.begin();
    }
    if (usual >= cells.size()) return cells.size();
    const std::string plain = plain_typography(cells[usual]);
    if (count_tokens(plain).moves > 0 || parse_result_phrase(plain)) return usual;
    const auto filled = cells.size() - std::ranges::count_if(cells, is_blank_cell);
    const bool is_full_row = cells.size() >= shape_.columns && filled > 1;
    const bool is_past_titles =
        has_games_ || !header_.empty() || std::ranges::any_of(cells, is_result_cell);
    return is_full_row && is_past_titles ? usual : cells.size();
  }

  void add_tags(const Cells& cells, std::size_t moves) {
    // The archives' rows are moves, each side's captures and the result. The moves give the counts.
    const bool is_archive_row = header_.empty() && moves == 0 && cells.size() >= 4 &&
                                is_count_cell(cells[1]) && is_count_cell(cells[2]);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (i == moves || is_blank_cell(cells[i]) || (is_archive_row && i < 3)) continue;
      const bool has_spilled =
          cells.size() > shape_.columns || (!header_.empty() && tags_.name(i).empty());
      if (has_spilled && holds_moves(cells[i])) {
        drafts_.fail({.text = excerpt(cells[i]), .reason = words::record::spilt_moves()});
      }
      tags_.add(cells[i], i, drafts_);
    }
  }

  TableShape shape_;
  RowSplitter splitter_;
  Movetext movetext_{drafts_};
  Cells header_;
  TableTags tags_;
  int row_line_ = 0;
  std::size_t row_bytes_ = 0;
  bool has_games_ = false;
};

}  // namespace

std::unique_ptr<Parser> make_table_parser(TableShape shape) {
  return std::make_unique<TableParser>(shape);
}

}  // namespace tafl::records
