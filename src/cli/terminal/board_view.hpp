#pragma once

#include <string>

#include "cli/terminal/console.hpp"
#include "rules/game.hpp"

namespace tafl::cli {

/// The board with its coordinates, special squares, last move and captures, and a tally below.
std::string board_view(const Game& game, Display display);

/// What the signs on that board mean.
std::string board_legend(const Game& game, Display display);

}  // namespace tafl::cli
