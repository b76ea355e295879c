#pragma once

#include <functional>

#include "engine/selfplay_file.hpp"
#include "rules/position.hpp"

namespace tafl {

inline constexpr double kDefaultResultShare = 0.03;

/// What an evaluation should learn of a position, for its side to move.
struct Lesson {
  /// A win chance: a blend of the search's scores from there on and of the game's result.
  float target;
  float searched;  // The search's score there, in log-odds.
};

/// Replays a game, and calls `visit` for each quiet position. The result counts for `result_share`
/// of a target. Fails on an illegal move.
Result<void> for_each_lesson(const TrainingGame& game, double result_share,
                             const std::function<void(const Position&, Lesson)>& visit);

}  // namespace tafl
