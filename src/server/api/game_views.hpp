#pragma once

#include "notation/records/record.hpp"
#include "server/http/responses.hpp"
#include "server/world.hpp"

// What anyone may see of a game. No secret, and no hash of one, is in any of it.

namespace tafl::server {

/// Enough for a list of games. It needs no replay.
Json game_summary(World& world, const GameRow& row, Millis now);

/// All that a board needs. Each update carries the whole of it, so a client that has missed some
/// needs only the next.
Json game_state(World& world, const Room& room, Millis now);

/// The state, with each move's captures and a name for the rules.
Json game_details(World& world, const Room& room, Millis now);

/// The game as an OpenTafl record.
std::string game_record(World& world, const Room& room, Millis now);

/// It touches nothing but what it is given. The names are by index_of(Side).
Record room_record(const Room& room, const std::array<std::string, 2>& names, Millis now);

}  // namespace tafl::server
