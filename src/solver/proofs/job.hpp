#pragma once

#include <span>
#include <vector>

#include "checker/strategy_walk.hpp"
#include "search/searcher.hpp"
#include "solver/proofs/win_search.hpp"

namespace tafl {

/// What a job has learnt of the moves of one open position.
struct JobResult {
  std::vector<Move> line;  // From the start of the proof to the position.
  /// For the mover. A move is left out if it has a mirror image here, or needs no guess.
  std::vector<std::pair<Move, Score>> scores;
  /// After each of `won`, `winner` forces a win on the board.
  Side winner = Side::Attackers;
  std::vector<Move> won;
  /// His moves, in the order in which a StrategyWalk from each of `won` in turn asks for them. They
  /// end where the tables begin.
  std::vector<Move> strategy;
  std::uint64_t nodes = 0;
};

/// Calls `ask` for each move of a result's strategy in turn, and fails if they do not win.
Result<void> walk_job(const JobResult& result, const TableSet& tables,
                      const StrategyWalk::Strategy& ask);

/// The same with the result's own strategy, each of whose moves is shown to `see`.
Result<void> replay_job(const JobResult& result, const TableSet& tables,
                        const std::function<void(const Picture&, Move)>& see);

/// Does jobs on one thread. A job's result follows from its line alone.
class JobWorker {
 public:
  /// The proof is of the start of the tables' rules.
  JobWorker(const TableSet& tables, NetLibrary nets, std::uint64_t nodes_a_job);

  /// The line must be legal.
  JobResult work_on(std::span<const Move> line);

 private:
  struct Branch {
    Move move;
    Game game;
    Score score = 0;  // For the mover.
  };

  [[nodiscard]] std::vector<Branch> open_branches(const Game& game) const;
  SearchReport search(const Game& game, std::uint64_t nodes);
  void rate(Branch& branch, std::uint64_t nodes);
  void prove_a_move(const Game& game, JobResult& result);
  void prove_replies(std::vector<Branch>& branches, JobResult& result);

  const TableSet& tables_;
  std::uint64_t nodes_a_job_;
  Searcher searcher_;
  WinSearch win_search_;
  std::uint64_t searched_ = 0;
};

}  // namespace tafl
