#pragma once

#include "server/api/router.hpp"
#include "server/tournaments/tournaments.hpp"

// docs/server-api.md describes each route.

namespace tafl::server {

std::vector<Route> game_routes(Rooms& rooms, store::Store& store);
std::vector<Route> tournament_routes(Tournaments& tournaments);

/// What anyone may see of a tournament.
Json tournament_state(const Tournament& tournament);

}  // namespace tafl::server
