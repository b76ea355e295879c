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

/// What some games show. Drawn: neither side is favoured, but only because most games are drawn.
enum class Fairness : std::uint8_t { Unknown, Fair, FavoursAttackers, FavoursDefenders, Drawn };

constexpr std::string_view fairness_name(Fairness fairness) {
  constexpr std::array<std::string_view, 5> kNames{"unknown", "fair", "attackers", "defenders",
                                                   "drawn"};
  return kNames[static_cast<std::size_t>(fairness)];
}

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

  /// Fair: the score is from 40 to 60%, and its interval within 35 to 65%. A side is favoured if it
  /// scores over 60%, and the interval leaves out 50%.
  [[nodiscard]] Fairness fairness() const;

  bool operator==(const BalanceTally&) const = default;
};

}  // namespace tafl
