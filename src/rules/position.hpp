#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "rules/hot_path.hpp"
#include "rules/move.hpp"
#include "rules/rules.hpp"
#include "rules/zobrist.hpp"

namespace tafl {

/// What a move did, and what it takes to undo it.
struct MoveEffect {
  Hash hash_before;
  Square runner_before;
  Side mover;
  /// A captured king is listed here too, but stays on the board.
  CaptureList captures;
};

/// A legal arrangement of pieces under some rules, with the side to move. It knows no history. The
/// rules must outlive it.
class Position {
 public:
  /// The starting position of the rules.
  explicit Position(const Rules& rules) : Position(rules, rules.set().start) {}

  /// `setup` must be one that a game under these rules could reach.
  Position(const Rules& rules, const Setup& setup);

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] int size() const { return rules_->size(); }
  [[nodiscard]] Side turn() const { return turn_; }
  [[nodiscard]] Hash hash() const { return hash_; }
  [[nodiscard]] Setup setup() const { return {size(), board_, turn_}; }

  /// Piece::None for an empty square, and for one up to two steps off the board.
  [[nodiscard]] Piece at(Square square) const { return board_[square]; }
  [[nodiscard]] Square king() const { return king_; }
  [[nodiscard]] bool king_is_taken() const { return king_is_taken_; }

  /// A side's pieces, and their number. The defenders' include the king.
  [[nodiscard]] const LineGrid& pieces(Side side) const { return pieces_[index_of(side)]; }
  [[nodiscard]] int count(Side side) const { return counts_[index_of(side)]; }

  [[nodiscard]] Line occupied_rank(int rank) const {
    return pieces_[0].rank(rank) | pieces_[1].rank(rank);
  }
  [[nodiscard]] Line occupied_file(int file) const {
    return pieces_[0].file(file) | pieces_[1].file(file);
  }
  [[nodiscard]] SquareSet empty_squares() const {
    return rules_->board() - pieces_[0].squares() - pieces_[1].squares();
  }

  /// The empty squares in sight of `square`. The lines run on past the edge of the board.
  [[nodiscard]] TAFL_INLINE Cross sight(Square square) const {
    return {slide(occupied_rank(square.rank()) | bit(square.file()), square.file()),
            slide(occupied_file(square.file()) | bit(square.rank()), square.rank())};
  }

  /// Where the piece on `from` can slide.
  [[nodiscard]] TAFL_INLINE Cross slides(Square from) const {
    const Cross seen = sight(from);
    const Cross range = rules_->range(board_[from], from);
    return {seen.rank & range.rank, seen.file & range.file};
  }

  /// The piece who has just captured and alone may move now, during a berserk run.
  [[nodiscard]] bool in_run() const { return runner_ != Move::kNowhere; }
  [[nodiscard]] Square runner() const { return runner_; }

  /// A quick test, before or after the move: if false, `side` captures nothing by landing on `to`.
  [[nodiscard]] TAFL_INLINE bool might_capture(Side side, Square to) const;

  /// Plays a move that generate_moves gave, and takes it back.
  TAFL_INLINE void play(Move move, MoveEffect& effect);
  TAFL_INLINE void undo(Move move, const MoveEffect& effect);

  /// Gives the move to the other side. No rule allows this: it is for asking what a side threatens.
  void switch_turn() {
    turn_ = opponent(turn_);
    hash_ ^= kTurnKey;
  }

  /// Nor does any rule allow these: they are for going through many arrangements of some pieces.
  void put(Square square, Piece piece);
  void lift(Square square);

 private:
  TAFL_INLINE void shift(Side side, Square from, Square to);
  void set_runner(Square square);
  void finish_move(Move move, MoveEffect& effect);
  void restore_captures(const MoveEffect& effect);

  const Rules* rules_;
  Hash hash_ = 0;
  Square king_ = Move::kNowhere;
  Square runner_ = Move::kNowhere;
  Side turn_ = Side::Attackers;
  bool king_is_taken_ = false;
  std::array<int, 2> counts_{};
  std::array<LineGrid, 2> pieces_;
  SquareMap<Piece> board_;
};

/// Not zero if an enemy stands next to `place` with one of `backing` behind him.
constexpr Line backed_enemy(int place, Line enemies, Line backing) {
  return ((enemies >> 1 & backing >> 2) | (enemies << 1 & backing << 2)) & bit(place);
}

bool Position::might_capture(Side side, Square to) const {
  // An enemy next to the square, with a friend, a hostile square or more of a wall behind him.
  const int file = to.file();
  const int rank = to.rank();
  const LineGrid& friends = pieces(side);
  const LineGrid& hostile = rules_->hostile();
  const Line rank_enemies = pieces(opponent(side)).rank(rank);
  const Line file_enemies = pieces(opponent(side)).file(file);
  const Line rank_backing =
      friends.rank(rank) | hostile.rank(rank) | (rank_enemies & rules_->wall_line(rank));
  const Line file_backing =
      friends.file(file) | hostile.file(file) | (file_enemies & rules_->wall_line(file));
  const Line backed = backed_enemy(file, rank_enemies, rank_backing) |
                      backed_enemy(rank, file_enemies, file_backing);
  return backed != 0 || !rules_->captures_are_in_line();
}

void Position::shift(Side side, Square from, Square to) {
  const Piece piece = board_[from];
  board_[from] = Piece::None;
  board_[to] = piece;
  pieces_[index_of(side)].toggle(from);
  pieces_[index_of(side)].toggle(to);
  king_ = piece == Piece::King ? to : king_;
}

void Position::play(Move move, MoveEffect& effect) {
  const Side mover = turn_;
  effect.hash_before = hash_;
  effect.runner_before = runner_;
  effect.mover = mover;
  effect.captures.clear();
  switch_turn();
  if (move.is_pass()) [[unlikely]] {
    set_runner(Move::kNowhere);
    return;
  }
  const bool look_closer = might_capture(mover, move.to);
  const Piece piece = board_[move.from];
  hash_ ^= piece_key(piece, move.from) ^ piece_key(piece, move.to);
  shift(mover, move.from, move.to);
  if (look_closer) [[unlikely]] {
    finish_move(move, effect);
  }
}

void Position::undo(Move move, const MoveEffect& effect) {
  if (!effect.captures.empty()) [[unlikely]] {
    restore_captures(effect);
  }
  if (!move.is_pass()) [[likely]] {
    shift(effect.mover, move.to, move.from);
  }
  turn_ = effect.mover;
  runner_ = effect.runner_before;
  hash_ = effect.hash_before;
}

}  // namespace tafl
