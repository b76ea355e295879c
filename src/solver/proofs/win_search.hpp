#pragma once

#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

#include "eval/evaluator.hpp"
#include "solver/tables/table_set.hpp"

namespace tafl {

/// Looks in memory for one side's forced win, where its proof seems cheapest.
///
/// A position's cost is a guess at the work that its proof still needs: the least of its moves'
/// where the side chooses, and their sum where the other does. The net gives the first guesses. A
/// position counts as won only after all that it rests on do, so no win can rest on a cycle.
class WinSearch {
 public:
  /// `net` may be null.
  WinSearch(const TableSet& tables, const Net* net);

  /// Forgets all positions.
  void begin(Side side);

  /// Whether it finds a win within so many nodes. What it learns serves later questions.
  bool prove(const Position& position, std::uint64_t nodes);

  /// The side's move in a position that it has shown to be won.
  [[nodiscard]] std::optional<Move> winning_move_in(const Position& position) const;

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  using Cost = float;
  static constexpr Cost kWon = 0;
  static constexpr Cost kHopeless = std::numeric_limits<Cost>::infinity();

  struct Edge {
    Move move;
    Cost cost;  // As last seen by way of this edge.
  };
  struct Node {
    std::uint32_t first_edge = 0;
    std::uint16_t edge_count = 0;
    bool is_on_path = false;
    bool is_won = false;
    Move winning_move = kNoMove;
  };

  /// Works on the position until its cost is above `limit`, and returns that cost.
  Cost visit(Cost limit, int ply);
  Cost visit_own_turn(Node& node, Cost limit, int ply);
  Cost visit_other_turn(const Node& node, Cost limit, int ply);
  void follow(std::uint32_t edge, Cost limit, int ply);
  TAFL_INLINE static void expand(WinSearch& self, Node& node, int ply);
  TAFL_INLINE Cost guess();

  const TableSet& tables_;
  Evaluator evaluator_;
  Side side_ = Side::Attackers;
  Position position_;
  std::unordered_map<Hash, Node> graph_;
  std::vector<Edge> edges_;
  /// The latest move to win at each ply, which often wins against the other replies too.
  std::array<Move, kMaxPly> killers_{};
  std::uint64_t nodes_ = 0;
  std::uint64_t last_node_ = 0;
};

}  // namespace tafl
