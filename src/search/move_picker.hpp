#pragma once

#include "search/quiet_moves.hpp"
#include "search/tactics.hpp"
#include "search/transposition_table.hpp"

namespace tafl {

/// Hands out a position's moves, likeliest first: the table's move, captures and the king's
/// threats, the killer, then the quiet moves. Each group is listed only when its turn comes, since
/// the first move or two usually end the node.
class MovePicker {
 public:
  struct Hints {
    Move table_move = kNoMove;
    Move killer = kNoMove;  // The quiet move that last ended a node at this ply.
    MoveHistory::Context context{};
    Threat threat{};  // The opponent's, which Scope::Parries must meet.
  };

  /// Which moves are wanted.
  enum class Scope : std::uint8_t { Captures, Forcing, Parries, All };

  TAFL_INLINE void start(const Position& position, Scope scope, const Hints& hints) {
    hints_ = hints;
    scope_ = scope;
    table_move_is_out_ = scope == Scope::All && hints.table_move != kNoMove &&
                         is_possible(position, hints.table_move);
    stage_ = table_move_is_out_ ? Stage::TableMove : Stage::ListForcing;
  }

  /// kNoMove once there are no more.
  TAFL_INLINE Move next(const Position& position, const MoveHistory& history,
                        QuietMoveRanker& ranker) {
    switch (stage_) {
      case Stage::TableMove: stage_ = Stage::ListForcing; return hints_.table_move;
      case Stage::ListForcing:
        call_tuned<list_forcing>(*this, position, history);
        stage_ = Stage::Forcing;
        [[fallthrough]];
      case Stage::Forcing:
        while (!ranked_.empty()) {
          const Move move = ranked_.take_best(merit_);
          if (!is_table_move(move)) return move;
        }
        if (scope_ != Scope::All) return kNoMove;
        stage_ = Stage::ListQuiet;
        if (hints_.killer != kNoMove && !is_out(hints_.killer) &&
            is_possible(position, hints_.killer)) {
          merit_ = history.merit(hints_.context, position.at(hints_.killer.from), hints_.killer);
          return hints_.killer;
        }
        [[fallthrough]];
      case Stage::ListQuiet:
        if (scope_ != Scope::All) return kNoMove;
        ranker.rank(position, hints_.context, ranked_);
        stage_ = Stage::Quiet;
        [[fallthrough]];
      case Stage::Quiet:
        while (!ranked_.empty() && scope_ == Scope::All) {
          const Move move = ranked_.take_best(merit_);
          if (move != hints_.killer && !is_out(move)) return move;
        }
    }
    return kNoMove;
  }

  /// Gives no more quiet moves.
  void skip_quiet_moves() { scope_ = Scope::Forcing; }

  /// Whether the last move came after all the forcing ones, and if so how promising it looked.
  [[nodiscard]] bool gave_quiet_move() const { return stage_ >= Stage::ListQuiet; }
  [[nodiscard]] int merit() const { return merit_; }

 private:
  enum class Stage : std::uint8_t { TableMove, ListForcing, Forcing, ListQuiet, Quiet };

  static constexpr int kCaptureBonus = 5 * tuning::kHistoryLimit;
  static constexpr int kBlockBonus = 4 * tuning::kHistoryLimit;

  static bool blocks(Move move, Move threat) {
    const auto [low, high] = std::minmax(threat.from, threat.to);
    return move.to >= low && move.to <= high &&
           (low.rank() == high.rank() || move.to.file() == low.file());
  }

  [[nodiscard]] bool is_table_move(Move move) const {
    return table_move_is_out_ && move == hints_.table_move;
  }
  [[nodiscard]] bool is_out(Move move) const {
    return is_table_move(move) || forcing_.contains(move);
  }

  /// A call of its own, so that both searches share one copy in the instruction cache.
  TAFL_INLINE static void list_forcing(MovePicker& self, const Position& position,
                                       const MoveHistory& history) {
    if (self.scope_ == Scope::All) history.expect(self.hints_.context, position.turn());
    MoveList& forcing = self.forcing_;
    forcing.clear();
    if (position.in_run()) [[unlikely]] {
      append_run_moves(position, forcing);
      self.skip_quiet_moves();
    } else if (self.scope_ == Scope::Parries) {
      list_parries(position, self.hints_.threat, forcing);
    } else {
      append_captures(position, forcing);
      if (self.scope_ != Scope::Captures && position.turn() == Side::Defenders) {
        append_king_threats(position, forcing);
      }
    }
    self.ranked_.clear();
    for (const Move move : forcing)
      self.ranked_.add(move, self.forcing_merit(position, history, move));
    self.ranked_.close();
  }

  [[nodiscard]] TAFL_INLINE int forcing_merit(const Position& position, const MoveHistory& history,
                                              Move move) const {
    if (move == hints_.table_move) return RankedMoves::kLargestMerit;
    if (move.is_pass()) return -RankedMoves::kLargestMerit;
    const Piece piece = position.at(move.from);
    const int capture_bonus =
        position.might_capture(position.turn(), move.to)
            ? kCaptureBonus + tuning::kCaptureHistoryWeight * history.capture_merit(piece, move)
            : 0;
    const int block_bonus = hints_.threat && blocks(move, hints_.threat.move) ? kBlockBonus : 0;
    return capture_bonus + block_bonus + history.merit(hints_.context, piece, move);
  }

  Hints hints_;
  Scope scope_ = Scope::All;
  Stage stage_ = Stage::TableMove;
  bool table_move_is_out_ = false;
  int merit_ = 0;
  MoveList forcing_;
  RankedMoves ranked_;
};

}  // namespace tafl
