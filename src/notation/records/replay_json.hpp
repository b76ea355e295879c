#pragma once

#include "notation/json/json.hpp"
#include "notation/records/reader.hpp"

// The JSON of `tafl replay`.

namespace tafl {

/// [{"move":"d1-d3","captures":[],"legal":116},...], with every move of the game.
Json moves_json(const Game& game);

/// One line, without its end. `rules` is a preset's name or a rules string.
std::string game_json_text(const LoadedGame& loaded, std::string_view rules);

void to_json(Json& json, const Problem& problem);

}  // namespace tafl
