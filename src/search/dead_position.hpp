#pragma once

#include "rules/game.hpp"

namespace tafl {

/// The moves since the last capture, by both sides together.
int quiet_turns(const Game& game);

/// Whether the game is going nowhere. That is so when attackers who cannot be taken shut the king
/// off from every escape and too few others are left to trap him, and it is presumed after fifty
/// moves by each side without a capture. This guides the computer's draw offers and is no rule.
bool is_dead(const Game& game);

}  // namespace tafl
