#pragma once

#include <string>
#include <string_view>

#include "notation/records/reader.hpp"

// The JSON of `tafl replay`. It is written directly, since building a tree of values for each move
// would take several times as long as reading and checking the game.

namespace tafl {

/// [{"move":"d1-d3","captures":[],"legal":116},...], with every move of the game.
std::string moves_json(const Game& game);

/// One line, without its end. `rules` is a preset's name or a rules string.
std::string game_json(const LoadedGame& loaded, std::string_view rules);
std::string problem_json(const Problem& problem);

}  // namespace tafl
