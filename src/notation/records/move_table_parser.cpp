#include <fmt/core.h>

#include <algorithm>

#include "notation/records/cells.hpp"
#include "notation/records/limits.hpp"
#include "notation/records/move_table.hpp"
#include "notation/records/movetext.hpp"
#include "notation/records/table_tags.hpp"
#include "notation/records/tags.hpp"
#include "notation/records/text.hpp"
#include "words/catalogue.hpp"

namespace tafl::records {
namespace {

class MoveTableParser final : public Parser {
 public:
  explicit MoveTableParser(MoveColumns columns)
      : columns_(std::move(columns)), splitter_(columns_.delimiter) {}

  void finish() override {
    if (splitter_.is_in_quotes()) refuse_open_quotes();
    movetext_.close_game();
  }

 private:
  void read_line(std::string_view text) override {
    if (!splitter_.is_in_quotes()) row_line_ = drafts_.line();
    if (!splitter_.add_line(text)) {
      if (cell(splitter_.cells().size() - 1).size() > kLongestLine) refuse_open_quotes();
      return;
    }
    drafts_.set_line(row_line_);
    const std::vector<std::string>& cells = splitter_.cells();
    if (row_line_ == columns_.header_line) {
      header_ = cells;
      tags_ = TableTags(cells);
      // "Black" above moves is no player's column, and tells nothing of a score.
      if (columns_.moves.size() == 2 && !columns_.has_from_and_to) {
        std::vector<std::string> others = cells;
        for (const std::size_t column : columns_.moves) others[column].clear();
        tags_ = TableTags(others);
      }
    } else if (row_line_ < columns_.header_line) {
      const bool is_markup =
          is_decoration(text) || text.starts_with("```") || text.starts_with("sep=");
      if (!is_markup)
        movetext_.add_comment(text.substr(0, text.find_last_not_of(columns_.delimiter) + 1));
    } else if (cells != header_ && !std::ranges::all_of(cells, is_decoration)) {
      read_row(text);
    }
  }

  void refuse_open_quotes() {
    splitter_.abandon_row();
    drafts_.fail({.line = row_line_, .reason = words::record::open_cell()});
  }

  [[nodiscard]] std::string_view cell(std::optional<std::size_t> column) const {
    const std::vector<std::string>& cells = splitter_.cells();
    return column && *column < cells.size() ? trimmed(cells[*column]) : "";
  }

  void read_row(std::string_view text) {
    const auto is_filled = [&](std::size_t column) { return !cell(column).empty(); };
    if (splitter_.cells().size() == 1 && std::ranges::none_of(columns_.moves, is_filled)) {
      drafts_.begin_moves();
      return movetext_.read(text, /*is_pasted=*/true);  // Such as "White won." below the table.
    }
    follow_numbers();
    read_moves();
    for (std::size_t column = 0; column < splitter_.cells().size(); ++column) {
      const bool is_read = column == columns_.game || column == columns_.counter ||
                           std::ranges::count(columns_.moves, column) > 0;
      if (!is_read && is_filled(column)) read_other_cell(column);
    }
  }

  /// Starts the next game where the row does, and fails one whose rows are out of order.
  void follow_numbers() {
    const std::string_view game = cell(columns_.game);
    std::string_view counter = cell(columns_.counter);
    const std::optional<int> number = take_number(counter);
    const bool starts_again = !columns_.game && number && *number <= 1 && *number < last_number_;
    if ((!game.empty() && game != game_) || starts_again) {
      if (drafts_.has_moves()) movetext_.close_game();
      game_ = game;
      last_number_ = 0;
      tagged_.clear();
      if (!game.empty()) drafts_.add_tag("game", game);
    }
    if (!number) return;
    if (*number != last_number_ && *number != last_number_ + 1) {
      drafts_.fail(
          {.reason = words::record::unsorted_rows({.due = last_number_ + 1, .row = *number})});
    }
    last_number_ = *number;
  }

  void read_moves() {
    if (columns_.has_from_and_to) {
      const std::string_view to = cell(columns_.moves[1]);
      return read_move_cell(
          fmt::format("{}{}{}", cell(columns_.moves[0]), to.empty() ? "" : "-", to), "");
    }
    for (const std::size_t column : columns_.moves) {
      const bool is_of_side = columns_.moves.size() == 2 && column < header_.size();
      read_move_cell(cell(column), is_of_side ? header_[column] : "");
    }
  }

  /// Whoever "resigns" is the side that the column or the row names, and else the side to move.
  void read_move_cell(std::string_view text, std::string_view heading) {
    std::string_view side = names_side(heading) ? heading : "";
    for (std::size_t column = 0; column < splitter_.cells().size(); ++column) {
      if (is_mover(column)) side = cell(column);
    }
    const auto stated = side.empty() ? std::nullopt : parse_result_phrase(plain_typography(text));
    const bool names_nobody =
        stated && !stated->outcome.is_over() && stated->outcome.reason != Reason::None;
    movetext_.read_cell(names_nobody ? fmt::format("{} {}", side, text) : std::string(text));
  }

  static bool names_side(std::string_view text) {
    const std::string meaning = model_tag_name(text);
    return meaning == "attackers" || meaning == "defenders";
  }

  [[nodiscard]] bool is_mover(std::size_t column) const {
    return names_side(cell(column)) && model_tag_name(tags_.name(column)) != "result";
  }

  /// What holds for the whole game becomes a tag, and anything else a comment on the move.
  void read_other_cell(std::size_t column) {
    const std::string_view name = tags_.name(column);
    const std::string_view text = cell(column);
    if (is_mover(column)) return;
    if (name.empty() ? is_result_cell(text) : is_known_tag(model_tag_name(name))) {
      tagged_.resize(std::max(tagged_.size(), column + 1));
      if (std::exchange(tagged_[column], text) != text) tags_.add(text, column, drafts_);
    } else if (name.empty() || name.starts_with("comment") || name.starts_with("note")) {
      if (holds_moves(text)) drafts_.warn(read_as_comment(text));
      movetext_.add_comment(text);
    } else {
      movetext_.add_comment(fmt::format("{}: {}", trimmed(header_[column]), text));
    }
  }

  MoveColumns columns_;
  RowSplitter splitter_;
  Movetext movetext_{drafts_};
  std::vector<std::string> header_;
  TableTags tags_;
  std::vector<std::string> tagged_;  // By column, the game's last cell that became a tag.
  std::string game_;
  int last_number_ = 0;
  int row_line_ = 0;
};

}  // namespace

std::unique_ptr<Parser> make_move_table_parser(MoveColumns columns) {
  return std::make_unique<MoveTableParser>(std::move(columns));
}

}  // namespace tafl::records
