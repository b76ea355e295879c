#include "lab/training/lessons.hpp"

#include <cmath>

#include "eval/score.hpp"
#include "notation/move_text.hpp"
#include "rules/game.hpp"
#include "search/tactics.hpp"

namespace tafl {

namespace {

/// A far result counts for less than a near one, which teaches quick wins and slow losses.
constexpr double kResultKeptPerPly = 0.997;
/// The later searches of a game saw further than the one at hand, and vary less than its result.
/// Each counts so much less than the one before it.
constexpr double kHindsightKeptPerPly = 0.5;

/// The defenders' win chance to be learnt before each move.
std::vector<double> targets_for_defenders(const TrainingGame& game, const std::vector<Side>& movers,
                                          double result_share) {
  std::vector<double> targets(game.steps.size());
  double result = Outcome{.winner = game.winner}.score_of(Side::Defenders);
  double hindsight = result;
  for (std::size_t ply = targets.size(); ply-- > 0;) {
    const Score score = game.steps[ply].score;
    const double searched = win_chance(movers[ply] == Side::Defenders ? score : -score);
    result = std::lerp(0.5, result, kResultKeptPerPly);
    hindsight = std::lerp(searched, hindsight, kHindsightKeptPerPly);
    targets[ply] = std::lerp(hindsight, result, result_share);
  }
  return targets;
}

}  // namespace

Result<void> for_each_lesson(const TrainingGame& game, double result_share,
                             const std::function<void(const Position&, Lesson)>& visit) {
  Result<Game> replay = Game::start(game.rules);
  if (!replay) return tl::unexpected(replay.error());
  std::vector<Side> movers;
  for (const TrainingGame::Step& step : game.steps) {
    movers.push_back(replay->turn());
    if (!replay->play(step.move)) return fail(move_text(step.move) + " is not a legal move");
  }

  const std::vector<double> targets = targets_for_defenders(game, movers, result_share);
  const Position& position = replay->position();
  while (replay->ply() > 0) {
    const bool captured = !replay->moves().back().effect.captures.empty();
    replay->undo();
    // The search never relies on an estimate of a position with something about to happen.
    if (captured || position.in_run() || threat_of(position, Side::Attackers) ||
        threat_of(position, Side::Defenders)) {
      continue;
    }
    const double target = targets[replay->ply()];
    visit(position, {static_cast<float>(position.turn() == Side::Defenders ? target : 1 - target),
                     static_cast<float>(game.steps[replay->ply()].score) / kScorePerLogit});
  }
  return {};
}

}  // namespace tafl
