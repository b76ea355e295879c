#pragma once

#include <span>
#include <string>
#include <string_view>

#include "study/balance/balance.hpp"
#include "study/openings/opening_index.hpp"
#include "study/puzzles/puzzle.hpp"
#include "study/review/forecasts.hpp"
#include "study/review/review.hpp"

// The study commands' results as text for a terminal, without a last line end.

namespace tafl::cli {

std::string analysis_report(const Game& game, const SearchReport& report);
std::string review_report(const Review& review, std::string_view title);
std::string forecasts_report(std::span<const Forecast> forecasts);
std::string puzzle_report(const Puzzle& puzzle, std::int64_t number);
std::string opening_report(const OpeningIndex& index, const Game& game, std::string_view source);
std::string balance_report(std::span<const BalanceRow> rows);

}  // namespace tafl::cli
