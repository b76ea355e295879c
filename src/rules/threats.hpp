#pragma once

#include <optional>
#include <utility>

#include "rules/position.hpp"

// What a side could do at once, whoever's turn it is.

namespace tafl {

/// The escape squares that the king can slide to.
TAFL_INLINE Cross king_exits(const Position& position) {
  const Square king = position.king();
  const LineGrid& escapes = position.rules().escapes();
  const Cross in_line{escapes.rank(king.rank()), escapes.file(king.file())};
  if (in_line.empty()) return {};
  const Cross targets = position.slides(king);
  return {targets.rank & in_line.rank, targets.file & in_line.file};
}

/// Calls `visit(from)` for each of `side`'s pieces that can slide to the empty square `to`.
template <typename Visit>
TAFL_INLINE void for_each_slider_to(const Position& position, Side side, Square to, Visit visit) {
  const Cross seen = position.sight(to);
  const LineGrid& own = position.pieces(side);
  const Rules& rules = position.rules();
  for (Line files = beside(seen.rank | bit(to.file())) & own.rank(to.rank()); files != 0;) {
    const Square from(pop_lowest(files), to.rank());
    if ((rules.range(position.at(from), from).rank & bit(to.file())) != 0) visit(from);
  }
  for (Line ranks = beside(seen.file | bit(to.rank())) & own.file(to.file()); ranks != 0;) {
    const Square from(to.file(), pop_lowest(ranks));
    if ((rules.range(position.at(from), from).file & bit(to.rank())) != 0) visit(from);
  }
}

/// If false, the attackers cannot take the king with their next move.
TAFL_INLINE bool king_might_fall(const Position& position) {
  const Rules& rules = position.rules();
  if (!rules.captures_are_in_line()) return true;
  const int file = position.king().file();
  const int rank = position.king().rank();
  const LineGrid& attackers = position.pieces(Side::Attackers);
  const int closed_sides =
      std::popcount((attackers.rank(rank) | rules.hostile().rank(rank)) & beside(bit(file))) +
      std::popcount((attackers.file(file) | rules.hostile().file(file)) & beside(bit(rank)));
  return closed_sides >= (rules.king_strongholds().contains(position.king()) ? 3 : 1);
}

/// The empty squares on which `side` might capture: Position::might_capture for the whole board at
/// once, and a little stricter. Only for rules whose captures are in line.
TAFL_INLINE SquareSet capture_squares(const Position& position, Side side) {
  const Rules& rules = position.rules();
  const LineGrid& friends = position.pieces(side);
  const LineGrid& enemies = position.pieces(opponent(side));
  const int last = rules.size() - 1;
  const Square king = position.king();
  const bool king_is_safe = side == Side::Attackers && !king_might_fall(position);
  const int safe_king = king_is_safe ? static_cast<int>(bit(king.file())) : 0;
  SquareSet landings;
  for (int first = 0; first <= last; first += kLinesPerBlock) {
    const int rank = std::min(first, SquareSet::kLastBlock - 2);
    const LineBlock from_king = LineBlock{0, 1, 2, 3, 4, 5, 6, 7} + (rank - king.rank());
    LineBlock found{};
    for (const int step : {-1, 0, 1}) {
      const LineBlock victims =
          enemies.squares().block(rank + step) & ~((from_king == -step) & safe_king);
      const LineBlock backing = friends.squares().block(rank + 2 * step) |
                                rules.hostile().squares().block(rank + 2 * step);
      found |= step != 0 ? victims & backing
                         : (victims >> 1 & backing >> 2) | (victims << 1 & backing << 2);
    }
    landings.block(rank) = found & rules.board().block(rank) &
                           ~(friends.squares().block(rank) | enemies.squares().block(rank));
  }

  if (rules.set().shieldwall != Shieldwall::Off) {
    // A wall begins with two enemies on the edge, each with a friend in front.
    const auto wall_ends = [](Line faced) {
      return (faced >> 1 & faced >> 2) | (faced << 1 & faced << 2);
    };
    const Line on_board = full_line(rules.size());
    for (const auto& [edge, front] : {std::pair{0, 1}, std::pair{last, last - 1}}) {
      const Line files = wall_ends(enemies.rank(edge) & friends.rank(front));
      const Line ranks = wall_ends(enemies.file(edge) & friends.file(front));
      if ((files | ranks) == 0) [[likely]]
        continue;
      landings.line(edge) |= files & on_board & ~position.occupied_rank(edge);
      for (Line free = ranks & on_board & ~position.occupied_file(edge); free != 0;) {
        landings.insert({edge, pop_lowest(free)});
      }
    }
  }
  return landings;
}

/// If true, any of `side`'s soldiers captures by landing on `to`. Only for plain rules.
TAFL_INLINE bool surely_captures(const Position& position, Side side, Square to) {
  const LineGrid& friends = position.pieces(side);
  const LineGrid& enemies = position.pieces(opponent(side));
  const Square king = position.king();
  const Line on_rank = king.rank() == to.rank() ? ~bit(king.file()) : ~Line{0};
  const Line on_file = king.file() == to.file() ? ~bit(king.rank()) : ~Line{0};
  return (backed_enemy(to.file(), enemies.rank(to.rank()) & on_rank,
                       friends.rank(to.rank()) & on_rank) |
          backed_enemy(to.rank(), enemies.file(to.file()) & on_file,
                       friends.file(to.file()) & on_file)) != 0;
}

/// Calls `visit(to)` for each square that the king can slide to, and from which he could then
/// escape by turning.
template <typename Visit>
TAFL_INLINE void for_each_king_threat(const Position& position, Visit visit) {
  const Rules& rules = position.rules();
  const Square king = position.king();
  const Cross targets = position.slides(king);
  for (Line files = targets.rank & rules.escape_lines().rank; files != 0;) {
    const Square to(pop_lowest(files), king.rank());
    const Line onward = position.sight(to).file & rules.range(Piece::King, to).file;
    if ((onward & rules.escapes().file(to.file())) != 0) visit(to);
  }
  for (Line ranks = targets.file & rules.escape_lines().file; ranks != 0;) {
    const Square to(king.file(), pop_lowest(ranks));
    const Line onward = position.sight(to).rank & rules.range(Piece::King, to).rank;
    if ((onward & rules.escapes().rank(to.rank())) != 0) visit(to);
  }
}

/// A move by which the king escapes.
std::optional<Move> escaping_move(const Position& position);

/// A move by which the attackers take the king.
std::optional<Move> king_taking_move(const Position& position);

/// A move by which `side` would win by escape or by taking the king, outside a berserk run.
inline std::optional<Move> winning_move(const Position& position, Side side) {
  return side == Side::Defenders ? escaping_move(position) : king_taking_move(position);
}

}  // namespace tafl
