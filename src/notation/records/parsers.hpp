#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "notation/records/draft.hpp"

namespace tafl::records {

std::unique_ptr<Parser> make_otg_parser();

bool is_json(std::span<const TextLine> sample);
std::unique_ptr<Parser> make_json_parser();

bool is_bologna_log(std::span<const TextLine> sample);
std::unique_ptr<Parser> make_bologna_parser();

/// What parts the games of a list whose moves have no numbers, besides a result.
enum class ListLayout : std::uint8_t { OneGame, GameALine, GameAParagraph };

/// Reads PGN, plain lists and pasted text, which are all one grammar with more or less left out.
std::unique_ptr<Parser> make_text_parser(ListLayout layout);

struct TableShape {
  char delimiter = ',';
  std::size_t moves_column = 0;
  std::size_t columns = 1;
  int header_line = 0;  // 0 if there is no header.
};

/// The shape of the table that begins with these lines, or nothing if they are no table.
std::optional<TableShape> detect_table(std::span<const TextLine> sample);
std::unique_ptr<Parser> make_table_parser(TableShape shape);

}  // namespace tafl::records
