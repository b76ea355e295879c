#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "rules/game.hpp"

namespace tafl {

inline constexpr int kDeepestProof = 63;

/// Decides whether a side can force a win within some plies, as a plain minimax would. It has no
/// evaluation, and leaves out a move only where the rules show that the move changes nothing.
class Prover {
 public:
  /// The moves that the winner may use. A win by threats alone is as sound a proof as any, and is
  /// found far sooner, but a quiet move might win faster or where threats do not.
  enum class Means : std::uint8_t { AnyMove, Threats };

  /// Asked about every thousand nodes, with the nodes since it was set.
  using ShouldStop = std::function<bool(std::uint64_t nodes)>;

  explicit Prover(std::size_t table_megabytes = 1);

  void set_means(Means means) { means_ = means; }

  /// Starts a new allowance of work. Once it is used up, nothing more is proved.
  void stop_when(ShouldStop should_stop);
  void stop_after(std::uint64_t nodes, ShouldStop should_stop = {});

  /// If so, "no win" has meant "none found" since the allowance ran out.
  [[nodiscard]] bool has_stopped() const { return has_stopped_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  bool wins_within(const Game& game, Side side, int plies);

  /// For many questions about the moves of one position: turn to it, and then ask about each. Any
  /// other question turns the prover elsewhere.
  void turn_to(const Game& game);
  bool wins_after(Move move, Side side, int plies_after);

  /// The fewest plies in which `side` wins, if that is at most `plies`.
  std::optional<int> shortest_win(const Game& game, Side side, int plies);

  /// Where the shortest win takes `plies`: up to `most` of the moves that keep it at that length.
  /// Those are the winner's fastest, or the loser's most stubborn with his parries first.
  std::vector<Move> best_moves(const Game& game, Side side, int plies, int most = kMaxMoves);

  /// The play to the end where the shortest win takes `plies`.
  std::vector<Move> winning_line(Game game, Side side, int plies);

 private:
  static constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

  struct Entry {
    Hash key = 0;
    Move move = Move::pass();  // The last move to decide this position.
    std::int8_t wins_within = kDeepestProof + 1;
    std::int8_t fails_within = 0;
  };

  void begin(const Game& game, Side side);
  bool wins(int plies);
  bool wins_by_search(int plies, Move& decider);
  std::optional<bool> wins_after(Move move, int plies);
  [[nodiscard]] bool history_might_matter(int plies) const;
  [[nodiscard]] int plies_that_can_win(int plies) const;

  std::optional<Game> game_;
  Side side_ = Side::Attackers;
  Means means_ = Means::AnyMove;
  int repeats_ = 0;  // How many positions of the game and the line repeat an earlier one.
  std::vector<Entry> table_;
  /// By the plies left: the latest moves to decide a position, which often decide its siblings.
  std::array<std::array<Move, 2>, kDeepestProof + 1> killers_{};
  ShouldStop should_stop_;
  std::uint64_t most_nodes_ = kNoLimit;
  std::uint64_t nodes_ = 0;
  bool has_stopped_ = false;
};

}  // namespace tafl
