#pragma once

#include <optional>
#include <vector>

#include "search/searcher.hpp"

namespace tafl {

/// The score at which a side's odds are e to 1 in games between people, who squander more of a lead
/// than an engine does. `tafl review --fit` measures it.
inline constexpr double kScorePerLogitOfPeople = 1000;

/// The share of the points that the defenders can expect, from their score.
double defenders_chance(Score for_defenders, double score_per_logit = kScorePerLogitOfPeople);

/// A line of play and how it stands.
struct Appraisal {
  Score score = 0;  // For the defenders.
  std::vector<Move> line;
  double drawishness = 0;

  [[nodiscard]] Score score_for(Side side) const {
    return side == Side::Defenders ? score : -score;
  }
  [[nodiscard]] double chance_for(Side side) const { return defenders_chance(score_for(side)); }
  /// That share of the points, as a win, a draw and a loss.
  [[nodiscard]] Chances chances_for(Side side) const {
    return split_share(chance_for(side), drawishness);
  }

  /// The plies in which the search sees `side` force a win.
  [[nodiscard]] std::optional<int> forced_win_for(Side side) const;
};

/// The lines of a search, best first. A finished game has one, with no moves.
std::vector<Appraisal> appraisals(const Game& game, const SearchReport& report);

/// The best line that so many nodes find. It does not depend on the searcher's earlier work.
Appraisal appraise(const Game& game, std::uint64_t nodes, Searcher& searcher);

/// The legal moves, less those that mirror an earlier one in a symmetrical position.
MoveList distinct_moves(const Game& game);

/// The best lines, no two of which are mirror images.
SearchReport analyse(const Game& game, const SearchLimits& limits, Searcher& searcher,
                     const Searcher::Progress& progress = {});

}  // namespace tafl
