#include "solver/proofs/plan.hpp"

#include <cmath>
#include <limits>
#include <numeric>
#include <queue>
#include <set>

#include "checker/certificate.hpp"

namespace tafl {
namespace {

using Id = ProofGraph::Id;
using Node = ProofGraph::Node;

constexpr double kFalse = std::numeric_limits<double>::infinity();
/// How many times cheaper a leaf is for each logit of the engine's, as a power of e.
constexpr double kLeafSteepness = 1.5;
constexpr double kSurestEstimate = 10;
constexpr double kLogitOfWin = 14;
constexpr double kLogitsAPly = 0.2;
constexpr int kHoldingSweeps = 3;

double leaf_cost(const Node& node, Side side) {
  double logit = std::min(std::abs(node.score) / double{kScorePerLogit}, kSurestEstimate);
  if (is_forced(node.score))
    logit = std::max(kLogitOfWin - kLogitsAPly * plies_to_end(node.score), kSurestEstimate);
  const bool is_ahead = (node.score > 0) == (node.turn == side);
  return std::exp(kLeafSteepness * (is_ahead ? -logit : logit));
}

bool is_inner(const Node& node) {
  return node.ending == Winner::None && !node.edges.empty();
}

struct Costs {
  std::vector<double> of;
  std::vector<Id> choice;  // Where the side is to move.
};

/// Settles the cheapest position first, and each only after all that it rests on, as in Knuth's
/// form of Dijkstra's algorithm. A position that could be won only by way of itself stays false.
Costs costs_of_winning(const std::vector<Node>& nodes, const std::vector<std::vector<Id>>& parents,
                       Side side) {
  Costs costs{std::vector(nodes.size(), kFalse), std::vector<Id>(nodes.size())};
  std::vector<std::size_t> settled_replies(nodes.size());
  std::priority_queue<std::pair<double, Id>, std::vector<std::pair<double, Id>>, std::greater<>>
      ready;
  const auto settle = [&](Id id, double cost) { ready.emplace(costs.of[id] = cost, id); };
  for (Id id = 0; id < nodes.size(); ++id) {
    if (nodes[id].ending == win_for(side)) settle(id, 0);
    if (nodes[id].ending == Winner::None && nodes[id].edges.empty())
      settle(id, leaf_cost(nodes[id], side));
  }
  while (!ready.empty()) {
    const auto [cost, id] = ready.top();
    ready.pop();
    for (const Id parent : parents[id]) {
      const Node& node = nodes[parent];
      if (node.turn == side && costs.of[parent] == kFalse) {
        costs.choice[parent] = id;
        settle(parent, cost);
      } else if (node.turn != side && ++settled_replies[parent] == node.edges.size()) {
        double sum = 0;
        for (const ProofGraph::Edge& edge : node.edges) sum += costs.of[edge.to];
        settle(parent, sum);
      }
    }
  }
  return costs;
}

/// The side holds wherever the other has no win, and a cycle costs it nothing. A few sweeps give
/// only rough costs, which is no harm: a claim is proved when its way meets no open position.
Costs costs_of_holding(const std::vector<Node>& nodes, const Costs& other_winning, Side side) {
  Costs costs{std::vector(nodes.size(), 0.0), std::vector<Id>(nodes.size())};
  for (Id id = 0; id < nodes.size(); ++id) {
    if (other_winning.of[id] == 0) costs.of[id] = kFalse;
    if (nodes[id].ending == Winner::None && nodes[id].edges.empty())
      costs.of[id] = leaf_cost(nodes[id], side);
  }
  for (int sweep = 0; sweep < kHoldingSweeps; ++sweep) {
    for (auto id = static_cast<Id>(nodes.size()); id-- > 0;) {
      if (!is_inner(nodes[id]) || costs.of[id] == kFalse) continue;
      const auto cost_of = [&](const ProofGraph::Edge& edge) { return costs.of[edge.to]; };
      const std::vector<ProofGraph::Edge>& edges = nodes[id].edges;
      costs.choice[id] = std::ranges::min(edges, {}, cost_of).to;
      costs.of[id] = nodes[id].turn == side ? costs.of[costs.choice[id]]
                                            : std::transform_reduce(edges.begin(), edges.end(), 0.0,
                                                                    std::plus(), cost_of);
    }
  }
  return costs;
}

ClaimPlan follow_choices(const std::vector<Node>& nodes, Claim claim, const Costs& costs) {
  ClaimPlan plan{claim, costs.of[ProofGraph::kRoot] == kFalse ? kFalse : 0};
  if (plan.cost == kFalse) return plan;
  std::vector<bool> is_met(nodes.size());
  for (std::vector<Id> ahead{ProofGraph::kRoot}; !ahead.empty();) {
    const Id id = ahead.back();
    ahead.pop_back();
    if (is_met[id]) continue;
    is_met[id] = true;
    const Node& node = nodes[id];
    if (node.job != ProofGraph::kNoJob) plan.won_by_jobs.push_back(id);
    if (node.ending != Winner::None) continue;
    if (node.edges.empty()) {
      plan.open.push_back(id);
      plan.cost += costs.of[id];
    }
    for (const ProofGraph::Edge& edge : node.edges) {
      if (node.turn == claim.side && edge.to != costs.choice[id]) continue;
      if (node.turn == claim.side) plan.choices.emplace_back(id, edge.move);
      ahead.push_back(edge.to);
    }
  }
  std::ranges::sort(plan.open, {}, [&](Id id) { return std::pair(-costs.of[id], id); });
  return plan;
}

std::vector<std::vector<Id>> parents_in(const std::vector<Node>& nodes) {
  std::vector<std::vector<Id>> parents(nodes.size());
  for (Id id = 0; id < nodes.size(); ++id) {
    if (!is_inner(nodes[id])) continue;
    for (const ProofGraph::Edge& edge : nodes[id].edges) parents[edge.to].push_back(id);
  }
  return parents;
}

}  // namespace

std::vector<Id> ProofPlan::open() const {
  // The claims of a draw take turns.
  std::vector<std::pair<std::size_t, Id>> ranked;
  std::set<Id> seen;
  for (const ClaimPlan& plan : claims) {
    for (std::size_t rank = 0; rank < plan.open.size(); ++rank) {
      if (seen.insert(plan.open[rank]).second) ranked.emplace_back(rank, plan.open[rank]);
    }
  }
  std::ranges::sort(ranked);
  std::vector<Id> leaves;
  leaves.reserve(ranked.size());
  for (const auto& [rank, id] : ranked) leaves.push_back(id);
  return leaves;
}

ProofPlan cheapest_plan(const ProofGraph& graph) {
  const std::vector<Node>& nodes = graph.nodes();
  const std::vector<std::vector<Id>> parents = parents_in(nodes);
  const std::array winning{costs_of_winning(nodes, parents, Side::Attackers),
                           costs_of_winning(nodes, parents, Side::Defenders)};
  const auto plan_of = [&](Claim claim) {
    ClaimPlan win = follow_choices(nodes, claim, winning[index_of(claim.side)]);
    if (claim.goal == Claim::Goal::Win) return win;
    // A win holds too, and its costs are the surer.
    ClaimPlan hold = follow_choices(
        nodes, claim, costs_of_holding(nodes, winning[index_of(opponent(claim.side))], claim.side));
    return hold.cost < win.cost ? hold : win;
  };

  ProofPlan cheapest;
  double least = kFalse;
  for (const Winner result : {Winner::Attackers, Winner::Defenders, Winner::Draw}) {
    ProofPlan plan{result};
    double cost = 0;
    for (const Claim claim : claims_for(result, graph.tables().rules().set()))
      cost += plan.claims.emplace_back(plan_of(claim)).cost;
    if (plan.claims.empty() || cost >= least) continue;
    least = cost;
    cheapest = std::move(plan);
  }
  return cheapest;
}

}  // namespace tafl
