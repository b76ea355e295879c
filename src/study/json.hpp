#pragma once

#include <span>
#include <string>
#include <string_view>

#include "study/balance/balance.hpp"
#include "study/openings/opening_index.hpp"
#include "study/puzzles/puzzle.hpp"
#include "study/review/forecasts.hpp"
#include "study/review/review.hpp"
#include "study/solve.hpp"

// Each result as one line of JSON, for the command line and the browser alike. docs/study.md and
// docs/balance.md list the fields.

namespace tafl {

/// Puzzles and balance rows are kept in files, so they carry a version.
inline constexpr int kPuzzleFormatVersion = 1;
inline constexpr int kBalanceFormatVersion = 2;

std::string analysis_json(const Game& game, const SearchReport& report);
std::string proof_json(const Game& game, const Proof& proof);
std::string review_json(const Review& review);
std::string forecasts_json(std::span<const Forecast> forecasts);
std::string puzzle_json(const Puzzle& puzzle);
std::string opening_json(const OpeningIndex& index, const Game& game, std::string_view source);
std::string balance_json(const BalanceRow& row);

/// Stands in a command's output for a game that it could not use.
std::string failure_json(std::string_view message);

struct JsonLine {
  int number;  // From 1.
  std::string_view text;
};

/// The lines of a text that are not blank, however they end.
std::vector<JsonLine> json_lines(std::string_view text);

/// These read back a line of puzzle_json or balance_json, and check it.
Result<Puzzle> parse_puzzle_json(std::string_view line);
Result<BalanceRow> parse_balance_json(std::string_view line);

}  // namespace tafl
