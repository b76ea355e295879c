#pragma once

#include <compare>
#include <cstdint>
#include <cstdlib>

#include "rules/bounded_list.hpp"
#include "rules/piece.hpp"
#include "rules/square.hpp"

namespace tafl {

/// A slide or a hop. Each step of a berserk run is a move of its own.
struct Move {
  Square from;
  Square to;

  /// Ends a berserk run. It is written as a move from and to a square that no board has.
  static constexpr Move pass() { return {kNowhere, kNowhere}; }
  [[nodiscard]] constexpr bool is_pass() const { return from == kNowhere; }

  /// The direction and length of a move along one rank or file.
  [[nodiscard]] constexpr Direction direction() const {
    if (from.rank() == to.rank()) return to > from ? Direction::East : Direction::West;
    return to > from ? Direction::North : Direction::South;
  }
  [[nodiscard]] int length() const {
    return std::abs(to.file() - from.file()) + std::abs(to.rank() - from.rank());
  }

  constexpr auto operator<=>(const Move&) const = default;

  static constexpr Square kNowhere{kRankStride - 2, 0};
};

/// Stands for "no move" where a move may be missing. No piece stands on its square.
inline constexpr Move kNoMove{Square(kRankStride - 1, 0), Square(kRankStride - 1, 0)};

/// An empty square can be reached from four directions at most.
inline constexpr int kMaxMoves = 4 * kMaxBoardSize * kMaxBoardSize;
using MoveList = BoundedList<Move, kMaxMoves>;

/// The rule by which a piece fell.
enum class CaptureRule : std::uint8_t {
  Sandwich,       // Between the piece that moved and another enemy.
  HostileSquare,  // Between the piece that moved and a hostile square.
  Surrounded,     // The king, with an enemy or a hostile square on each side.
  Shieldwall,
  Linnaean,  // Against the king, who is hemmed in on the throne.
  Hop,
};

struct Capture {
  Square square;
  Piece piece;
  CaptureRule rule;
};

/// One move can close shieldwalls on two edges and take four neighbours besides.
inline constexpr int kMaxCaptures = 2 * kMaxBoardSize + 4;
using CaptureList = BoundedList<Capture, kMaxCaptures>;

}  // namespace tafl
