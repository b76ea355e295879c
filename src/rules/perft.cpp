#include "rules/perft.hpp"

#include "rules/endings.hpp"

namespace tafl {
namespace {

TAFL_INLINE void play_leaves(Position& position, PerftCount& count) {
  MoveList moves;
  generate_moves(position, moves);
  MoveEffect effect;
  std::uint64_t endings = 0;
  for (const Move move : moves) {
    position.play(move, effect);
    endings += judge_board(position, effect.mover).is_over() ? 1 : 0;
    position.undo(move, effect);
  }
  count.leaves += moves.size();
  count.endings += endings;
}

void walk_board(Position& position, int depth, PerftLeaves leaves, PerftCount& count) {
  if (depth == 1) {
    if (leaves == PerftLeaves::Played) return call_tuned<play_leaves>(position, count);
    count.leaves += count_moves(position);
    return;
  }
  MoveList moves;
  generate_moves(position, moves);
  MoveEffect effect;
  for (const Move move : moves) {
    position.play(move, effect);
    if (!judge_board(position, effect.mover).is_over())
      walk_board(position, depth - 1, leaves, count);
    position.undo(move, effect);
  }
}

void walk_game(Game& game, int depth, PerftLeaves leaves, PerftCount& count) {
  if (depth == 0) {
    ++count.leaves;
    count.endings += leaves == PerftLeaves::Played && game.is_over() ? 1 : 0;
    return;
  }
  for (const Move move : game.legal_moves()) {
    game.play(move);
    walk_game(game, depth - 1, leaves, count);
    game.undo();
  }
}

/// Whether a repetition or the move limit can count by the time the game has so many plies.
bool history_matters(const RuleSet& rules, int plies) {
  constexpr int kShortestCycle = 4;
  const Repetition& repetition = rules.repetition;
  const int earliest =
      kShortestCycle * (repetition.occurrence - 1) + (repetition.counts_start ? 0 : 1);
  // A barred move ends the game one ply sooner if it is the only one.
  const int foresight = repetition.bars_moves() ? 1 : 0;
  const bool can_repeat =
      repetition.rule != RepetitionRule::Ignore && plies + foresight >= earliest;
  return can_repeat || (rules.move_limit != kNoMoveLimit && plies >= 2 * rules.move_limit);
}

}  // namespace

PerftCount perft(Game game, int depth, PerftLeaves leaves) {
  PerftCount count;
  if (depth <= 0 || game.is_over() || history_matters(game.rule_set(), game.ply() + depth)) {
    walk_game(game, std::max(depth, 0), leaves, count);
  } else {
    Position position = game.position();
    walk_board(position, depth, leaves, count);
  }
  return count;
}

}  // namespace tafl
