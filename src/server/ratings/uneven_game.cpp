#include "server/ratings/uneven_game.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tafl::server {

namespace {

/// It never settles for good: players find new plans, and early results came from unknown players.
constexpr double kLeastAdvantageDeviation = 20;

}  // namespace

Contest after_game(const Contest& before, double attackers_score) {
  const auto& [attackers, defenders, advantage] = before;
  const Encounter of_attackers{defenders.points - advantage.points,
                               std::hypot(defenders.deviation, advantage.deviation),
                               attackers_score};
  const Encounter of_defenders{attackers.points + advantage.points,
                               std::hypot(attackers.deviation, advantage.deviation),
                               1 - attackers_score};

  const Evidence evidence =
      evidence_of(attackers.points + advantage.points - defenders.points,
                  std::hypot(attackers.deviation, defenders.deviation), attackers_score);
  const double variance =
      1 / (1 / (advantage.deviation * advantage.deviation) + evidence.information);
  return {after_period(attackers, std::array{of_attackers}),
          after_period(defenders, std::array{of_defenders}),
          {advantage.points + variance * evidence.surprise,
           std::max(std::sqrt(variance), kLeastAdvantageDeviation)}};
}

}  // namespace tafl::server
