// The search past the horizon: captures, the king's threats and their parries, until all is quiet.

#include "search/tree_steps.hpp"

namespace tafl {
namespace {

int moves_allowed(int plies_past_horizon) {
  const auto& quotas = tuning::kQuiescentMoves;
  return quotas[std::min<std::size_t>(plies_past_horizon, quotas.size() - 1)];
}

}  // namespace

Score TreeSearch::quiesce_node(TreeSearch& self, Node node) {
  if (const auto score = self.settle_at_once(node)) return *score;
  const Position& position = *self.position_;
  const Threat threat = self.threat_to_mover(node);
  const bool in_check = static_cast<bool>(threat);
  if (self.is_past_parrying(node, threat))
    return self.unless_mover_wins(node, loss_in(node.ply + 2));
  const TableEntry stored = self.recall(node);
  if (!node.is_principal() && stored.settles(node.alpha, node.beta)) return stored.score;

  const Score first_alpha = node.alpha;
  Score best = loss_in(node.ply + 2);
  if (!in_check) {
    best = stored.refined(self.corrected_estimate(node.ply));
    const bool is_hopeless = position.turn() == Side::Attackers && !position.in_run() &&
                             is_estimate(node.alpha) &&
                             best + tuning::kHopelessCaptureMargin <= node.alpha;
    if (best >= node.beta || is_hopeless) return best;
    node.alpha = std::max(node.alpha, best);
  }

  using enum MovePicker::Scope;
  const bool follows_threats = -node.depth < tuning::kQuiescentThreatPlies;
  MovePicker& picker = self.frames_[node.ply].picker;
  picker.start(position,
               in_check          ? Parries
               : follows_threats ? Forcing
                                 : Captures,
               {.table_move = stored.move, .context = self.context_at(node.ply), .threat = threat});
  Move best_move = kNoMove;
  // One parry that holds is enough: the rest are quiet moves, and some are threats without end.
  int quota = in_check && (threat.is_quiet || !follows_threats) ? 1 : moves_allowed(-node.depth);
  for (Move move; (move = picker.next(position, self.history_, *self.ranker_)) != kNoMove;) {
    const std::optional<Score> ending = self.make(node.ply, move);
    const Score score =
        ending ? *ending : self.search_child(node, node.depth - 1, node.alpha, node.beta, false);
    self.unmake(node.ply, move);
    if (self.stopped_) return kDrawScore;

    best = std::max(best, score);
    if (score > node.alpha) {
      best_move = move;
      if (node.is_principal()) self.extend_best_line(node.ply, move);
      if (score >= node.beta) break;
      node.alpha = score;
    }
    if (best > -kLargestEstimate && --quota == 0) break;
  }
  if (in_check) best = self.unless_mover_wins(node, best);
  self.remember(node, best_move, best, first_alpha);
  return best;
}

Score TreeSearch::quiesce(const Node& node) {
  return call_tuned<quiesce_node>(*this, node);
}

}  // namespace tafl
