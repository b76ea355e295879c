#pragma once

#include "notation/json/json.hpp"
#include "tournament/sheet.hpp"

namespace tafl::tournament {

Json result_json(const GameResult& result);
Json entrants_json(const Sheet& sheet);
/// A list of one or two, each a list of results.
Json reports_json(const Pairing& pairing, const Plan& plan);

/// All that follows from a sheet: its stage, its pairings and its tables.
Json view_json(const Sheet& sheet);

}  // namespace tafl::tournament
