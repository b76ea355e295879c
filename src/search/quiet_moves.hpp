#pragma once

#include <array>

#include "eval/evaluator.hpp"
#include "search/move_history.hpp"
#include "search/ranked_moves.hpp"

namespace tafl {

/// Lists all the moves of a position with the merit that each has as a quiet move: its history, and
/// the gain that the evaluation foretells.
class QuietMoveRanker {
 public:
  /// Both must outlive it.
  QuietMoveRanker(const MoveHistory& history, Evaluator& evaluator)
      : history_(&history), evaluator_(&evaluator) {}

  /// The position must be the evaluator's latest, and not in a berserk run.
  void rank(const Position& position, const MoveHistory::Context& context, RankedMoves& moves);

 private:
  /// A value for each place on each line, with room for the steps that go past the last.
  using Lines = std::array<std::array<int, kRankStride>, kMaxBoardSize + kLinesPerBlock>;

  TAFL_INLINE static void rank_all(QuietMoveRanker& self, const Position& position,
                                   const MoveHistory::Context& context, RankedMoves& moves);
  TAFL_INLINE void value_blocks(const Position& position);
  TAFL_INLINE void value_arrivals(int size, Piece soldier, const MoveHistory::Context& context);
  TAFL_INLINE void rank_soldier(const Position& position, Square from, RankedMoves& moves);
  TAFL_INLINE void rank_hopper(const Position& position, Square from,
                               const MoveHistory::Context& context, RankedMoves& moves) const;

  const MoveHistory* history_;
  Evaluator* evaluator_;
  SquareMap<Score> square_values_;
  /// The part of a soldier's merit that depends only on where he arrives.
  alignas(64) Lines arrivals_by_rank_{};
  Lines arrivals_by_file_{};
};

}  // namespace tafl
