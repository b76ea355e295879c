#pragma once

#include "rules/position.hpp"

namespace tafl {

/// A quick test: if false, no move of the side to move builds a fort, closes a ring or leaves the
/// opponent without a move.
bool might_win_quietly(const Position& position);

}  // namespace tafl
