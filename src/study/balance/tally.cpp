#include "study/balance/tally.hpp"

#include <algorithm>
#include <cmath>

namespace tafl {

void BalanceTally::add(const BalanceTally& other) {
  for (const auto& [ending, count] : other.endings) endings[ending] += count;
  plies += other.plies;
}

std::int64_t BalanceTally::games() const {
  return won_by(Winner::Attackers) + won_by(Winner::Defenders) + won_by(Winner::Draw);
}

std::int64_t BalanceTally::won_by(Winner winner) const {
  std::int64_t won = 0;
  for (const auto& [ending, count] : endings) won += ending.first == winner ? count : 0;
  return won;
}

double BalanceTally::defenders_score() const {
  if (games() == 0) return 0.5;
  return static_cast<double>(2 * won_by(Winner::Defenders) + won_by(Winner::Draw)) /
         static_cast<double>(2 * games());
}

double BalanceTally::mean_moves() const {
  return games() == 0 ? 0 : static_cast<double>(plies) / static_cast<double>(2 * games());
}

ScoreInterval BalanceTally::interval() const {
  constexpr double kZ = 1.959964;
  constexpr double kAddedGames = kZ * kZ;  // Half of them wins and half losses.
  const double count = static_cast<double>(games()) + kAddedGames;
  const double wins = (static_cast<double>(won_by(Winner::Defenders)) + kAddedGames / 2) / count;
  const double draws = static_cast<double>(won_by(Winner::Draw)) / count;
  const double mean = wins + draws / 2;
  const double margin = kZ * std::sqrt((wins + draws / 4 - mean * mean) / count);
  return {std::max(mean - margin, 0.0), std::min(mean + margin, 1.0)};
}

Fairness BalanceTally::fairness() const {
  const auto [low, high] = interval();
  const double score = defenders_score();
  if (score > 0.6) return low > 0.5 ? Fairness::FavoursDefenders : Fairness::Unknown;
  if (score < 0.4) return high < 0.5 ? Fairness::FavoursAttackers : Fairness::Unknown;
  if (low < 0.35 || high > 0.65) return Fairness::Unknown;
  return 2 * won_by(Winner::Draw) > games() ? Fairness::Drawn : Fairness::Fair;
}

double BalanceTally::unfairness() const {
  if (games() == 0) return 1;
  const std::int64_t fewer_wins = std::min(won_by(Winner::Attackers), won_by(Winner::Defenders));
  return 1 - static_cast<double>(2 * fewer_wins) / static_cast<double>(games());
}

}  // namespace tafl
