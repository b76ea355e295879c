#include "search/tree_steps.hpp"

namespace tafl {

void TreeSearch::prepare(const Rules& rules, const Net* net) {
  table_.clear();
  history_.reset(rules.size());
  estimates_.clear();
  estimate_history_.reset();
  evaluator_.emplace(rules, net);
  ranker_.emplace(history_, *evaluator_);
}

void TreeSearch::begin(const Game& game, const SearchLimits& limits) {
  started_ = std::chrono::steady_clock::now();
  position_ = game.position();
  line_ = game.history();
  line_->reserve_more(kMaxPly + 1);
  evaluator_->restart();
  table_.begin_search();
  limits_ = &limits;
  nodes_ = 0;
  next_check_ = 0;
  first_null_move_ply_ = 0;
  stopped_ = false;
  for (Frame& frame : frames_) frame.killer = frame.excluded = kNoMove;

  Frame& root = frames_[0];
  root.estimate = estimate();
  root.arrival = history_.no_arrival();
  if (game.ply() > 0 && !game.moves().back().move.is_pass()) {
    root.arrival = history_.arrival(game.moves().back().piece, game.moves().back().move.to);
  }
}

std::int64_t TreeSearch::elapsed_milliseconds() const {
  const auto elapsed = std::chrono::steady_clock::now() - started_;
  return std::chrono::duration_cast<std::chrono::milliseconds>(elapsed).count();
}

bool TreeSearch::would_stop_after(std::uint64_t nodes) const {
  const SearchLimits& limits = *limits_;
  return (limits.nodes != 0 && nodes_ + nodes >= limits.nodes) ||
         (limits.milliseconds != 0 && elapsed_milliseconds() >= limits.milliseconds) ||
         (limits.should_stop && limits.should_stop(nodes_ + nodes)) || is_cancelled();
}

void TreeSearch::check_limits() {
  constexpr std::uint64_t kNodesBetweenChecks = 1024;
  next_check_ = nodes_ + kNodesBetweenChecks;
  if (limits_->nodes != 0) next_check_ = std::min(next_check_, limits_->nodes);
  stopped_ = stopped_ || would_stop_after(0);
  if (!stopped_ && pause_at_ != 0 && nodes_ >= pause_at_) stopped_ = is_paused_ = true;
}

bool TreeSearch::resume() {
  pause_at_ = 0;
  if (!std::exchange(is_paused_, false)) return false;
  stopped_ = would_stop_after(0);
  return !stopped_;
}

void TreeSearch::count_nodes(std::uint64_t nodes) {
  nodes_ += nodes;
  check_limits();
}

std::optional<Score> TreeSearch::judge_recurrence(int ply, Recurrence recurrence,
                                                  Side mover) const {
  // A cycle that fits within the search can be gone round again, so it counts at once.
  const bool counts = line_->is_repetition(recurrence);
  if (!counts && recurrence.cycle >= ply) return std::nullopt;

  // With no rule about it, going round in circles is a way to draw.
  if (position_->rules().set().repetition.rule == RepetitionRule::Ignore) return kDrawScore;
  if (line_->mover_must_vary(recurrence.cycle)) return ply - kRepetitionWin;
  const Winner winner = line_->repetition_winner();
  if (winner == Winner::None) return std::nullopt;
  if (winner == Winner::Draw) return kDrawScore;
  return winner == win_for(mover) ? kRepetitionWin - ply : ply - kRepetitionWin;
}

void TreeSearch::extend_best_line(int ply, Move move) {
  Variation& line = frames_[ply].best_line;
  line.clear();
  line.push_back(move);
  for (const Move later : frames_[ply + 1].best_line) line.push_back(later);
}

}  // namespace tafl
