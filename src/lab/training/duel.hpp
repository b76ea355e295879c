#pragma once

#include <array>
#include <functional>
#include <string>

#include "rules/random.hpp"
#include "search/searcher.hpp"

namespace tafl {

/// A way of playing within this program.
struct Duelist {
  NetLibrary nets;
  SearchLimits limits;
};

/// The first duelist's share of the points.
struct DuelResult {
  int games = 0;
  double score = 0;
  double low = 0;  // The 95% interval of the score.
  double high = 1;
  std::array<double, 2> score_by_side{};

  [[nodiscard]] std::string text() const;
};

/// Plays pairs of games from varied openings, with the sides swapped.
DuelResult play_duel(const RuleSet& rules, const Duelist& first, const Duelist& second, int pairs,
                     std::uint64_t seed, int threads);

/// The same, with rules drawn afresh for each pair.
using RuleDraw = std::function<RuleSet(Random&)>;
DuelResult play_duel(const RuleDraw& draw_rules, const Duelist& first, const Duelist& second,
                     int pairs, std::uint64_t seed, int threads);

}  // namespace tafl
