#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "notation/records/draft.hpp"

// Tables with a move or a turn in each row.

namespace tafl::records {

struct MoveColumns {
  char delimiter = ',';
  int header_line = 0;             // 0 if there is no header.
  std::vector<std::size_t> moves;  // One, or one for each side, or else `from` and `to`.
  bool has_from_and_to = false;
  std::optional<std::size_t> game;     // A name or a number that the rows of a game share.
  std::optional<std::size_t> counter;  // Of moves or of turns.
};

/// The columns of the table that begins with these lines, or nothing if it is no such table. One of
/// numbers and moves alone is left to be read as pasted text.
std::optional<MoveColumns> detect_move_table(std::span<const TextLine> sample);

std::unique_ptr<Parser> make_move_table_parser(MoveColumns columns);

}  // namespace tafl::records
