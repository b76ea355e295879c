#include "notation/records/cells.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "notation/records/parsers.hpp"
#include "notation/records/stated_result.hpp"
#include "notation/records/tags.hpp"
#include "notation/records/text.hpp"

namespace tafl::records {
namespace {

constexpr std::array<std::string_view, 7> kMovesHeadings{
    "moves", "move-list", "movelist", "movetext", "game-record", "record", "notation"};

/// The column of a row's game. "1. d1-d3 e5-e2; 2. resigns" and "7<tab>d1-d3 e5-e2" have none,
/// since they are turns of a pasted game.
std::optional<std::size_t> game_column(const Row& row) {
  std::optional<std::size_t> column;
  int most_moves = 0;
  int others = 0;
  bool has_result = false;
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    const std::string plain = plain_typography(trimmed(row.cells[i]));
    const TokenCount count = count_tokens(plain);
    if (starts_with_move(plain) && count.moves >= count.words) {
      // A lone move beside a whole game is a column such as "opening".
      if (column && std::max(count.moves, most_moves) <= 2) return std::nullopt;
      if (std::min(count.moves, most_moves) > 1) return std::nullopt;
      if (count.moves > most_moves) column = i;
      most_moves = std::max(most_moves, count.moves);
    } else if (std::string_view rest = plain;
               !plain.empty() && take_token(rest).kind != Token::Kind::Number) {
      ++others;
      has_result |= count.words == 1 && !is_digit(plain[0]) && parse_result_value(plain) &&
                    !parse_result_phrase(plain);
    }
  }
  const bool is_named = most_moves == 2 && column > 0 && count_tokens(row.cells[0]).words > 0 &&
                        !std::ranges::all_of(trimmed(row.cells[0]), is_digit);
  const bool is_game = others > 1 || has_result || (others == 1 && (most_moves > 2 || is_named));
  return is_game ? column : std::nullopt;
}

std::optional<std::size_t> moves_heading(const Row& row) {
  for (const std::string_view heading : kMovesHeadings) {
    const auto found = std::ranges::find(row.cells, heading, model_tag_name);
    if (found != row.cells.end()) return found - row.cells.begin();
  }
  return std::nullopt;
}

/// A header has a word in the column of the moves, and no number or result anywhere.
bool is_header(const Row& row, const TableShape& shape) {
  if (row.cells.size() <= shape.moves_column || row.cells.size() < 2) return false;
  if (moves_heading(row)) return true;
  const std::string_view heading = trimmed(row.cells[shape.moves_column]);
  const auto is_data = [](const std::string& cell) {
    const std::string_view text = trimmed(cell);
    return !text.empty() && is_digit(text[0]);
  };
  const auto is_filled = [](const std::string& cell) { return !trimmed(cell).empty(); };
  return row.cells.size() == shape.columns && !heading.empty() && !parse_result_phrase(heading) &&
         std::ranges::none_of(row.cells, is_data) &&
         std::ranges::count_if(row.cells, is_filled) > 1;
}

struct Reading {
  TableShape shape;
  int score = 0;  // The rows that hold a game, or 0 if this is no table.
};

Reading read_with(std::span<const TextLine> sample, char delimiter) {
  const std::vector<Row> rows = rows_of(sample, delimiter);
  const auto has_moves = [](const Row& row) { return std::ranges::any_of(row.cells, holds_moves); };
  const auto first_game = std::ranges::find_if(rows, has_moves);
  const auto named = std::find_if(rows.begin(), first_game, [](const Row& row) {
    return row.cells.size() > 1 && moves_heading(row);
  });

  std::map<std::pair<std::size_t, std::size_t>, int> votes;  // By moves column and width.
  int games = 0;
  for (const Row& row : rows) {
    std::optional<std::size_t> column = game_column(row);
    if (named != first_game) {
      const std::size_t headed = *moves_heading(*named);
      if (headed < row.cells.size() && holds_moves(row.cells[headed])) column = headed;
    }
    if (!column) continue;
    ++votes[{*column, row.cells.size()}];
    ++games;
  }
  if (2 * games <= std::ranges::count_if(rows, has_moves)) return {};

  const auto [column, width] =
      std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
  TableShape shape{delimiter, column, width};
  for (auto row = rows.begin(); row != first_game; ++row) {
    if (is_header(*row, shape) && (named == first_game || row <= named))
      shape.header_line = row->line;
  }
  return {shape, games};
}

}  // namespace

std::vector<Row> rows_of(std::span<const TextLine> sample, char delimiter) {
  std::vector<Row> rows;
  for (std::size_t first = 0; first < sample.size(); ++first) {
    RowSplitter splitter(delimiter);
    std::size_t last = first;
    while (last < sample.size() && !splitter.add_line(sample[last].text)) ++last;
    if (last == sample.size()) continue;  // Quotes that are never closed spoil only their own line.
    rows.push_back({splitter.cells(), sample[first].number});
    first = last;
  }
  return rows;
}

bool holds_moves(std::string_view cell) {
  return starts_with_move(plain_typography(cell));
}

void RowSplitter::add_quoted(std::string_view& line) {
  while (is_in_quotes_ && !line.empty()) {
    const std::string_view piece = line.substr(0, line.find('"'));
    cells_.back() += piece;
    line.remove_prefix(piece.size());
    if (take(line, "\"\"")) {
      cells_.back() += '"';
    } else if (take(line, "\"")) {
      is_in_quotes_ = false;
    }
  }
}

bool RowSplitter::add_line(std::string_view line) {
  if (is_in_quotes_) {
    cells_.back() += '\n';
  } else {
    cells_.assign(1, "");
  }
  while (true) {
    if (!is_in_quotes_) {
      while (take(line, " ")) continue;
      is_in_quotes_ = take(line, "\"");
    }
    add_quoted(line);
    if (is_in_quotes_) return false;
    const std::size_t end = line.find(delimiter_);
    cells_.back() += line.substr(0, end);
    if (end == kNotFound) return true;
    line.remove_prefix(end + 1);
    cells_.emplace_back();
  }
}

std::optional<TableShape> detect_table(std::span<const TextLine> sample) {
  const auto rank = [](const Reading& some) { return std::pair(some.score, some.shape.columns); };
  Reading best;
  for (const char delimiter : kDelimiters) {
    const Reading reading = read_with(sample, delimiter);
    if (reading.score > 0 && rank(reading) > rank(best)) best = reading;
  }
  return best.score > 0 ? std::optional(best.shape) : std::nullopt;
}

}  // namespace tafl::records
