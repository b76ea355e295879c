#pragma once

#include <vector>

#include "rules/game.hpp"

namespace tafl {

/// The positions of a game whose next occurrence would call on the repetition rule.
std::vector<Position> positions_at_repetition_limit(Game game);

}  // namespace tafl
