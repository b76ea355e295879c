#pragma once

#include "server/http/responses.hpp"
#include "server/players/seats.hpp"
#include "server/world.hpp"

namespace tafl::server {

// What is shown of players and of the lobby. Collections that are watched are objects, keyed by
// id, so that a change to one member makes a small patch.

/// A name, with its marks and its rating in `preset`, if one is given.
Json player_card(World& world, const std::string& player, const std::string& preset = "");

Json rating_json(World& world, const RatingRow& row);
Json profile_json(World& world, const PlayerRow& player, Millis now);

/// What only the player himself sees: his settings, and the games and offers that await him.
Json account_state(World& world, const PlayerRow& player, Millis now);

Json sessions_json(World& world, const Caller& caller);

Json lobby_state(World& world);

/// A page of a player's games, latest first. The first page also has all that are unfinished.
struct GamesPage {
  std::vector<HeldGame> games;
  std::string more;  // The `before` of the next page, if there may be one.
};
GamesPage games_page(World& world, const std::string& player, bool listed_only,
                     const std::string& before, int size);
Json page_json(World& world, const GamesPage& page, Millis now);

inline constexpr int kGamesInPage = 30;

}  // namespace tafl::server
