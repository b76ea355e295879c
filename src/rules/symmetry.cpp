#include "rules/symmetry.hpp"

namespace tafl {

SquareSet Symmetry::operator()(const SquareSet& squares) const {
  SquareSet image;
  for (const Square square : squares.squares()) image.insert((*this)(square));
  return image;
}

Setup Symmetry::operator()(const Setup& setup) const {
  Setup image = setup;
  for (int rank = 0; rank < setup.size; ++rank) {
    for (int file = 0; file < setup.size; ++file) {
      image.pieces[(*this)(Square(file, rank))] = setup.pieces[Square(file, rank)];
    }
  }
  return image;
}

std::vector<Symmetry> symmetries_of(const RuleSet& rules) {
  std::vector<Symmetry> found;
  for (int number = 0; number < Symmetry::kCount; ++number) {
    const Symmetry symmetry(number, rules.size());
    const auto keeps = [&](const SquareSet& squares) { return symmetry(squares) == squares; };
    const auto keeps_zone = [&](ZoneKind kind) { return keeps(rules.zone(kind).squares); };
    if (std::ranges::all_of(kZoneKinds, keeps_zone) && keeps(rules.harmless_to_attackers)) {
      found.push_back(symmetry);
    }
  }
  return found;
}

}  // namespace tafl
