#pragma once

#include <string>

#include "notation/records/record.hpp"

// Each function writes one game, ending with a new line. Join several for a file of several games.
// The record's moves must be legal, as they are in one from a reader or from record_of.

namespace tafl {

/// The version that written .otg and PGN games carry in a tag. A later one is refused.
inline constexpr int kRecordFormatVersion = 1;

/// OpenTafl's game record, with the whole rules string. It holds times to the second.
std::string otg_text(const Record& record);

/// PGN, with the whole rules string. White is the defenders.
std::string pgn_text(const Record& record);

/// The main line and any stated result on one line of text, with no rules. If another game is to
/// follow, "*" stands in for a missing result, so that the two cannot be taken for one.
std::string list_text(const Record& record, bool is_followed = false);

/// The main line alone, numbered and wrapped for people to read.
std::string numbered_moves_text(const Record& record);

}  // namespace tafl
