#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include "rules/outcome.hpp"

namespace tafl {

struct ScoreInterval {
  double low = 0;
  double high = 1;
};

/// The results of some finished games. It holds only whole numbers, so tallies add up exactly.
struct BalanceTally {
  std::map<std::pair<Winner, Reason>, std::int64_t> endings;
  std::int64_t plies = 0;

  void add(const BalanceTally& other);

  [[nodiscard]] std::int64_t games() const;
  [[nodiscard]] std::int64_t won_by(Winner winner) const;
  /// A draw counts a half. With no games, a half.
  [[nodiscard]] double defenders_score() const;
  /// The mean number of moves by each side.
  [[nodiscard]] double mean_moves() const;

  /// The 95% interval of the defenders' score: Agresti and Coull's, with the variance that the
  /// draws leave. Unlike the plain normal interval, it keeps a width when one side wins every game.
  [[nodiscard]] ScoreInterval interval() const;

  /// From 0, where each side wins half of the games, to 1, where one side never wins. Rules that
  /// always draw are level but not worth playing, so draws count against them.
  [[nodiscard]] double unfairness() const;

  bool operator==(const BalanceTally&) const = default;
};

}  // namespace tafl
