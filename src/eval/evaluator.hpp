#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "eval/heuristic.hpp"
#include "eval/net.hpp"
#include "eval/piece_sums.hpp"
#include "eval/place_values.hpp"
#include "eval/score.hpp"

namespace tafl {

/// Evaluates the positions along a line of search, with a net if it has one and with the heuristic
/// if not. It must be told of each move, so that the net can reuse the sums of the position before.
class Evaluator {
 public:
  /// `net` may be null. Otherwise it must fit the rules.
  Evaluator(const Rules& rules, const Net* net);
  Evaluator(const Rules& rules, const Net* net, const Kernels& kernels);

  /// Starts a new line, at any position.
  void restart() {
    top_ = 0;
    frames_[0].is_summed = false;
  }

  /// Begins to fetch the rows for a move that is about to be played, since they are seldom in the
  /// nearest caches.
  TAFL_INLINE void expect(Side mover, Move move) const {
    constexpr int kUnitsPerCacheLine = 32;
    const Frame& frame = frames_[top_];
    if (!frame.is_summed || move.is_pass()) return;
    for (const Square square : {move.to, move.from}) {
      const HiddenRow& row = frame.soldiers.of(mover, square);
      for (int unit = 0; unit < kHiddenWidth; unit += kUnitsPerCacheLine)
        __builtin_prefetch(&row.values[unit]);
    }
  }

  /// `effect` must live until the matching pop. A pass, or a null move, changes no piece.
  void push(Move move, const MoveEffect& effect) {
    Frame& frame = frames_[++top_];
    frame.move = move;
    frame.effect = &effect;
    frame.is_summed = false;
  }
  void pop() { --top_; }

  /// For the side to move, within the range of estimates. The score is kept until the next push or
  /// restart, so even a change of turn alone must be pushed, as a pass.
  TAFL_INLINE Score evaluate(const Position& position) {
    if (frames_[top_].is_summed) return frames_[top_].score;
    return evaluate_afresh(position);
  }

  /// Does now most of the work of evaluating the position, if that can be kept.
  void prepare(const Position& position) {
    if (net_) evaluate(position);
  }

  /// Of the chance of a draw that a position's score leaves room for, the share that the net
  /// expects. The position must be the latest one of the line. The heuristic foresees no draws.
  double drawishness(const Position& position);

  /// For the side to move. The position must be the latest one of the line, and evaluated.
  [[nodiscard]] TAFL_INLINE Swing swing(const Position& position) const {
    if (!net_) return {kUsualSwing, kUsualSwing};
    const int turn = index_of(position.turn());
    return {std::clamp(output(net_->weights().falls[turn]), 0, kLargestSwing),
            std::clamp(output(net_->weights().rises[turn]), 0, kLargestSwing)};
  }

  /// Sets, for each square of the board, roughly what a soldier of the side to move is worth there.
  /// The difference between two squares foretells the gain from a quiet move at a small part of the
  /// cost of evaluating it. The position must be the latest one of the line.
  void value_squares(const Position& position, SquareMap<Score>& values);

 private:
  struct Frame {
    /// These five hold once `is_summed`.
    HiddenRow pieces;  // The sum of all but the facts.
    HiddenRow hidden;
    Score score = 0;
    FoldedNet::SoldierRows soldiers;
    Square king;

    const MoveEffect* effect = nullptr;
    Move move = Move::pass();
    bool is_summed = false;
  };

  [[nodiscard]] TAFL_INLINE Score output(const NetOutput& of) const {
    return (kernels_->output(frames_[top_].hidden, of.weights) + of.bias) /
           (kLogitOne / kScorePerLogit);
  }
  Score evaluate_afresh(const Position& position);
  TAFL_INLINE static Score run_net(Evaluator& self, const Position& position);
  TAFL_INLINE static void project_net(Evaluator& self, const Position& position,
                                      SquareMap<Score>& values);
  TAFL_INLINE NetStep step_of_pieces(const Position& position, const BoardView& view);
  TAFL_INLINE void sum_pieces(const Position& position);
  TAFL_INLINE void sum_changes(int since);
  void sum_with_specials(const Position& position);

  Heuristic heuristic_;
  FactFinder fact_finder_;
  std::unique_ptr<FoldedNet> net_;
  const Kernels* kernels_;
  std::optional<PieceSums> piece_sums_;
  PlaceValues place_values_;
  std::vector<Frame> frames_;
  int top_ = 0;
};

}  // namespace tafl
