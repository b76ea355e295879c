#include "checker/strategy_walk.hpp"

#include "rules/endings.hpp"
#include "rules/threats.hpp"

namespace tafl {
namespace {

tl::unexpected<Error> fail_at(const Position& position, const std::string& why) {
  return fail(why + " in " + position_text(position.setup()) + ", " +
              std::string(side_name(position.turn())) + " to move");
}

}  // namespace

StrategyWalk::StrategyWalk(const Rules& rules, Claim claim, Strategy strategy, IsSettled is_settled)
    : claim_(claim),
      strategy_(std::move(strategy)),
      is_settled_(std::move(is_settled)),
      symmetries_(symmetries_of(rules.set())) {}

bool StrategyWalk::wins_at_once(Position& position) const {
  const std::optional<Move> move = winning_move(position, claim_.side);
  if (!move || !is_possible(position, *move)) return false;
  MoveEffect effect;
  position.play(*move, effect);
  const bool wins = judge_board(position, claim_.side).winner == win_for(claim_.side);
  position.undo(*move, effect);
  return wins;
}

Result<void> StrategyWalk::enter(Position& position) {
  if (is_settled_ && is_settled_(position)) return {};
  if (position.turn() != claim_.side) {
    MoveList moves;
    generate_moves(position, moves);
    path_.push_back({nullptr, {moves.begin(), moves.end()}});
    return {};
  }
  if (wins_at_once(position)) return {};

  const Picture picture = Picture::of(position, symmetries_);
  const auto [entry, is_new] = visits_.try_emplace(picture.letters, Visit::OnPath);
  if (!is_new) {
    if (entry->second == Visit::Done || claim_.goal == Claim::Goal::Hold) return {};
    return fail_at(position, "the strategy goes round in a circle");
  }
  const std::optional<Move> move = strategy_(position, picture);
  if (!move) return fail_at(position, "the strategy has no move");
  if (!is_possible(position, *move)) return fail_at(position, "the strategy's move is illegal");
  path_.push_back({&entry->second, {*move}});
  return {};
}

Result<void> StrategyWalk::follow(Position position) {
  Result<void> entered = enter(position);
  while (entered && !path_.empty()) {
    Step& step = path_.back();
    if (std::exchange(step.is_playing, false)) {
      position.undo(step.left.back(), step.effect);
      step.left.pop_back();
    }
    if (step.left.empty()) {
      if (step.visit != nullptr) *step.visit = Visit::Done;
      path_.pop_back();
      continue;
    }
    position.play(step.left.back(), step.effect);
    step.is_playing = true;
    const Outcome outcome = judge_board(position, step.effect.mover);
    if (!outcome.is_over()) {
      entered = enter(position);
    } else if (outcome.winner != win_for(claim_.side)) {
      return fail_at(position, "the strategy has lost");
    }
  }
  return entered;
}

}  // namespace tafl
