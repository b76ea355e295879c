#pragma once

#include "notation/json/json.hpp"
#include "server/world.hpp"

namespace tafl::server {

/// What anyone may see of a tournament.
Json tournament_state(World& world, const Tournament& tournament);
/// The same for watchers, with the sheet in place of all that follows from it.
Json tournament_sheet(World& world, const Tournament& tournament);
/// A line of its log.
Json edit_json(World& world, const EditRow& edit);

}  // namespace tafl::server
