#include "search/quiet_endings.hpp"

#include <bit>

#include "rules/endings.hpp"
#include "rules/line_blocks.hpp"
#include "rules/threats.hpp"
#include "search/leak_glance.hpp"

// What keeps each of these endings from being so is a leak: an enemy with a way through empty
// squares to somewhere. One move fills one square and captures only near it, so the move must land
// where it stops every leak at once. Two leaks nearly always show that there is no such square.

namespace tafl {
namespace {

/// The squares on which a side's move might land and stop all the leaks noted so far.
class Landings {
 public:
  TAFL_INLINE Landings(const Position& position, Side side)
      : rules_(position.rules()),
        captures_(rules_.captures_are_in_line() ? capture_squares(position, side) : rules_.board()),
        squares_(rules_.board()) {}

  [[nodiscard]] const SquareSet& squares() const { return squares_; }
  [[nodiscard]] const SquareSet& captures() const { return captures_; }

  /// The move must land on `way`, or take `enemy`.
  TAFL_INLINE void must_stop(Square enemy, SquareSet way) {
    if ((rules_.wall_line(enemy.rank()) | rules_.wall_line(enemy.file())) != 0) {
      way = way | captures_;
    } else {
      for (const Direction side : kDirections) {
        if (captures_.contains(enemy + side)) way.insert(enemy + side);
      }
    }
    squares_ = squares_ & way;
  }

  /// Those of a rank's enemies that no move takes.
  [[nodiscard]] TAFL_INLINE Line safe(Line enemies, int rank) const {
    const Line ends = rules_.wall_line(0) & (bit(0) | bit(rules_.size() - 1));
    return enemies & ~(ends | rules_.wall_line(rank) | beside(captures_.line(rank)) |
                       captures_.line(rank - 1) | captures_.line(rank + 1));
  }

 private:
  const Rules& rules_;
  SquareSet captures_;
  SquareSet squares_;
};

/// A shortest way through empty squares. `first` and `last` are the squares that it joins.
struct Way {
  Square first;
  Square last;
  SquareSet between;
};

/// From any of `starts` to any of `goals`, through `open`.
TAFL_INLINE std::optional<Way> find_way(const SquareSet& starts, const SquareSet& goals,
                                        SquareSet open) {
  struct Step {
    Square square;
    std::int16_t previous;
  };
  BoundedList<Step, kMaxBoardSize * kMaxBoardSize> steps;
  for (Line ranks = starts.differing_ranks({}); ranks != 0;) {
    const int rank = pop_lowest(ranks);
    for (Line files = starts.line(rank); files != 0;)
      steps.push_back({Square(pop_lowest(files), rank), -1});
  }
  for (int index = 0; index < steps.size(); ++index) {
    for (const Direction side : kDirections) {
      const Square next = steps[index].square + side;
      if (goals.contains(next)) {
        Way way{.last = next};
        for (; steps[index].previous >= 0; index = steps[index].previous)
          way.between.insert(steps[index].square);
        way.first = steps[index].square;
        return way;
      }
      if (!open.contains(next)) continue;
      open.erase(next);
      steps.push_back({next, static_cast<std::int16_t>(index)});
    }
  }
  return std::nullopt;
}

/// Notes the ways by which the attackers reach the king. His own slides stop none of them.
TAFL_INLINE void note_fort_leaks(const Position& position, Landings& landings) {
  SquareSet open = position.empty_squares();
  SquareSet attackers = position.pieces(Side::Attackers).squares();
  for (int leak = 0; leak < 2; ++leak) {
    const std::optional<Way> way = find_way({position.king()}, attackers, open);
    if (!way) return;
    landings.must_stop(way->last, way->between);
    open = open - way->between;
    attackers.erase(way->last);
  }
}

/// Notes the ways by which the defenders reach the edge.
TAFL_INLINE void note_ring_leaks(const Position& position, Landings& landings) {
  const SquareSet& defenders = position.pieces(Side::Defenders).squares();
  const SquareSet& edge = position.rules().edge();
  const SquareSet outermost = defenders & edge;
  for (Line ranks = outermost.differing_ranks({}); ranks != 0;) {
    const int rank = pop_lowest(ranks);
    for (Line files = outermost.line(rank); files != 0;)
      landings.must_stop({pop_lowest(files), rank}, {});
  }
  SquareSet open = position.empty_squares();
  for (int leak = 0; leak < 2 && !landings.squares().empty(); ++leak) {
    std::optional<Way> way = find_way(defenders - edge, open & edge, open);
    if (!way) return;
    way->between.insert(way->last);
    landings.must_stop(way->first, way->between);
    open = open - way->between;
  }
}

/// Notes each step that `side`'s men could take, since any piece may step onto an ordinary square.
TAFL_INLINE void note_steps(const Position& position, Side side, Landings& landings) {
  const SquareSet free = position.empty_squares() & position.rules().ordinary();
  const SquareSet& men = position.pieces(side).squares();
  for (Line ranks = men.differing_ranks({}); ranks != 0;) {
    const int rank = pop_lowest(ranks);
    for (Line files = men.line(rank); files != 0;) {
      const Square man(pop_lowest(files), rank);
      for (const Direction direction : kDirections) {
        if (free.contains(man + direction)) landings.must_stop(man, {man + direction});
      }
      if (landings.squares().empty()) return;
    }
  }
}

/// Notes the ways by which the defenders reach a corner that the attackers have not walled off.
TAFL_INLINE void note_corner_leaks(const Position& position, Square corner, Landings& landings) {
  SquareSet unguarded = corner_guards(corner) - position.pieces(Side::Attackers).squares();
  if (unguarded.empty()) return;
  if (unguarded.count() > 1) unguarded = {};
  const SquareSet gates = SquareSet{corner}.neighbours(position.size());
  const SquareSet starts = gates - position.pieces(Side::Defenders).squares();
  SquareSet defenders = position.pieces(Side::Defenders).squares() - gates;
  SquareSet open = position.empty_squares() - gates - SquareSet{corner};
  for (int leak = 0; leak < 2 && !landings.squares().empty(); ++leak) {
    const std::optional<Way> way = find_way(starts, defenders, open);
    if (!way) return;
    landings.must_stop(way->last, way->between | unguarded);
    open = open - way->between;
    defenders.erase(way->last);
  }
}

/// Notes, for each edge, a way by which the defenders reach a stretch that has room for a fort.
TAFL_INLINE void note_edge_leaks(const Position& position, Landings& landings) {
  const int size = position.size();
  const SquareSet corners = SquareSet::corners(size);
  const SquareSet open = position.empty_squares() - corners;
  const SquareSet defenders = position.pieces(Side::Defenders).squares() - corners.neighbours(size);
  for (const auto& [first, along] :
       {std::pair{Square(0, 0), Direction::East}, std::pair{Square(0, 0), Direction::North},
        std::pair{Square(0, size - 1), Direction::East},
        std::pair{Square(size - 1, 0), Direction::North}}) {
    SquareSet stretch;
    int length = 0;
    for (Square square = first; square.on_board(size) && length <= kWidestNarrowEdge;
         square = square + along) {
      stretch.insert(square);
      length = open.contains(square) ? length + 1 : 0;
      if (length == 0) stretch = {};
    }
    if (const std::optional<Way> way = find_way(stretch, defenders, open - stretch))
      landings.must_stop(way->last, way->between | stretch);
  }
}

/// A pinned king has an attacker on both sides along the edge, and one move brings only one.
TAFL_INLINE SquareSet pinning_landings(const Position& position) {
  const Rules& rules = position.rules();
  if (!rules.edge().contains(position.king())) return {};
  const SquareSet flanks = SquareSet{position.king()}.neighbours(rules.size()) & rules.edge();
  const SquareSet unheld = flanks - position.pieces(Side::Attackers).squares();
  if (unheld.empty()) return rules.board();
  return unheld.count() == 1 ? unheld : SquareSet{};
}

TAFL_INLINE SquareSet no_escape_landings(const Position& position, const Landings& anywhere) {
  const int last = position.size() - 1;
  // A mercenary who changes sides fills a second square.
  if (!position.rules().is_plain()) return position.rules().board();
  Landings shutting = anywhere;
  for (const Square corner : {Square(0, 0), Square(last, last), Square(0, last), Square(last, 0)}) {
    if (!shutting.squares().empty()) note_corner_leaks(position, corner, shutting);
  }
  SquareSet squares = shutting.squares();
  if (!squares.empty() && !defenders_are_too_few(position)) {
    Landings narrowing = anywhere;
    note_edge_leaks(position, narrowing);
    squares = squares & (narrowing.squares() | anywhere.captures());
  }
  return squares | pinning_landings(position);
}

/// A ring crosses twice from each line that it encloses to the next. Gives a bit for each line
/// from the one before `enclosed` that lacks a crossing.
TAFL_INLINE Line broken_crossings(const SquareSet& attackers, Line enclosed) {
  Line broken = 0;
  const int end = static_cast<int>(std::bit_width(enclosed));
  for (int line = std::countr_zero(enclosed) - 1; line < end; ++line) {
    const Line here = attackers.line(line);
    const Line next = attackers.line(line + 1);
    const int crossings = std::popcount(here & next) + std::popcount(here << 1 & next) +
                          std::popcount(here >> 1 & next);
    broken |= crossings < 2 ? bit(line + 1) : 0;
  }
  return broken;
}

/// One more attacker mends only the crossings on either side of his own line.
TAFL_INLINE bool might_close_ring(const Position& position, const Landings& landings) {
  Line ranks = bit(position.king().rank());
  Line files = bit(position.king().file());
  for (int rank = 0; rank < position.size(); ++rank) {
    const Line safe = landings.safe(position.pieces(Side::Defenders).rank(rank), rank);
    ranks |= safe != 0 ? bit(rank) : 0;
    files |= safe;
  }
  const auto one_mends = [](Line broken) {
    return broken == 0 || broken >> std::countr_zero(broken) <= 0b11;
  };
  const LineGrid& attackers = position.pieces(Side::Attackers);
  return ((ranks | files) & (bit(0) | bit(position.size() - 1))) == 0 &&
         one_mends(broken_crossings(attackers.squares(), ranks)) &&
         one_mends(broken_crossings(attackers.transposed(), files));
}

TAFL_INLINE bool king_reaches_edge(const Position& position) {
  const Cross targets = position.slides(position.king());
  return position.king().on_edge(position.size()) ||
         ((targets.rank | targets.file) & (bit(0) | bit(position.size() - 1))) != 0;
}

void append_moves_onto(const Position& position, Side side, const SquareSet& squares,
                       MoveList& moves) {
  const SquareSet& men = position.pieces(side).squares();
  for (Line ranks = men.differing_ranks({}); ranks != 0;) {
    const int rank = pop_lowest(ranks);
    for (Line files = men.line(rank); files != 0;)
      append_piece_moves(position, {pop_lowest(files), rank}, moves);
  }
  moves.erase_if([&](Move move) { return !squares.contains(move.to); });
}

std::optional<Move> first_that_wins(Position position, Side side, const MoveList& moves) {
  if (position.turn() != side) position.switch_turn();
  for (const Move move : moves) {
    MoveEffect effect;
    position.play(move, effect);
    const bool wins = judge_board(position, side).winner == win_for(side);
    position.undo(move, effect);
    if (wins) return move;
  }
  return std::nullopt;
}

/// The endings that a glance does not rule out.
struct Openings {
  bool forts;
  bool rings;
  bool blockades;
  bool no_escape;
};

TAFL_INLINE std::optional<Move> look_closer(const Position& position, Side side, Openings open) {
  const Rules& rules = position.rules();
  const auto [forts, rings, blockades, no_escape] = open;
  const bool king_is_on_edge = rules.edge().contains(position.king());
  const bool king_hops = rules.hoppers().contains(Piece::King);
  MoveList moves;
  const Landings anywhere(position, side);
  SquareSet squares;
  if (forts) {
    Landings landings = anywhere;
    note_fort_leaks(position, landings);
    squares = king_is_on_edge ? landings.squares() : landings.squares() & rules.edge();
  } else if (rings && might_close_ring(position, anywhere)) {
    Landings landings = anywhere;
    note_ring_leaks(position, landings);
    squares = landings.squares();
  }
  if (blockades) {
    Landings landings = anywhere;
    note_steps(position, opponent(side), landings);
    squares = squares | landings.squares();
  }
  if (no_escape) squares = squares | no_escape_landings(position, anywhere);
  if (!squares.empty()) append_moves_onto(position, side, squares, moves);
  if (forts && king_hops) append_hops(position, position.king(), moves);
  return moves.empty() ? std::nullopt : first_that_wins(position, side, moves);
}

template <bool IsSmall>
TAFL_INLINE std::optional<Move> find_quiet_win(const Position& position, Side side) {
  const Rules& rules = position.rules();
  const LeakGlance<IsSmall> glance(position, side);
  Openings open{.blockades = glance.enemy_steps() <= 1};
  const bool king_is_on_edge = rules.edge().contains(position.king());
  if (side == Side::Attackers) {
    open.rings = rules.set().encirclement && !king_is_on_edge && glance.ring_gaps() <= 2;
    open.no_escape = rules.set().no_escape;
  } else if (rules.set().exit_fort) {
    open.forts = rules.hoppers().contains(Piece::King) ||
                 (king_reaches_edge(position) && glance.fort_leaks() <= (king_is_on_edge ? 1 : 0));
  }
  if (!open.forts && !open.rings && !open.blockades && !open.no_escape) return std::nullopt;
  return call_tuned<look_closer>(position, side, open);
}

}  // namespace

std::optional<Move> quiet_win(const Position& position, Side side) {
  if (position.in_run()) [[unlikely]] {
    MoveList moves;
    if (side == position.turn()) append_run_moves(position, moves);
    return first_that_wins(position, side, moves);
  }
  return position.size() <= kLargestShortLinedBoard
             ? call_tuned<find_quiet_win<true>>(position, side)
             : call_tuned<find_quiet_win<false>>(position, side);
}

bool quiet_win_is_near(const Position& position, Side side) {
  constexpr int kFewestMenInFort = 5;
  constexpr int kFewSteps = 3;
  constexpr int kFewBrokenCrossings = 4;
  const RuleSet& rules = position.rules().set();
  const LeakGlance<false> glance(position, side);
  if (glance.enemy_steps() <= kFewSteps) return true;
  if (side == Side::Defenders) {
    return rules.exit_fort && position.count(side) >= kFewestMenInFort &&
           king_reaches_edge(position);
  }
  const LineGrid& attackers = position.pieces(Side::Attackers);
  const LineGrid& defenders = position.pieces(Side::Defenders);
  const auto is_nearly_whole = [](const SquareSet& ring, const SquareSet& inside) {
    return std::popcount(broken_crossings(ring, inside.differing_ranks({}))) <= kFewBrokenCrossings;
  };
  return rules.encirclement && (defenders.squares() & position.rules().edge()).count() <= 1 &&
         is_nearly_whole(attackers.squares(), defenders.squares()) &&
         is_nearly_whole(attackers.transposed(), defenders.transposed());
}

}  // namespace tafl
