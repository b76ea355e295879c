#include "search/quiet_endings.hpp"

#include <bit>

// Each test rests on how little one move changes: it fills one square, and captures only beside
// that square or along the edge.

namespace tafl {
namespace {

/// The square filled, and the eight beside the four men that could fall.
constexpr int kMostStepsOneMoveRemoves = 9;
/// The line of the square filled, and the two beside it.
constexpr int kMostLinesOneMoveCloses = 3;

/// Those of a rank's or file's men that no shieldwall can take.
Line off_the_walls(const Position& position, Line men, int place) {
  const Rules& rules = position.rules();
  const Line ends = rules.wall_line(0) & (bit(0) | bit(position.size() - 1));
  return men & ~ends & ~rules.wall_line(place);
}

bool might_be_left_without_a_move(const Position& position, Side side) {
  const auto men = [&](int rank) {
    const bool on_board = rank >= 0 && rank < position.size();
    return on_board ? off_the_walls(position, position.pieces(side).rank(rank), rank) : Line{0};
  };
  const SquareSet& ordinary = position.rules().ordinary();
  int steps = 0;
  for (int rank = 0; rank < position.size(); ++rank) {
    const Line near = beside(men(rank)) | men(rank - 1) | men(rank + 1);
    steps += std::popcount(near & ordinary.line(rank) & ~position.occupied_rank(rank));
    if (steps > kMostStepsOneMoveRemoves) return false;
  }
  return true;
}

/// A ring must cut every straight line from a defender to the edge.
bool might_close_ring(const Position& position) {
  const LineGrid& attackers = position.pieces(Side::Attackers);
  const LineGrid& defenders = position.pieces(Side::Defenders);
  const auto is_open = [&](Line blockers, Line men, int place) {
    const Line outside = (~blockers & (blockers - 1)) | ~(bit(std::bit_width(blockers)) - 1);
    return (off_the_walls(position, men, place) & outside) != 0;
  };
  Line ranks = 0;
  Line files = 0;
  for (int place = 0; place < position.size(); ++place) {
    if (is_open(attackers.rank(place), defenders.rank(place), place)) ranks |= bit(place);
    if (is_open(attackers.file(place), defenders.file(place), place)) files |= bit(place);
  }
  const auto are_close = [](Line lines) {
    return lines == 0 || lines >> std::countr_zero(lines) < bit(kMostLinesOneMoveCloses);
  };
  return are_close(ranks) && are_close(files);
}

/// A fort needs the king on the edge.
bool might_build_fort(const Position& position) {
  const Square king = position.king();
  const Cross targets = position.slides(king);
  const Line ends = bit(0) | bit(position.size() - 1);
  return king.on_edge(position.size()) || ((targets.rank | targets.file) & ends) != 0;
}

}  // namespace

bool might_win_quietly(const Position& position) {
  const RuleSet& rules = position.rules().set();
  if (!position.rules().is_plain()) return true;
  const bool might_enclose = position.turn() == Side::Attackers
                                 ? rules.encirclement && might_close_ring(position)
                                 : rules.exit_fort && might_build_fort(position);
  return might_enclose || might_be_left_without_a_move(position, opponent(position.turn()));
}

}  // namespace tafl
