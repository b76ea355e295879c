#pragma once

#include "search/player.hpp"
#include "study/reasons/explanation.hpp"

namespace tafl {

/// What is good about the move that the computer advises. Nothing if the board shows nothing.
std::optional<Explanation> explain_hint(const Game& game, const Decision& advice);

}  // namespace tafl
