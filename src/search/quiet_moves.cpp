#include "search/quiet_moves.hpp"

#include <cstring>

#include "rules/moves.hpp"

namespace tafl {

namespace {

using tuning::kMeritPerScore;

TAFL_INLINE void add_history(Merits& merits, const std::int16_t* first) {
  using Shorts [[gnu::vector_size(sizeof(Merits) / 2)]] = std::int16_t;
  Shorts history;
  std::memcpy(&history, first, sizeof history);
  merits += __builtin_convertvector(history, Merits);
}

}  // namespace

void QuietMoveRanker::value_arrivals(int size, Piece soldier, const MoveHistory::Context& context) {
  constexpr int kStep = RankedMoves::kSquaresPerStep;
  const MoveHistory::Arrival on_a1 = history_->arrival(soldier, {0, 0});
  const MoveHistory::Context tables = context;
  for (int rank = 0; rank < size; ++rank) {
    for (int first = 0; first < size; first += kStep) {
      Merits merits = block_at(&square_values_[{first, rank}]) * kMeritPerScore;
      for (const std::int16_t* table : tables)
        add_history(merits, table + on_a1 + rank * size + first);
      block_at(&arrivals_by_rank_[rank][first]) = merits;
    }
  }
  for (int rank = 0; rank < size; rank += kStep) {
    for (int file = 0; file < size; file += kStep) {
      transpose_block(&arrivals_by_rank_[rank][file], kRankStride, &arrivals_by_file_[file][rank],
                      kRankStride);
    }
  }
}

void QuietMoveRanker::rank_soldier(const Position& position, Square from, RankedMoves& moves) {
  const Cross targets = position.slides(from);
  const int departure = square_values_[from] * kMeritPerScore;
  const std::int16_t* const history = history_->move_merits(position.at(from), from);
  const auto along = [=](int* arrivals, const std::int16_t* by_move) {
    return [=](int first, Merits& merits) TAFL_INLINE_LAMBDA {
      merits = block_at(arrivals + first) - departure;
      add_history(merits, by_move + first);
    };
  };
  moves.add_slides(from, Direction::East, from.file(), targets.rank,
                   along(arrivals_by_rank_[from.rank()].data(), history));
  moves.add_slides(from, Direction::North, from.rank(), targets.file,
                   along(arrivals_by_file_[from.file()].data(), history + position.size()));
}

/// The king, and any piece who hops.
void QuietMoveRanker::rank_other(const Position& position, Square from,
                                 const MoveHistory::Context& context, RankedMoves& moves) const {
  const Piece piece = position.at(from);
  MoveList own;
  append_piece_moves(position, from, own);
  for (const Move move : own) {
    const int gain = piece == Piece::King
                         ? tuning::kKingMoveMerit
                         : (square_values_[move.to] - square_values_[from]) * kMeritPerScore;
    moves.add(move, history_->merit(context, piece, move) + gain);
  }
}

void QuietMoveRanker::rank_all(QuietMoveRanker& self, const Position& position,
                               const MoveHistory::Context& context, RankedMoves& moves) {
  const Side side = position.turn();
  self.evaluator_->value_squares(position, self.square_values_);
  self.value_arrivals(position.size(), make_piece(side, PieceKind::Soldier), context);

  moves.clear();
  for (int rank = 0; rank < position.size(); ++rank) {
    for (Line files = position.pieces(side).rank(rank); files != 0;) {
      const Square from(pop_lowest(files), rank);
      const Piece piece = position.at(from);
      if (piece == Piece::King || position.rules().hoppers().contains(piece)) {
        self.rank_other(position, from, context, moves);
      } else {
        self.rank_soldier(position, from, moves);
      }
    }
  }
  moves.close();
}

void QuietMoveRanker::rank(const Position& position, const MoveHistory::Context& context,
                           RankedMoves& moves) {
  call_tuned<rank_all>(*this, position, context, moves);
}

}  // namespace tafl
