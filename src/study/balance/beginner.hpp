#pragma once

#include "rules/game.hpp"
#include "rules/random.hpp"

namespace tafl {

/// The move of somebody who has just learnt the rules. He takes a win that is there, mostly sees a
/// threat to win and a man to take, and has no plan beyond moving the king or crowding him.
Move beginner_move(const Game& game, Random& random);

}  // namespace tafl
