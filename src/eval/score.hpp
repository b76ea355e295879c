#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace tafl {

/// How good a position is for the side to move. An estimate is the log-odds of winning, times
/// kScorePerLogit. Beyond the estimates lie wins by repetition, and beyond those, forced wins.
using Score = int;

inline constexpr int kMaxPly = 128;

inline constexpr Score kScorePerLogit = 400;
inline constexpr Score kDrawScore = 0;
inline constexpr Score kLargestEstimate = 8000;
/// A win that rests on the opponent's having to avoid a repetition, which is likely but not proved.
inline constexpr Score kRepetitionWin = 10000;
inline constexpr Score kWin = 30000;
inline constexpr Score kInfiniteScore = kWin + 1;

constexpr Score win_in(int plies) {
  return kWin - plies;
}

constexpr Score loss_in(int plies) {
  return plies - kWin;
}

/// Whether the score is a forced win or loss.
constexpr bool is_forced(Score score) {
  return score > 2 * kRepetitionWin || score < -2 * kRepetitionWin;
}

constexpr bool is_estimate(Score score) {
  return score >= -kLargestEstimate && score <= kLargestEstimate;
}

constexpr Score as_estimate(Score score) {
  return std::clamp(score, -kLargestEstimate, kLargestEstimate);
}

/// The plies until a forced win or loss.
inline int plies_to_end(Score score) {
  return kWin - std::abs(score);
}

/// The share of the points that the side can expect against an equal engine, from 0 to 1.
inline double win_chance(Score score) {
  return 1 / (1 + std::exp(-static_cast<double>(score) / kScorePerLogit));
}

/// The greatest chance of a draw that goes with such a share of the points.
inline double room_for_draws(double share) {
  return 2 * std::min(share, 1 - share);
}

/// How far below and above its estimate a short search may well find a position to be. It goes
/// further each way one time in ten.
struct Swing {
  Score fall = 0;
  Score rise = 0;
};

/// That of a middle game on 11x11, for evaluations that foresee none.
inline constexpr Score kUsualSwing = 110;
/// A win that a search has found counts as no further off than this.
inline constexpr Score kLargestSwing = 3 * kScorePerLogit;

/// A side's chances, which add up to 1.
struct Chances {
  double win = 0;
  double draw = 0;
  double loss = 0;
};

/// Splits a share of the points. `drawishness` is the part of the room for draws that they fill.
inline Chances split_share(double share, double drawishness) {
  const double draw = drawishness * room_for_draws(share);
  return {share - draw / 2, draw, 1 - share - draw / 2};
}

}  // namespace tafl
