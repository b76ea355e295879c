#include <limits>

#include "search/tree_steps.hpp"

namespace tafl {
namespace {

using namespace tuning;

/// log2 in sixteenths, in whole numbers so that every machine searches the same tree.
constexpr auto kLog2 = [] {
  std::array<int, kMaxMoves + 1> table{};
  for (unsigned value = 1; value < table.size(); ++value) {
    const int whole = std::bit_width(value) - 1;
    table[value] = 16 * whole + static_cast<int>((16 * value >> whole) - 16);
  }
  return table;
}();

/// In 1/kReductionUnit of a ply.
int late_move_reduction(int depth, int number) {
  return kReductionBase + kLog2[depth] * kLog2[number] * kReductionSlope / (16 * 16);
}

int history_bonus(int depth) {
  return std::min(kHistoryBonusPerPly * depth, kLargestHistoryBonus);
}

Score widened(Score margin, Widening widening, Score swing) {
  return margin * (widening.base + widening.slope * swing / 100) / 256;
}

}  // namespace

std::optional<Score> TreeSearch::try_null_move(const Node& node) {
  Frame& frame = frames_[node.ply];
  const int surplus = std::min((frame.estimate - node.beta) / kNullMoveScorePerPly, 3);
  const int depth =
      node.depth - 1 - kNullMoveReduction - node.depth / kNullMoveDepthDivisor - surplus;

  frame.effect.mover = position_->turn();
  frames_[node.ply + 1].arrival = history_.no_arrival();
  frames_[node.ply + 1].free_move = kNoMove;
  frames_[node.ply + 1].follows_null_move = true;
  position_->switch_turn();
  line_->push_break(*position_);
  evaluator_->push(Move::pass(), frame.effect);
  const Score score = search_child(node, std::max(depth, 0), node.beta - 1, node.beta, false);
  evaluator_->pop();
  line_->pop();
  position_->switch_turn();
  if (stopped_ || score < node.beta) return std::nullopt;

  if (node.depth >= kNullMoveVerifyFromDepth && first_null_move_ply_ == 0) {
    // Deep down a zugzwang would cost too much, so the mover must also hold with a real move.
    first_null_move_ply_ = node.ply + std::max(depth, 1);
    const Score verified = search({node.ply, std::max(depth, 1), node.beta - 1, node.beta});
    first_null_move_ply_ = 0;
    if (verified < node.beta) return std::nullopt;
  }
  return is_estimate(score) ? score : node.beta;
}

std::optional<Score> TreeSearch::prune_node(const Node& node, const Outlook& outlook) {
  const Frame& frame = frames_[node.ply];
  if (node.is_principal() || outlook.in_check || position_->in_run() || frame.excluded != kNoMove ||
      !is_estimate(node.beta)) {
    return std::nullopt;
  }
  const Score expected = outlook.stored.refined(frame.estimate);

  const Score margin =
      widened(kStandPatMarginPerPly * (node.depth - (outlook.improving ? 1 : 0)) + kStandPatMargin,
              kStandPatWidening, outlook.swing.fall);
  if (node.depth <= kStandPatDepth && expected - margin >= node.beta)
    return (2 * expected + node.beta) / 3;

  const Score razor_margin = widened(kRazorMargin + kRazorMarginPerPly * node.depth,
                                     kFutilityWidening, outlook.swing.rise);
  if (node.depth <= kRazorDepth && expected + razor_margin <= node.alpha) {
    const Score score = quiesce({node.ply, 0, node.alpha, node.beta});
    if (score <= node.alpha) return score;
  }

  const bool may_pass = node.depth >= kNullMoveFromDepth && !frame.follows_null_move &&
                        node.ply >= first_null_move_ply_ &&
                        position_->count(position_->turn()) >= kNullMoveFewestMen;
  if (may_pass && expected >= node.beta && frame.estimate >= node.beta) return try_null_move(node);
  return std::nullopt;
}

int TreeSearch::singular_extension(const Node& node, const TableEntry& stored) {
  const bool is_trusted = stored.move != kNoMove && stored.depth >= node.depth - 3 &&
                          (stored.bound == Bound::Lower || stored.bound == Bound::Exact) &&
                          is_estimate(stored.score);
  if (!is_trusted || node.ply >= 2 * root_depth_) return 0;
  const Score bar = stored.score - kSingularMarginPerPly * node.depth;
  frames_[node.ply].excluded = stored.move;
  const Score others = search({node.ply, (node.depth - 1) / 2, bar - 1, bar, node.expects_cutoff});
  frames_[node.ply].excluded = kNoMove;
  if (others < bar) return 1;
  return stored.score >= node.beta ? -1 : 0;
}

Score TreeSearch::search_move(const Node& node, int number, int depth, int reduction) {
  const Score alpha = node.alpha;
  if (number > 1 || !node.is_principal()) {
    const int reduced = std::clamp(depth - reduction, std::min(depth, 1), depth);
    Score score =
        search_child(node, reduced, alpha, alpha + 1, reduced < depth || !node.expects_cutoff);
    if (score > alpha && reduced < depth) {
      score = search_child(node, depth, alpha, alpha + 1, !node.expects_cutoff);
    }
    if (score <= alpha || !node.is_principal()) return score;
  }
  frames_[node.ply + 1].best_line.clear();
  return search_child(node, depth, alpha, node.beta, false);
}

/// In plies, for the move just made.
int TreeSearch::reduction_of_quiet_move(const Node& node, const Outlook& outlook,
                                        int number) const {
  if (node.depth < 2 || number == 1) return 0;
  const Frame& frame = frames_[node.ply];
  int reduction = late_move_reduction(node.depth, number) -
                  frame.picker.merit() * kReductionUnit / kMeritPerReducedPly;
  reduction -= outlook.swing.rise * kReductionOffRisePercent / 100;
  reduction += node.expects_cutoff ? kReductionAtCutoff : 0;
  reduction += outlook.improving ? 0 : kReductionNotImproving;
  reduction -= node.is_principal() ? kReductionOffPrincipal : 0;
  reduction -= threatens_by_king(*position_, frame.effect.mover) ? kReductionOffThreat : 0;
  return reduction / kReductionUnit;
}

void TreeSearch::learn_error(const Node& node, Move best_move, Score score) {
  const Score error = score - frames_[node.ply].estimate;
  // A bound shows an error in one direction only, and a capture's gain is no error.
  const bool is_shown = best_move == kNoMove
                            ? error < 0
                            : (score < node.beta || error > 0) && !best_move.is_pass() &&
                                  !position_->might_capture(position_->turn(), best_move.to);
  if (is_shown && is_estimate(score))
    EstimateHistory::learn(errors_at(node.ply), error, node.depth);
}

void TreeSearch::reward_last_move(int ply, int bonus) {
  const Move move = frames_[ply].free_move;
  if (move != kNoMove)
    history_.reward(frames_[ply - 1].context, position_->at(move.to), move, bonus);
}

Score TreeSearch::try_moves(Node node, const Outlook& outlook) {
  const Position& position = *position_;
  Frame& frame = frames_[node.ply];
  const Score first_alpha = node.alpha;
  const bool principal = node.is_principal();
  const bool may_extend = node.depth >= kSingularFromDepth && frame.excluded == kNoMove;
  const int table_move_extension = may_extend ? singular_extension(node, outlook.stored) : 0;
  if (stopped_) return kDrawScore;
  const int quiet_quota =
      (kLateMoveBase + kLateMoveQuartersPerDepthSquared * node.depth * node.depth / 4) *
      (outlook.improving || principal ? kImprovingQuotaPercent : 100) / 100;
  const Score futility_margin = widened(kFutilityMargin + kFutilityMarginPerPly * node.depth,
                                        kFutilityWidening, outlook.swing.rise);
  const bool is_futile =
      node.depth <= kFutilityDepth && frame.estimate + futility_margin <= node.alpha;

  const bool prunes_by_merit = !principal && is_estimate(node.alpha);
  const Score shortfall = widened(kMeritShortfall + kMeritShortfallPerPly * node.depth,
                                  kShortfallWidening, outlook.swing.rise);
  const int least_merit = kMeritPerScore * (node.alpha - frame.estimate - shortfall);

  frame.context = context_at(node.ply);
  MovePicker& picker = frame.picker;
  picker.start(position, outlook.in_check ? MovePicker::Scope::Parries : MovePicker::Scope::All,
               {outlook.stored.move, frame.killer, frame.context, outlook.threat});
  FailedMoves failures;
  FailedMoves failed_captures;
  Score best = outlook.in_check ? loss_in(node.ply + 2) : -kInfiniteScore;
  Move best_move = kNoMove;
  int number = 0;
  // A side that is not in check has some quiet move that is about as good as its estimate.
  if (is_futile && !outlook.in_check && !position.in_run() && is_estimate(node.alpha)) {
    best = frame.estimate + kFutilityMargin;
    picker.skip_quiet_moves();
  }

  for (Move move; (move = picker.next(position, history_, *ranker_)) != kNoMove;) {
    if (move == frame.excluded) continue;
    if (prunes_by_merit && number > 0 && best >= -kLargestEstimate && picker.gave_quiet_move() &&
        picker.merit() <= least_merit) {
      if (move == frame.killer) continue;
      break;  // The rest come in order of merit.
    }
    ++number;
    const std::optional<Score> ending = make(node.ply, move);
    const bool is_quiet = frame.effect.captures.empty() && !move.is_pass();
    if (is_quiet && !outlook.in_check) frames_[node.ply + 1].free_move = move;
    Score score = ending.value_or(0);
    if (!ending) {
      const int reduction = is_quiet ? reduction_of_quiet_move(node, outlook, number) : 0;
      // A parry is forced, so the threat and the parry together cost one ply.
      const bool is_forced_reply =
          (outlook.in_check && number == 1 && node.ply < 2 * root_depth_) || position.in_run();
      const int extension = is_forced_reply               ? 1
                            : move == outlook.stored.move ? table_move_extension
                                                          : 0;
      score = search_move(node, number, node.depth - 1 + extension, reduction);
    }
    unmake(node.ply, move);
    if (stopped_) return kDrawScore;

    best = std::max(best, score);
    if (score > node.alpha) {
      best_move = move;
      if (principal) extend_best_line(node.ply, move);
      if (score >= node.beta) {
        if (is_quiet) reward_cutoff(node, move, failures);
        reward_captures(node, is_quiet ? Move::pass() : move, failed_captures);
        break;
      }
      node.alpha = score;
    } else if (FailedMoves& failed = is_quiet ? failures : failed_captures;
               !move.is_pass() && failed.size() < kMostFailedMoves) {
      failed.push_back(move);
    }
    if (number >= quiet_quota && best >= -kLargestEstimate && !outlook.in_check)
      picker.skip_quiet_moves();
  }

  if (best == -kInfiniteScore) return node.alpha;  // The only move was the excluded one.
  if (frame.excluded != kNoMove) return best;
  if (best_move == kNoMove)
    reward_last_move(node.ply, history_bonus(node.depth) * kUnansweredBonusPercent / 100);
  if (outlook.in_check) {
    best = unless_mover_wins(node, best);
  } else {
    learn_error(node, best_move, best);
  }
  remember(node, best_move, best, first_alpha);
  return best;
}

void TreeSearch::reward_cutoff(const Node& node, Move move, const FailedMoves& failures) {
  const int bonus = history_bonus(node.depth);
  const MoveHistory::Context& context = frames_[node.ply].context;
  frames_[node.ply].killer = move;
  history_.reward(context, position_->at(move.from), move, bonus);
  for (const Move failure : failures) {
    history_.reward(context, position_->at(failure.from), failure,
                    -bonus * kHistoryPenaltyPercent / 100);
  }
}

/// `cutoff` is a pass if no capture made it.
void TreeSearch::reward_captures(const Node& node, Move cutoff, const FailedMoves& failures) {
  const int bonus = history_bonus(node.depth);
  if (!cutoff.is_pass()) history_.reward_capture(position_->at(cutoff.from), cutoff, bonus);
  for (const Move failure : failures)
    history_.reward_capture(position_->at(failure.from), failure, -bonus);
}

Score TreeSearch::search_node(TreeSearch& self, Node node) {
  if (const auto score = self.settle_at_once(node)) return *score;
  const Position& position = *self.position_;
  Frame& frame = self.frames_[node.ply];

  if (node.depth >= kLargeTableFromDepth) {
    // The net's sums are made while the entry is on its way from main memory.
    self.table_.prefetch_large(position.hash());
    self.evaluator_->prepare(position);
  }

  Outlook outlook;
  if (frame.excluded == kNoMove) {
    outlook.stored = self.recall(node);
    const TableEntry& stored = outlook.stored;
    if (!node.is_principal() && stored.depth >= node.depth &&
        stored.settles(node.alpha, node.beta)) {
      return stored.score;
    }
  }
  outlook.threat = self.threat_to_mover(node);
  outlook.in_check = static_cast<bool>(outlook.threat);
  if (self.is_past_parrying(node, outlook.threat))
    return self.unless_mover_wins(node, loss_in(node.ply + 2));
  frame.estimate = self.corrected_estimate(node.ply);
  outlook.swing = self.estimates_.of(position, *self.evaluator_).swing();
  outlook.improving =
      !outlook.in_check && node.ply >= 2 && frame.estimate > self.frames_[node.ply - 2].estimate;
  self.frames_[node.ply + 1].killer = kNoMove;
  if (!outlook.in_check && frame.excluded == kNoMove) {
    const Score last_gain = -frame.estimate - self.frames_[node.ply - 1].estimate;
    self.reward_last_move(
        node.ply, std::clamp(last_gain * kBonusPerGain, -kLargestGainBonus, kLargestGainBonus));
  }

  if (const auto score = self.prune_node(node, outlook)) return *score;
  return self.try_moves(node, outlook);
}

Score TreeSearch::search(const Node& node) {
  return call_tuned<search_node>(*this, node);
}

Score TreeSearch::search_root_move(Move move, int number, int depth, Score alpha, Score beta) {
  root_depth_ = depth;
  const Side mover = position_->turn();
  std::optional<Score> score = make(0, move);
  if (!score) {
    const bool is_quiet = frames_[0].effect.captures.empty() && !threat_of(*position_, mover);
    const int reduction =
        is_quiet && number > 1
            ? (late_move_reduction(depth, number) - kReductionOffRoot) / kReductionUnit
            : 0;
    score = search_move({0, depth, alpha, beta}, number, depth - 1, reduction);
  } else if (const Outcome outcome = line_->judge(); outcome.winner == win_for(mover)) {
    score = win_in(1);  // At the root the line is the game's own, so a repetition is certain.
  }
  unmake(0, move);
  return *score;
}

Score TreeSearch::glance_at_root_move(Move move) {
  const Side mover = position_->turn();
  const std::uint64_t nodes = nodes_;
  next_check_ = std::numeric_limits<std::uint64_t>::max();
  std::optional<Score> score = make(0, move);
  if (!score) {
    const Score for_next = threat_of(*position_, position_->turn()) ? win_in(2) : estimate();
    score = position_->turn() == mover ? for_next : -for_next;
  }
  unmake(0, move);
  nodes_ = nodes;
  return *score;
}

}  // namespace tafl
