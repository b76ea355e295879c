#include "server/ratings/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tafl::server {

namespace {

constexpr double kPointsInUnit = 400 / std::numbers::ln10;  // Glickman's 173.7178.
constexpr double kTau = 0.5;
constexpr double kTolerance = 1e-6;

constexpr double squared(double x) {
  return x * x;
}

/// His step 5, by the Illinois method. All is in his units, and named as he names it.
double next_volatility(double sigma, double phi, double v, double delta) {
  const double start = std::log(squared(sigma));
  const double excess = squared(delta) - squared(phi) - v;
  const auto f = [&](double x) {
    const double e = std::exp(x);
    return e * (excess - e) / (2 * squared(squared(phi) + v + e)) - (x - start) / squared(kTau);
  };
  double a = start;
  double b = excess > 0 ? std::log(excess) : start - kTau;
  while (excess <= 0 && f(b) < 0) b -= kTau;
  double f_a = f(a);
  double f_b = f(b);
  while (std::abs(b - a) > kTolerance) {
    const double c = a + (a - b) * f_a / (f_b - f_a);
    const double f_c = f(c);
    if (f_c * f_b <= 0) {
      a = b;
      f_a = f_b;
    } else {
      f_a /= 2;
    }
    b = c;
    f_b = f_c;
  }
  return std::exp(a / 2);
}

}  // namespace

Evidence evidence_of(double difference, double deviation, double score) {
  const double g = 1 / std::sqrt(1 + 3 * squared(deviation / kPointsInUnit / std::numbers::pi));
  const double slope = g / kPointsInUnit;
  const double expected = 1 / (1 + std::exp(-slope * difference));
  return {slope * (score - expected), squared(slope) * expected * (1 - expected)};
}

Rating after_period(const Rating& before, std::span<const Encounter> games) {
  Evidence all{};
  for (const Encounter& game : games) {
    const Evidence one =
        evidence_of(before.points - game.opponent_points, game.opponent_deviation, game.score);
    all.surprise += one.surprise;
    all.information += one.information;
  }
  const double v = 1 / (all.information * squared(kPointsInUnit));
  Rating after = before;
  after.volatility = next_volatility(before.volatility, before.deviation / kPointsInUnit, v,
                                     v * all.surprise * kPointsInUnit);
  const double variance = 1 / (1 / squared(after_idleness(after, 1).deviation) + all.information);
  after.deviation = std::sqrt(variance);
  after.points += variance * all.surprise;
  return after;
}

Rating after_idleness(Rating rating, double periods) {
  const double variance =
      squared(rating.deviation) + periods * squared(rating.volatility * kPointsInUnit);
  rating.deviation = std::min(std::sqrt(variance), Rating{}.deviation);
  return rating;
}

}  // namespace tafl::server
