#include "solver/tables/cells.hpp"

#include <algorithm>

namespace tafl {

Cells::Cells(const Rules& rules, const std::vector<Symmetry>& symmetries)
    : escapes_(rules.escapes().squares()) {
  const PieceSet soldiers = pieces_in_play(rules.set().start) - PieceSet{Piece::King};
  SquareSet ground;
  for (const Piece piece : kPieces) {
    if (!soldiers.contains(piece)) continue;
    SquareSet open = rules.board();
    for (const ZoneKind kind : kZoneKinds) {
      const Zone& zone = rules.set().zone(kind);
      if (!zone.may_stop.contains(piece)) open = open - zone.squares;
    }
    ground = ground | open;
  }
  ground_ = ground.count();
  squares_ = ground.squares();
  std::ranges::copy((rules.board() - ground).squares(), std::back_inserter(squares_));
  for (int cell = 0; cell < count(); ++cell) cells_[squares_[cell]] = static_cast<Cell>(cell);

  for (const Symmetry symmetry : symmetries) {
    Map& image = images_.emplace_back();
    for (int cell = 0; cell < count(); ++cell) image[cell] = of(symmetry(squares_[cell]));
  }
}

}  // namespace tafl
