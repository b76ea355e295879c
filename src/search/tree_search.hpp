#pragma once

#include <chrono>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "eval/evaluator.hpp"
#include "rules/game.hpp"
#include "search/estimate_cache.hpp"
#include "search/estimate_history.hpp"
#include "search/limits.hpp"
#include "search/move_picker.hpp"
#include "search/tiered_table.hpp"

namespace tafl {

/// Principal variation search below the root, for one thread. Searcher drives it. It allocates
/// nothing once a search has begun.
class TreeSearch {
 public:
  using Variation = BoundedList<Move, kMaxPly>;

  explicit TreeSearch(TranspositionTable& table) : table_(table), frames_(kMaxPly + 1) {}

  /// Forgets all that it has learnt, but for the shared table, and makes ready for games that play
  /// like `rules`. `net` may be null.
  void prepare(const Rules& rules, const Net* net);

  /// Begins a search from the game's position. The game and the limits must outlive it.
  void begin(const Game& game, const SearchLimits& limits);

  /// Asked beside the limits of every search.
  void stop_when(std::function<bool()> is_cancelled) { is_cancelled_ = std::move(is_cancelled); }
  [[nodiscard]] bool is_cancelled() const { return is_cancelled_ && is_cancelled_(); }

  /// As the Evaluator gives it, at the root.
  double drawishness() { return evaluator_->drawishness(*position_); }

  /// The score of a legal move at the root, exact between `alpha` and `beta`. `number` is its place
  /// among the moves tried, from 1. Means nothing if the search has stopped meanwhile.
  Score search_root_move(Move move, int number, int depth, Score alpha, Score beta);

  /// What a legal move at the root is worth at first sight. It costs no node, and serves when the
  /// limits leave no time to search every move.
  Score glance_at_root_move(Move move);

  /// Counts nodes that were spent outside the tree, and looks at the limits.
  void count_nodes(std::uint64_t nodes);
  /// Whether the limits would be reached after so many more nodes.
  [[nodiscard]] bool would_stop_after(std::uint64_t nodes) const;

  /// The best line after the latest root move whose score was exact.
  [[nodiscard]] const Variation& reply() const { return frames_[1].best_line; }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  /// 0 if there is none.
  [[nodiscard]] std::uint64_t node_limit() const { return limits_->nodes; }
  [[nodiscard]] std::uint64_t nodes_left() const {
    return limits_->nodes == 0 ? std::numeric_limits<std::uint64_t>::max()
                               : limits_->nodes - nodes_;
  }
  [[nodiscard]] std::int64_t elapsed_milliseconds() const;
  [[nodiscard]] bool has_stopped() const { return stopped_; }
  /// Stops at so many nodes too, but only until `resume`, which says whether it did.
  void pause_at(std::uint64_t nodes) { pause_at_ = nodes; }
  bool resume();

 private:
  /// What is kept for each ply of the current line.
  struct Frame {
    Score estimate = 0;
    Move killer = kNoMove;
    Move excluded = kNoMove;
    MoveHistory::Arrival arrival = 0;  // Of the move that led here.
    Move free_move = kNoMove;          // That move, if it was quiet and no parry.
    MoveHistory::Context context{};    // Of the moves being tried from here.
    bool follows_null_move = false;
    bool faces_quiet_threat = false;
    MoveEffect effect;  // Of the move being tried from here.
    Variation best_line;
    MovePicker picker;
  };

  /// One call of the search.
  struct Node {
    int ply;
    int depth;
    Score alpha;
    Score beta;
    bool expects_cutoff = false;

    [[nodiscard]] bool is_principal() const { return beta - alpha > 1; }
  };

  /// What a node knows before it tries its moves.
  struct Outlook {
    TableEntry stored;
    Threat threat;  // The opponent's.
    Swing swing;
    bool in_check = false;
    bool improving = false;  // Whether the estimate is better than on the mover's last turn.
  };

  /// The moves of one kind that a node has tried in vain. Any more than these go unpunished.
  static constexpr int kMostFailedMoves = 64;
  using FailedMoves = BoundedList<Move, kMostFailedMoves>;

  Score search(const Node& node);
  Score quiesce(const Node& node);
  TAFL_INLINE static Score search_node(TreeSearch& self, Node node);
  TAFL_INLINE static Score quiesce_node(TreeSearch& self, Node node);

  TAFL_INLINE std::optional<Score> settle_at_once(Node& node);
  TAFL_INLINE Threat threat_to_mover(const Node& node);
  [[nodiscard]] TAFL_INLINE bool is_past_parrying(const Node& node, Threat threat) const;
  [[nodiscard]] TAFL_INLINE Score unless_mover_wins(const Node& node, Score score) const;
  [[nodiscard]] TAFL_INLINE TableEntry recall(const Node& node) const;
  TAFL_INLINE std::optional<Score> prune_node(const Node& node, const Outlook& outlook);
  TAFL_INLINE Score try_moves(Node node, const Outlook& outlook);
  [[nodiscard]] TAFL_INLINE int reduction_of_quiet_move(const Node& node, const Outlook& outlook,
                                                        int number) const;
  TAFL_INLINE void learn_error(const Node& node, Move best_move, Score score);
  std::optional<Score> try_null_move(const Node& node);
  int singular_extension(const Node& node, const TableEntry& stored);
  void reward_cutoff(const Node& node, Move move, const FailedMoves& failures);
  void reward_captures(const Node& node, Move cutoff, const FailedMoves& failures);
  TAFL_INLINE void reward_last_move(int ply, int bonus);

  /// Searches the position after the move just made, and gives its score for the mover.
  TAFL_INLINE Score search_move(const Node& node, int number, int depth, int reduction);
  TAFL_INLINE Score search_child(const Node& node, int depth, Score alpha, Score beta,
                                 bool expects_cutoff);

  /// Plays a move. Gives its score for the mover if it ends the game, or as good as does.
  TAFL_INLINE std::optional<Score> make(int ply, Move move);
  TAFL_INLINE void unmake(int ply, Move move);
  [[nodiscard]] std::optional<Score> judge_recurrence(int ply, Recurrence recurrence,
                                                      Side mover) const;

  TAFL_INLINE Score estimate();
  TAFL_INLINE Score corrected_estimate(int ply);
  TAFL_INLINE EstimateHistory::Context errors_at(int ply);
  TAFL_INLINE MoveHistory::Context context_at(int ply);
  TAFL_INLINE void remember(const Node& node, Move move, Score score, Score first_alpha);
  void extend_best_line(int ply, Move move);
  void check_limits();

  TieredTable table_;
  MoveHistory history_;
  EstimateCache estimates_;
  EstimateHistory estimate_history_;
  std::vector<Frame> frames_;
  std::optional<Position> position_;
  std::optional<History> line_;
  std::optional<Evaluator> evaluator_;
  std::function<bool()> is_cancelled_;
  std::optional<QuietMoveRanker> ranker_;
  const SearchLimits* limits_ = nullptr;
  std::chrono::steady_clock::time_point started_;
  std::uint64_t nodes_ = 0;
  std::uint64_t next_check_ = 0;
  std::uint64_t pause_at_ = 0;  // Never, if 0.
  bool is_paused_ = false;
  int root_depth_ = 0;
  int first_null_move_ply_ = 0;
  bool stopped_ = false;
};

}  // namespace tafl
