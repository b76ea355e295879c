#pragma once

#include "server/api/router.hpp"

namespace tafl::server {

// docs/server-api.md describes each route.

std::vector<Route> game_routes();
std::vector<Route> chat_routes();
/// A tournament as a whole.
std::vector<Route> tournament_routes();
std::vector<Route> entrant_routes();
/// Its rounds and their results.
std::vector<Route> pairing_routes();
/// Its further organisers, and the log of their changes.
std::vector<Route> organiser_routes();
std::vector<Route> club_routes();
std::vector<Route> lobby_routes();
/// Registering, signing in and out, and all else that takes a password.
std::vector<Route> session_routes();
/// A player's own affairs.
std::vector<Route> account_routes();
/// Profiles and leaderboards.
std::vector<Route> profile_routes();
/// Blocks, reports, and what moderators do.
std::vector<Route> moderation_routes();

/// What a game's two players may see of its chat.
Json chat_state(World& world, const GameRow& game);

/// Throws a Rejection unless the caller has a seat in the game.
Side required_seat(const GameRow& game, const Caller& caller);

/// Throws a Rejection if the other player of a game is gone or banned, or one has blocked the
/// other.
void require_goodwill(World& world, const GameRow& game, Side own);

}  // namespace tafl::server
