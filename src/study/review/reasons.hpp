#pragma once

#include <string>

#include "study/review/review.hpp"

namespace tafl {

/// What is wrong with a move in `game`: "Lets the king reach the edge at c1 with two
/// ways out". A forced win that is not proved is put down to the engine. Empty if the rules show
/// nothing plain.
Message plain_reason(const Game& game, const ReviewedMove& move);

}  // namespace tafl
