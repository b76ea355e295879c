#pragma once

#include <vector>

#include "solver/proofs/proof_graph.hpp"

namespace tafl {

/// The cheapest way to make good one claim, as far as a graph shows.
struct ClaimPlan {
  Claim claim;
  /// A guess at the work that is left. Infinite if the claim is false.
  double cost;
  /// The opened positions that the side meets on that way, each with its move.
  std::vector<std::pair<ProofGraph::Id, Move>> choices;
  /// Where the way ends: in positions that a job has won, and in those that are still to be opened.
  std::vector<ProofGraph::Id> won_by_jobs;
  std::vector<ProofGraph::Id> open;  // The most doubtful first.
};

/// The result that seems cheapest to prove. Winner::None if none can be.
struct ProofPlan {
  Winner result = Winner::None;
  std::vector<ClaimPlan> claims;

  [[nodiscard]] std::vector<ProofGraph::Id> open() const;
};

ProofPlan cheapest_plan(const ProofGraph& graph);

}  // namespace tafl
