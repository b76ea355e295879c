#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "eval/net.hpp"
#include "eval/score.hpp"
#include "rules/game.hpp"
#include "search/limits.hpp"
#include "search/transposition_table.hpp"

namespace tafl {

class RootProofs;
class TreeSearch;

struct SearchLine {
  Score score = 0;  // For the side to move at the root.
  std::vector<Move> moves;
};

struct SearchReport {
  int depth = 0;
  std::uint64_t nodes = 0;
  std::int64_t milliseconds = 0;
  /// What split_share needs to make three chances of a score's share of the points.
  double drawishness = 0;
  /// Best first. Empty only if the game is over.
  std::vector<SearchLine> lines;

  [[nodiscard]] Move best_move() const { return lines.front().moves.front(); }
  [[nodiscard]] Score score() const { return lines.front().score; }
};

/// Finds the best moves under any rules, on one thread. It learns from one search to the next. With
/// no time limit, the same searches in the same order give the same results on every machine.
class Searcher {
 public:
  using Progress = std::function<void(const SearchReport&)>;

  /// With a table of its own.
  explicit Searcher(NetLibrary nets = {},
                    std::size_t table_megabytes = TranspositionTable::kDefaultMegabytes);

  /// With a table that searchers on other threads share. Its owner calls begin_search before each
  /// search, and clears it when the rules or the nets change.
  Searcher(NetLibrary nets, std::shared_ptr<TranspositionTable> shared_table);

  Searcher(Searcher&&) noexcept;
  Searcher& operator=(Searcher&&) noexcept;
  ~Searcher();

  /// Deepens until a limit is reached, and calls `progress` after each depth.
  SearchReport search(const Game& game, const SearchLimits& limits, const Progress& progress = {});

  /// The same, among some of the legal moves only.
  SearchReport search_among(const Game& game, const MoveList& moves, const SearchLimits& limits,
                            const Progress& progress = {});

  /// Forgets all that earlier searches taught it, as for a new game.
  void forget() { known_rules_ = nullptr; }

  void set_nets(NetLibrary nets);
  [[nodiscard]] const NetLibrary& nets() const { return nets_; }

  /// Ends this and every later search at once, whatever its limits, when the function says so. It
  /// is asked on the searching thread. Work that was cut short in this way is to be thrown away.
  void stop_when(std::function<bool()> is_cancelled);
  [[nodiscard]] bool is_cancelled() const;

 private:
  struct RootMove;

  void prepare(const Game& game, const SearchLimits& limits);
  static void copy_lines(std::span<const RootMove> moves, SearchReport& report);
  void search_depth(std::span<RootMove> moves, int depth, std::size_t line_count);
  void glance(std::span<RootMove> moves);
  static void put_hope_first(std::span<RootMove> moves, Score expected);
  [[nodiscard]] std::uint64_t next_turn_of_prover() const;
  bool consult_prover(const Game& game, std::span<RootMove> moves);
  void find_line(std::span<RootMove> moves, int depth);
  Score search_root(std::span<RootMove> moves, int depth, Score alpha, Score beta);

  NetLibrary nets_;
  std::shared_ptr<TranspositionTable> table_;
  bool owns_table_ = false;
  bool table_is_used_ = false;
  std::unique_ptr<TreeSearch> tree_;
  std::unique_ptr<RootProofs> proofs_;  // Made when first needed.
  bool proofs_have_begun_ = false;
  int proof_share_ = 0;
  std::uint64_t proof_nodes_ = 0;
  // What the table and the move history were learnt under.
  std::shared_ptr<const Rules> known_rules_;
  Handicap known_handicap_;
};

}  // namespace tafl
