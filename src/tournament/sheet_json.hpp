#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/json/json.hpp"
#include "rules/result.hpp"
#include "tournament/draw.hpp"

namespace tafl::tournament {

// A sheet in the form that watchers are sent. It holds nothing that can be derived, and is laid out
// so that any one change makes a short patch: a draw is one line of text, and the games that got
// the same result at one stroke are one entry. docs/server-api.md describes it.

/// Such as "0 3,1 2,4".
std::string draw_text(const Draw& draw);
std::optional<Draw> parse_draw(std::string_view text, std::size_t entrants);

Json sheet_json(const Sheet& sheet);
Result<Sheet> read_sheet(const Json& json);

}  // namespace tafl::tournament
