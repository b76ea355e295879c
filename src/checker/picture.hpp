#pragma once

#include <string>
#include <vector>

#include "rules/position.hpp"
#include "rules/symmetry.hpp"

namespace tafl {

/// A position in full, as the least of its mirror images: two positions have the same `letters`
/// exactly if one is an image of the other.
struct Picture {
  std::string letters;
  Symmetry symmetry;  // From the position to that image.

  /// `symmetries` are those of the rules. `runner` is Move::kNowhere outside a berserk run.
  static Picture of(const Setup& setup, Square runner, const std::vector<Symmetry>& symmetries);
  static Picture of(const Position& position, const std::vector<Symmetry>& symmetries) {
    return of(position.setup(), position.runner(), symmetries);
  }
};

}  // namespace tafl
