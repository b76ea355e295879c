#pragma once

#include <unordered_map>
#include <vector>

#include "rules/checksum.hpp"
#include "solver/proofs/job.hpp"

namespace tafl {

/// The positions of a proof that jobs have opened, and those one move further. A position is here
/// once, whatever the way to it and however it is mirrored, and nothing that is said of it depends
/// on that way.
class ProofGraph {
 public:
  using Id = std::uint32_t;
  static constexpr Id kRoot = 0;
  static constexpr int kNoJob = -1;

  struct Edge {
    Move move;  // In the position that the node's line leads to.
    Id to;
  };
  struct Node {
    Id parent;  // By which it was first reached, with `move`.
    Move move;
    Side turn;
    /// As known_ending has it, or the winner that a job has shown.
    Winner ending = Winner::None;
    int job = kNoJob;         // That job.
    Score score = 0;          // The engine's guess, for the side to move.
    std::vector<Edge> edges;  // None until a job has opened it.
  };

  /// The root is the start of the tables' rules.
  explicit ProofGraph(const TableSet& tables);

  /// The position that a result is of. Fails if it has none here, or has illegal moves.
  [[nodiscard]] Result<Id> place_of(const JobResult& result) const;

  /// Takes its wins on trust. Fails as place_of does, and then changes nothing. A second result for
  /// a position is ignored.
  Result<void> add(JobResult result);

  [[nodiscard]] const TableSet& tables() const { return tables_; }
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] const std::vector<JobResult>& jobs() const { return jobs_; }
  [[nodiscard]] std::vector<Move> line_to(Id id) const;

  /// The same for a position and all its images.
  static Hash key_of(const Picture& picture) { return checksum(picture.letters); }

 private:
  Id node_after(Id parent, Position& position, Move move);

  const TableSet& tables_;
  std::vector<Symmetry> symmetries_;
  std::vector<Node> nodes_;
  std::unordered_map<Hash, Id> ids_;
  std::vector<JobResult> jobs_;
};

}  // namespace tafl
