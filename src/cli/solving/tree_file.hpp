#pragma once

#include <optional>

#include "cli/output_file.hpp"
#include "solver/proofs/proof_files.hpp"
#include "solver/proofs/proof_graph.hpp"

namespace tafl::cli {

/// A proof's tree on disk: the results of its jobs, from which the graph is made again. It only
/// grows, so a kill loses no more than the jobs in hand.
class TreeFile {
 public:
  /// Refuses a file that holds anything but a tree of these rules and this start.
  TreeFile(const std::string& path, const RuleSet& rules);

  /// What its jobs took the tables to cover. None for a new file.
  [[nodiscard]] std::optional<int> table_soldiers() const { return table_soldiers_; }

  /// Gives its results to a new graph, and makes it ready for more.
  void resume(ProofGraph& graph, int table_soldiers);

  /// Adds a result to both, or fails and changes neither.
  Result<void> add(ProofGraph& graph, JobResult result);

 private:
  OutputFile file_;
  std::string text_;
  std::optional<int> table_soldiers_;
};

}  // namespace tafl::cli
