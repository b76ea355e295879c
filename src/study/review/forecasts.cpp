#include "study/review/forecasts.hpp"

#include "study/review/review.hpp"

namespace tafl {

std::vector<Forecast> forecasts_of(const Game& game, std::uint64_t nodes, Searcher& searcher) {
  constexpr int kStride = 7;
  const Result<Review> review = Review::begin(game);
  if (!review || !game.is_over()) return {};
  std::vector<Forecast> forecasts;
  for (int ply = kStride; ply < game.ply(); ply += kStride) {
    forecasts.push_back({appraise(review->position(ply), nodes, searcher).score,
                         game.outcome().score_of(Side::Defenders)});
  }
  return forecasts;
}

ForecastQuality quality_of(std::span<const Forecast> forecasts, double score_per_logit) {
  if (forecasts.empty()) return {};
  const auto count = static_cast<double>(forecasts.size());
  double mean_result = 0;
  for (const Forecast& forecast : forecasts) mean_result += forecast.result / count;

  ForecastQuality quality;
  double decided = 0;
  for (const auto [score, result] : forecasts) {
    quality.brier += std::pow(defenders_chance(score, score_per_logit) - result, 2) / count;
    quality.baseline_brier += std::pow(mean_result - result, 2) / count;
    if (result != 0 && result != 1) continue;
    ++decided;
    if ((score > 0) == (result == 1)) ++quality.accuracy;
  }
  quality.accuracy /= std::max(decided, 1.0);
  return quality;
}

double fit_score_per_logit(std::span<const Forecast> forecasts) {
  constexpr double kLeast = 50;
  constexpr double kStepRatio = 1.02;
  constexpr int kSteps = 280;  // Up to about 12,500.
  double best = kLeast;
  double least_error = 1;
  for (int step = 0; step < kSteps; ++step) {
    const double scale = kLeast * std::pow(kStepRatio, step);
    if (const double error = quality_of(forecasts, scale).brier; error < least_error) {
      least_error = error;
      best = scale;
    }
  }
  return best;
}

}  // namespace tafl
