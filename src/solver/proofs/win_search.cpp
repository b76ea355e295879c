#include "solver/proofs/win_search.hpp"

#include <cmath>

#include "solver/proofs/ending.hpp"

namespace tafl {
namespace {

/// How many times cheaper a proof is for each logit of the net's, as a power of e.
constexpr float kSteepness = 0.4F;
/// The cost of a quiet move against that of a threat, which leaves few replies.
constexpr float kQuietFactor = 3;
constexpr float kKillerFactor = 0.15F;
/// A move is kept to until it costs this much more than the next best, to save going to and fro.
constexpr float kPatience = 1.1F;
constexpr float kCycleFactor = 8;
/// The cost of a position that the net finds level.
constexpr float kLevelCost = 60;

}  // namespace

WinSearch::WinSearch(const TableSet& tables, const Net* net)
    : tables_(tables), evaluator_(tables.rules(), net), position_(tables.rules()) {}

void WinSearch::begin(Side side) {
  side_ = side;
  graph_.clear();
  edges_.clear();
  killers_.fill(kNoMove);
  nodes_ = 0;
}

bool WinSearch::prove(const Position& position, std::uint64_t nodes) {
  position_ = position;
  evaluator_.restart();
  last_node_ = nodes_ + nodes;
  return visit(std::numeric_limits<Cost>::max(), 0) == kWon;
}

std::optional<Move> WinSearch::winning_move_in(const Position& position) const {
  const auto found = graph_.find(position.hash());
  if (found == graph_.end() || !found->second.is_won) return std::nullopt;
  return found->second.winning_move;
}

WinSearch::Cost WinSearch::guess() {
  const bool is_own_turn = position_.turn() == side_;
  const Score score = evaluator_.evaluate(position_) * (is_own_turn ? 1 : -1);
  const Cost cost =
      1 + kLevelCost * std::exp(-kSteepness * static_cast<float>(score) / kScorePerLogit);
  return is_own_turn || winning_move(position_, side_) ? cost : cost * kQuietFactor;
}

void WinSearch::expand(WinSearch& self, Node& node, int ply) {
  Position& position = self.position_;
  const bool is_own_turn = position.turn() == self.side_;
  const Cost deciding = is_own_turn ? kWon : kHopeless;
  node.first_edge = static_cast<std::uint32_t>(self.edges_.size());
  self.evaluator_.prepare(position);
  MoveList moves;
  generate_moves(position, moves);
  for (const Move move : moves) {
    ++self.nodes_;
    MoveEffect effect;
    position.play(move, effect);
    const Winner ending = known_ending(position, effect.mover, self.tables_);
    Cost cost = ending == win_for(self.side_) ? kWon : kHopeless;
    if (ending == Winner::None) {
      self.evaluator_.push(move, effect);
      cost = self.guess() * (is_own_turn && move == self.killers_[ply] ? kKillerFactor : 1);
      self.evaluator_.pop();
    }
    position.undo(move, effect);
    if (cost == deciding) self.edges_.resize(node.first_edge);
    if (cost == deciding || ending == Winner::None) self.edges_.push_back({move, cost});
    if (cost == deciding) break;
  }
  node.edge_count = static_cast<std::uint16_t>(self.edges_.size() - node.first_edge);
}

WinSearch::Cost WinSearch::visit(Cost limit, int ply) {
  ++nodes_;
  const auto [place, is_new] = graph_.try_emplace(position_.hash());
  Node& node = place->second;
  if (node.is_won) return kWon;
  // This holds only on the present path, so it is made dear and not hopeless.
  if (node.is_on_path || ply == kMaxPly - 1) {
    if (is_new) graph_.erase(place);
    return limit * kCycleFactor;
  }
  if (is_new) call_tuned<expand>(*this, node, ply);
  node.is_on_path = true;
  const Cost cost = position_.turn() == side_ ? visit_own_turn(node, limit, ply)
                                              : visit_other_turn(node, limit, ply);
  node.is_on_path = false;
  node.is_won = cost == kWon;
  return cost;
}

void WinSearch::follow(std::uint32_t edge, Cost limit, int ply) {
  const Move move = edges_[edge].move;
  MoveEffect effect;
  position_.play(move, effect);
  evaluator_.push(move, effect);
  const Cost cost = visit(limit, ply + 1);
  evaluator_.pop();
  position_.undo(move, effect);
  edges_[edge].cost = cost;
}

WinSearch::Cost WinSearch::visit_own_turn(Node& node, Cost limit, int ply) {
  while (true) {
    std::uint32_t best = 0;
    Cost least = kHopeless;
    Cost second = kHopeless;
    for (std::uint32_t edge = node.first_edge; edge < node.first_edge + node.edge_count; ++edge) {
      const Cost cost = edges_[edge].cost;
      second = std::min(second, std::max(cost, least));
      if (cost < least) std::tie(best, least) = std::pair(edge, cost);
    }
    if (least == kWon) killers_[ply] = node.winning_move = edges_[best].move;
    if (least == kWon || least > limit || nodes_ >= last_node_) return least;
    follow(best, std::min(limit, second * kPatience), ply);
  }
}

WinSearch::Cost WinSearch::visit_other_turn(const Node& node, Cost limit, int ply) {
  while (true) {
    // The hardest reply first: if it fails, the work on the others would have been in vain.
    std::uint32_t hardest = node.first_edge;
    Cost sum = kWon;
    for (std::uint32_t edge = node.first_edge; edge < node.first_edge + node.edge_count; ++edge) {
      sum += edges_[edge].cost;
      if (edges_[edge].cost > edges_[hardest].cost) hardest = edge;
    }
    if (sum == kWon || sum > limit || nodes_ >= last_node_) return sum;
    follow(hardest, edges_[hardest].cost + (limit - sum), ply);
  }
}

}  // namespace tafl
