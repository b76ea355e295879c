#pragma once

#include <functional>
#include <string>

#include "cli/solving/table_cache.hpp"
#include "cli/solving/tree_file.hpp"
#include "notation/json/json.hpp"
#include "solver/proofs/plan.hpp"

namespace tafl::cli {

inline constexpr std::int64_t kDefaultNodesAJob = 1'000'000;

std::uint64_t chosen_nodes_a_job(const Arguments& arguments);

/// The tables for positions of up to so many soldiers, from the cache or new.
TableSet tables_for_proof(const std::shared_ptr<const Rules>& rules, int soldiers,
                          const Arguments& arguments, LongRun& run);

/// The file that a flag names, or else one in the cache folder that is named for the position.
std::string proof_path(const Arguments& arguments, const std::string& flag, const RuleSet& rules,
                       std::string_view suffix);

/// One position's proof, as far as its tree has come.
class ProofRun {
 public:
  ProofRun(const Arguments& arguments, const std::shared_ptr<const Rules>& rules, LongRun& run);

  /// Adds the results in a file to the tree.
  void merge(const std::string& path);
  void print_jobs(std::size_t most);

  /// Does jobs until the plan has nothing open, or it is told to stop.
  ProofPlan grow(const std::function<bool()>& should_stop);

  void report_unfinished(const ProofPlan& plan);
  /// Nothing is written or claimed until the checker has passed it.
  void certify(const ProofPlan& plan, OutputFile& file);

 private:
  [[nodiscard]] std::vector<std::vector<Move>> open_lines(const ProofPlan& plan,
                                                          std::size_t most) const;
  [[nodiscard]] std::string standing_text(const ProofPlan& plan) const;
  void report(Json json, const std::string& text);

  const Arguments& arguments_;
  LongRun& run_;
  std::string tree_path_;
  TreeFile tree_;
  int table_soldiers_;
  TableSet tables_;
  ProofGraph graph_;
};

}  // namespace tafl::cli
