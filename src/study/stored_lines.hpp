#pragma once

#include "notation/json/fields.hpp"
#include "notation/json/json.hpp"
#include "study/balance/balance.hpp"
#include "study/puzzles/puzzle.hpp"

// Puzzles and balance rows are kept in files, a line of JSON each, so they carry a version.
// docs/study.md and docs/balance.md list the fields.

namespace tafl {

inline constexpr int kPuzzleFormatVersion = 1;
inline constexpr int kBalanceFormatVersion = 2;

void to_json(Json& json, const Puzzle& puzzle);
void to_json(Json& json, const BalanceRow& row);

Result<Puzzle> parse_puzzle_json(std::string_view line);
Result<BalanceRow> parse_balance_json(std::string_view line);

/// From an object with the level of the `attackers` and of the `defenders`.
Strength levels_in(const Fields& fields);

struct JsonLine {
  int number;  // From 1.
  std::string_view text;
};

/// The lines of a text that are not blank, however they end.
std::vector<JsonLine> json_lines(std::string_view text);

}  // namespace tafl
