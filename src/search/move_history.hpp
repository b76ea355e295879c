#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "rules/position.hpp"
#include "search/parameters.hpp"

namespace tafl {

/// The nearer a value is to its limit, the less it moves that way.
inline void nudge_history(std::int16_t& value, int bonus) {
  value =
      static_cast<std::int16_t>(value + bonus - value * std::abs(bonus) / tuning::kHistoryLimit);
}

/// Which quiet moves have been refuting things lately: by the move itself, and by who arrives where
/// in the light of the last two moves and of the king's square. Captures have a table of their own.
class MoveHistory {
 public:
  /// Who arrives on which square: an attacker, a defending soldier or the king.
  using Arrival = int;
  static constexpr int kMostArrivals = 3 * kMaxBoardSize * kMaxBoardSize;

  /// The tables that apply in one position, each indexed by Arrival.
  using Context = std::array<std::int16_t*, 3>;

  /// Forgets everything.
  void reset(int size) {
    size_ = size;
    arrivals_ = 3 * size * size;
    by_move_.assign(kPadding + static_cast<std::size_t>(arrivals_) * 2 * size, 0);
    captures_.assign(arrivals_ * kDirections.size(), 0);
    by_context_.assign(
        kPadding + static_cast<std::size_t>(arrivals_) * (arrivals_ + 2 + size * size), 0);
  }

  [[nodiscard]] Arrival arrival(Piece piece, Square square) const {
    const int who = piece == Piece::King ? 2 : index_of(side_of(piece));
    return (who * size_ + square.rank()) * size_ + square.file();
  }

  /// Stands for a move that there was not: before the root, or a pass.
  [[nodiscard]] Arrival no_arrival() const { return arrivals_; }

  /// The last move is the opponent's and the one before it the mover's own, so one table serves
  /// both.
  Context context(Arrival last, Arrival before_last, Square king) {
    const int second = before_last == no_arrival() ? before_last + 1 : before_last;
    const int third = arrivals_ + 2 + king.rank() * size_ + king.file();
    return {row(last), row(second), row(third)};
  }

  /// Begins to fetch a side's merits after the last two moves, which are seldom in the cache.
  TAFL_INLINE void expect(const Context& context, Side side) const {
    constexpr int kMeritsPerCacheLine = 32;
    const Arrival first = arrival(make_piece(side, PieceKind::Soldier), {0, 0});
    const int end = first + size_ * size_ + kMeritsPerCacheLine - 1;
    for (int place = first; place < end; place += kMeritsPerCacheLine) {
      __builtin_prefetch(context[0] + place);
      __builtin_prefetch(context[1] + place);
    }
  }

  [[nodiscard]] TAFL_INLINE int merit(const Context& context, Piece piece, Move move) const {
    const Arrival to = arrival(piece, move.to);
    return by_move_[move_index(piece, move)] + context[0][to] + context[1][to] + context[2][to];
  }

  /// The part of their merit that a piece's moves have in any context: file by file along his rank,
  /// and then rank by rank along his file.
  [[nodiscard]] const std::int16_t* move_merits(Piece piece, Square from) const {
    return &by_move_[move_index(piece, {from, Square(0, from.rank())})];
  }

  void reward(const Context& context, Piece piece, Move move, int bonus) {
    nudge_history(by_move_[move_index(piece, move)], bonus);
    for (std::int16_t* const table : context) nudge_history(table[arrival(piece, move.to)], bonus);
  }

  [[nodiscard]] int capture_merit(Piece piece, Move move) const {
    return captures_[capture_index(piece, move)];
  }
  void reward_capture(Piece piece, Move move, int bonus) {
    nudge_history(captures_[capture_index(piece, move)], bonus);
  }

 private:
  /// Merits are read a whole line at a time, which may go past the end of a table.
  static constexpr std::size_t kPadding = kRankStride;

  std::int16_t* row(int number) {
    return &by_context_[static_cast<std::size_t>(number) * arrivals_];
  }

  [[nodiscard]] int move_index(Piece piece, Move move) const {
    const int target = move.from.rank() == move.to.rank() ? move.to.file() : size_ + move.to.rank();
    return arrival(piece, move.from) * 2 * size_ + target;
  }

  /// By who arrives where, and from which side.
  [[nodiscard]] int capture_index(Piece piece, Move move) const {
    const int way = (move.from.rank() == move.to.rank() ? 0 : 2) + (move.from < move.to ? 1 : 0);
    return arrival(piece, move.to) * static_cast<int>(kDirections.size()) + way;
  }

  int size_ = 0;
  int arrivals_ = 0;
  std::vector<std::int16_t> by_move_;
  std::vector<std::int16_t> by_context_;
  std::vector<std::int16_t> captures_;
};

}  // namespace tafl
