#pragma once

#include "server/players/players.hpp"

namespace tafl::server {

// Changes to an account that reach into its games, offers and tournaments.

struct World;

/// A ban withdraws the player's offers and forfeits his listed games.
void set_banned(World& world, PlayerRow player, bool is_banned, Millis now);

/// His old name stays reserved, and still signs him in.
void rename_player(World& world, PlayerRow player, const std::string& name, Millis now);

/// Forfeits all that is unfinished. The games stay, without the name.
void delete_player(World& world, const PlayerRow& player, Millis now);

}  // namespace tafl::server
