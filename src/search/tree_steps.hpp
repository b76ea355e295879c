#pragma once

#include "rules/endings.hpp"
#include "rules/random.hpp"
#include "search/tree_search.hpp"

// The steps that the main search and the quiescence search share, inline for both.

namespace tafl {

std::optional<Score> TreeSearch::make(int ply, Move move) {
  Position& position = *position_;
  evaluator_->expect(position.turn(), move);
  MoveEffect& effect = frames_[ply].effect;
  Frame& child = frames_[ply + 1];
  child.arrival =
      move.is_pass() ? history_.no_arrival() : history_.arrival(position.at(move.from), move.to);
  child.free_move = kNoMove;
  child.follows_null_move = false;
  child.best_line.clear();
  position.play(move, effect);
  table_.prefetch_small(position.hash());
  estimates_.prefetch(position.hash());
  line_->push(position, effect.mover);
  evaluator_->push(move, effect);
  if (++nodes_ >= next_check_) check_limits();

  if (const Outcome outcome = judge_board(position, effect.mover); outcome.is_over()) {
    return outcome.winner == win_for(effect.mover) ? win_in(ply + 1) : loss_in(ply + 1);
  }
  if (const Recurrence recurrence = line_->recurrence(); recurrence.occurrence > 1) [[unlikely]] {
    if (const auto score = judge_recurrence(ply + 1, recurrence, effect.mover)) return score;
  }
  if (line_->reached_move_limit()) return kDrawScore;
  return std::nullopt;
}

void TreeSearch::unmake(int ply, Move move) {
  evaluator_->pop();
  line_->pop();
  position_->undo(move, frames_[ply].effect);
}

Score TreeSearch::estimate() {
  Score score = estimates_.of(*position_, *evaluator_).score;
  if (const Score error = limits_->handicap.misjudgement; error != 0) [[unlikely]] {
    score += Random(position_->hash() ^ limits_->handicap.seed).below(2 * error + 1) - error;
    score = as_estimate(score);
  }
  return score;
}

EstimateHistory::Context TreeSearch::errors_at(int ply) {
  return estimate_history_.context(*position_, frames_[ply].arrival, frames_[ply - 1].arrival);
}

Score TreeSearch::corrected_estimate(int ply) {
  return EstimateHistory::corrected(errors_at(ply), estimate());
}

/// Gives the score of a node that needs no moves tried, or else narrows its window.
std::optional<Score> TreeSearch::settle_at_once(Node& node) {
  const Position& position = *position_;
  if (stopped_) return kDrawScore;
  if (node.ply >= kMaxPly - 1 || (node.depth <= 0 && limits_->handicap.short_sighted))
    return estimate();
  // A quiet win that was no threat a ply ago is so rare that it is left to be found as a move.
  const bool looks_for_all = node.ply <= 2 || frames_[node.ply - 1].faces_quiet_threat;
  if (const Threat win = threat_of(position, position.turn(), looks_for_all)) {
    if (node.is_principal()) frames_[node.ply].best_line.push_back(win.move);
    return win_in(node.ply + 1);
  }
  // Nothing here can beat a win that is already nearer.
  if (node.alpha >= win_in(node.ply + 1)) return node.alpha;
  if (node.beta <= loss_in(node.ply + 1)) return node.beta;
  return std::nullopt;
}

/// What the opponent would win by, unless the move limit ends the game before his turn.
Threat TreeSearch::threat_to_mover(const Node& node) {
  const Position& position = *position_;
  const Side enemy = opponent(position.turn());
  // At the horizon, only a fort is likely enough to be worth the time.
  const bool looks_for_all = node.depth > 0 || node.ply <= 2 ||
                             (enemy == Side::Defenders && position.rules().set().exit_fort);
  const Threat threat =
      line_->has_turns_left(2) ? threat_of(position, enemy, looks_for_all) : Threat{};
  frames_[node.ply].faces_quiet_threat = threat && threat.is_quiet;
  return threat;
}

/// Whether no parry need be tried. On the best line they are tried all the same, to show the end.
bool TreeSearch::is_past_parrying(const Node& node, Threat threat) const {
  return threat && !node.is_principal() && position_->turn() == Side::Attackers &&
         king_has_two_ways_out(*position_);
}

/// Only parries are tried in check, so before a loss is claimed the mover's own wins are looked at.
Score TreeSearch::unless_mover_wins(const Node& node, Score score) const {
  const bool wins = score < -kLargestEstimate && quiet_win(*position_, position_->turn());
  return wins ? win_in(node.ply + 1) : score;
}

TableEntry TreeSearch::recall(const Node& node) const {
  TableEntry stored = table_.probe(position_->hash(), node.ply, std::max(node.depth, 0));
  // The position may have been met earlier in the game, when the move limit was further off.
  if (is_forced(stored.score) && !line_->has_turns_left(plies_to_end(stored.score) - node.ply))
    stored.bound = Bound::None;
  return stored;
}

MoveHistory::Context TreeSearch::context_at(int ply) {
  return history_.context(frames_[ply].arrival, frames_[ply - 1].arrival, position_->king());
}

Score TreeSearch::search_child(const Node& node, int depth, Score alpha, Score beta,
                               bool expects_cutoff) {
  // In a berserk run the mover moves again.
  const bool same_side = position_->turn() == frames_[node.ply].effect.mover;
  const Node child = same_side ? Node{node.ply + 1, depth, alpha, beta, node.expects_cutoff}
                               : Node{node.ply + 1, depth, -beta, -alpha, expects_cutoff};
  const Score score = depth > 0 ? search(child) : quiesce(child);
  return same_side ? score : -score;
}

void TreeSearch::remember(const Node& node, Move move, Score score, Score first_alpha) {
  Bound bound = score >= node.beta    ? Bound::Lower
                : score > first_alpha ? Bound::Exact
                                      : Bound::Upper;
  // A win by repetition holds only along the line that led here.
  if (!is_estimate(score) && !is_forced(score)) bound = Bound::None;
  table_.store(position_->hash(), node.ply, {move, score, std::max(node.depth, 0), bound});
}

}  // namespace tafl
