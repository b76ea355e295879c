#pragma once

#include <array>
#include <limits>

#include "eval/evaluator.hpp"
#include "search/move_history.hpp"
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
  TAFL_INLINE Move next(const Position& position, const MoveHistory& history, Evaluator& evaluator,
                        SquareMap<Score>& square_values) {
    switch (stage_) {
      case Stage::TableMove: stage_ = Stage::ListForcing; return hints_.table_move;
      case Stage::ListForcing:
        list_forcing(position, history);
        stage_ = Stage::Forcing;
        [[fallthrough]];
      case Stage::Forcing:
        while (left_ > 0) {
          const Move move = take_best(forcing_);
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
        evaluator.value_squares(position, square_values);
        list_quiet(position, history, square_values);
        stage_ = Stage::Quiet;
        [[fallthrough]];
      case Stage::Quiet:
        while (left_ > 0 && scope_ == Scope::All) {
          const Move move = take_best(quiet_);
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

  /// A key holds a move's merit above its place in the list, so that one maximum finds both.
  static constexpr int kPlaceBits = 11;
  static constexpr int kLargestMerit = 1 << 19;
  static constexpr int kTaken = std::numeric_limits<int>::min();
  static constexpr int kKeysPerStep = 16;  // Keys are padded to this, for a loop with no remainder.
  static_assert(kMaxMoves < 1 << kPlaceBits);

  [[nodiscard]] bool is_table_move(Move move) const {
    return table_move_is_out_ && move == hints_.table_move;
  }
  [[nodiscard]] bool is_out(Move move) const {
    return is_table_move(move) || forcing_.contains(move);
  }

  template <typename Merit>
  TAFL_INLINE void rank_moves(const MoveList& moves, Merit merit_of) {
    left_ = moves.size();
    for (int place = 0; place < moves.size(); ++place) {
      keys_[place] = merit_of(moves[place]) * (1 << kPlaceBits) + place;
    }
    std::fill_n(keys_.begin() + moves.size(), kKeysPerStep, kTaken);
  }

  TAFL_INLINE Move take_best(const MoveList& moves) {
    std::array<int, kKeysPerStep> lanes;
    std::copy_n(keys_.begin(), kKeysPerStep, lanes.begin());
    for (int first = kKeysPerStep; first < moves.size(); first += kKeysPerStep) {
      for (int lane = 0; lane < kKeysPerStep; ++lane)
        lanes[lane] = std::max(lanes[lane], keys_[first + lane]);
    }
    int best = kTaken;
    for (const int key : lanes) best = std::max(best, key);
    const int place = best & ((1 << kPlaceBits) - 1);
    keys_[place] = kTaken;
    merit_ = best >> kPlaceBits;
    --left_;
    return moves[place];
  }

  TAFL_INLINE void list_forcing(const Position& position, const MoveHistory& history) {
    forcing_.clear();
    if (position.in_run()) [[unlikely]] {
      append_run_moves(position, forcing_);
      skip_quiet_moves();
    } else if (scope_ == Scope::Parries) {
      append_parries(position, forcing_);
    } else {
      append_captures(position, forcing_);
      if (scope_ != Scope::Captures && position.turn() == Side::Defenders) {
        append_king_threats(position, forcing_);
      }
    }
    rank_moves(forcing_, [&](Move move) TAFL_INLINE_LAMBDA {
      if (move == hints_.table_move) return kLargestMerit;
      if (move.is_pass()) return -kLargestMerit;
      const int capture_bonus =
          position.might_capture(position.turn(), move.to) ? 4 * tuning::kHistoryLimit : 0;
      return capture_bonus + history.merit(hints_.context, position.at(move.from), move);
    });
  }

  TAFL_INLINE void list_quiet(const Position& position, const MoveHistory& history,
                              const SquareMap<Score>& square_values) {
    generate_moves(position, quiet_);
    rank_moves(quiet_, [&](Move move) TAFL_INLINE_LAMBDA {
      const Piece piece = position.at(move.from);
      const Score gain = std::clamp(square_values[move.to] - square_values[move.from],
                                    -kLargestEstimate, kLargestEstimate);
      return history.merit(hints_.context, piece, move) +
             (piece == Piece::King ? tuning::kKingMoveMerit : gain * tuning::kMeritPerScore);
    });
  }

  Hints hints_;
  Scope scope_ = Scope::All;
  Stage stage_ = Stage::TableMove;
  bool table_move_is_out_ = false;
  int left_ = 0;
  int merit_ = 0;
  MoveList forcing_;
  MoveList quiet_;
  std::array<int, kMaxMoves + kKeysPerStep> keys_;
};

}  // namespace tafl
