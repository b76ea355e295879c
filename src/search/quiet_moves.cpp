#include "search/quiet_moves.hpp"

#include <cstring>

#include "rules/board_bits.hpp"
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

/// The squares from which the king could reach an open way out with one more move.
template <bool IsSmall>
TAFL_INLINE BoardBits<IsSmall> king_routes(const Position& position) {
  using Bits = BoardBits<IsSmall>;
  const Bits empty = Bits::of(position.rules().board()) -
                     Bits::of(position.pieces(Side::Attackers).squares()) -
                     Bits::of(position.pieces(Side::Defenders).squares());
  const Bits exits = Bits::of(position.rules().escapes().squares()) & empty;
  return (exits.slid(empty) & empty).slid(empty);
}

template <bool IsSmall>
TAFL_INLINE void rank_king(const Position& position, const MoveHistory& history,
                           const MoveHistory::Context& context, RankedMoves& moves) {
  MoveList own;
  append_piece_moves(position, position.king(), own);
  if (own.empty()) return;
  const BoardBits<IsSmall> routes = king_routes<IsSmall>(position);
  for (const Move move : own) {
    moves.add(move, history.merit(context, Piece::King, move) + tuning::kKingMoveMerit +
                        (routes.contains(move.to) ? tuning::kKingRouteMerit : 0));
  }
}

}  // namespace

void QuietMoveRanker::value_blocks(const Position& position) {
  const Square king = position.king();
  const Cross lines = position.slides(king);
  for (Line files = lines.rank; files != 0;)
    square_values_[{pop_lowest(files), king.rank()}] += tuning::kBlockingGain;
  for (Line ranks = lines.file; ranks != 0;)
    square_values_[{king.file(), pop_lowest(ranks)}] += tuning::kBlockingGain;
}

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

void QuietMoveRanker::rank_hopper(const Position& position, Square from,
                                  const MoveHistory::Context& context, RankedMoves& moves) const {
  const Piece piece = position.at(from);
  MoveList own;
  append_piece_moves(position, from, own);
  for (const Move move : own) {
    const int gain = (square_values_[move.to] - square_values_[from]) * kMeritPerScore;
    moves.add(move, history_->merit(context, piece, move) + gain);
  }
}

void QuietMoveRanker::rank_all(QuietMoveRanker& self, const Position& position,
                               const MoveHistory::Context& context, RankedMoves& moves) {
  const Side side = position.turn();
  self.evaluator_->value_squares(position, self.square_values_);
  if (side == Side::Attackers) self.value_blocks(position);
  self.value_arrivals(position.size(), make_piece(side, PieceKind::Soldier), context);

  moves.clear();
  for (int rank = 0; rank < position.size(); ++rank) {
    for (Line files = position.pieces(side).rank(rank); files != 0;) {
      const Square from(pop_lowest(files), rank);
      const Piece piece = position.at(from);
      if (piece == Piece::King && position.size() <= kLargestShortLinedBoard) {
        rank_king<true>(position, *self.history_, context, moves);
      } else if (piece == Piece::King) {
        rank_king<false>(position, *self.history_, context, moves);
      } else if (position.rules().hoppers().contains(piece)) {
        self.rank_hopper(position, from, context, moves);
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
