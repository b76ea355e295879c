#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "study/analysis.hpp"

// How well the win chance foretells the results of games.

namespace tafl {

struct Forecast {
  Score score;    // For the defenders, in some position.
  double result;  // Their share of the point at the end of that game.
};

/// The forecasts from every seventh position of a game, or none if it has no result. Seven is odd,
/// so both sides are to move in them.
std::vector<Forecast> forecasts_of(const Game& game, std::uint64_t nodes, Searcher& searcher);

struct ForecastQuality {
  double brier = 0;           // The mean squared error of the chance.
  double baseline_brier = 0;  // The same for always forecasting these games' own mean result.
  double accuracy = 0;        // How often the side that was ahead won, draws aside.
};

ForecastQuality quality_of(std::span<const Forecast> forecasts, double score_per_logit);

/// The score per logit that gives the least squared error.
double fit_score_per_logit(std::span<const Forecast> forecasts);

}  // namespace tafl
