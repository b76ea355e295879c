#pragma once

#include <span>
#include <string>
#include <string_view>

#include "notation/json/json.hpp"
#include "study/openings/opening_index.hpp"
#include "study/report/player_report.hpp"
#include "study/review/forecasts.hpp"
#include "study/review/review.hpp"
#include "study/solve.hpp"

// Each result as JSON, for the command line and the browser alike. docs/study.md lists the fields.

namespace tafl {

/// To four places.
double rounded(double value);

Json analysis_json(const Game& game, const SearchReport& report);
Json proof_json(const Game& game, const Proof& proof);
/// What it points at, without its words.
void to_json(Json& json, const Explanation& explanation);
void to_json(Json& json, const ReviewedMove& move);
void to_json(Json& json, const Review& review);
void to_json(Json& json, const PlayerScore& score);
void to_json(Json& json, const PlayerReport& report);
Json forecasts_json(std::span<const Forecast> forecasts);
Json opening_json(const OpeningIndex& index, const Game& game, std::string_view source,
                  std::string_view chosen = {});

}  // namespace tafl
