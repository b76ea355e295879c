#pragma once

#include <span>

namespace tafl::server {

// Mark Glickman's Glicko-2, in rating points.

struct Rating {
  double points = 1500;
  double deviation = 350;
  double volatility = 0.06;
};

struct Encounter {
  double opponent_points;
  double opponent_deviation;
  double score;  // 1, a half or 0.
};

/// After one rating period with those games, of which there is one at least.
Rating after_period(const Rating& before, std::span<const Encounter> games);

/// After so many periods without a game. It gets no less certain than a newcomer's.
Rating after_idleness(Rating rating, double periods);

/// What one result says about a difference in points, whose own deviation is given.
struct Evidence {
  double surprise;     // The slope of the result's log-likelihood, for each point.
  double information;  // Its curvature.
};
Evidence evidence_of(double difference, double deviation, double score);

}  // namespace tafl::server
