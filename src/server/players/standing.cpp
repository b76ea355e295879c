#include "server/players/standing.hpp"

#include "server/players/name_rules.hpp"
#include "server/players/seats.hpp"
#include "server/tournaments/holders.hpp"
#include "server/world.hpp"
#include "store/queries.hpp"

namespace tafl::server {

namespace {

void leave_games(World& world, const std::string& player, bool listed_only, Millis now) {
  // A flag that falls here can begin a return game, so the second pass finds that.
  for (int pass = 0; pass < Match::kGames; ++pass) {
    for (const HeldGame& game :
         games_of(world.store, world.store.all(store::kOpenSeatsOf, {player}))) {
      if (listed_only && !game.row.is_listed) continue;
      const bool is_waiting = stage_of(game.row) == Stage::Waiting;
      if (!is_waiting && !world.rooms.is_under_way(game.row.id, now)) continue;
      world.rooms.change(game.row.id, now, [&](Room& room) {
        is_waiting ? room.withdraw_invite() : room.forfeit(game.side, now);
      });
    }
  }
  world.lobby.withdraw_all(player);
  world.presence.forget(player);
}

}  // namespace

void set_banned(World& world, PlayerRow player, bool is_banned, Millis now) {
  if (player.is_banned == is_banned) return;
  player.is_banned = is_banned;
  world.players.save(player);
  if (is_banned) leave_games(world, player.id, true, now);
  world.changes.events.push_back({is_banned ? "player-banned" : "player-unbanned", player.id});
}

void rename_player(World& world, PlayerRow player, const std::string& name, Millis now) {
  world.players.require_free(name, player.id);
  rename_in_tournaments(world, player.id, player.name, name, now);
  if (player.former_key.empty()) player.former_key = player.name_key;
  player.name = name;
  player.name_key = name_key(name);
  world.players.save(player);
  for (const store::SeatRow& seat : world.store.all(store::kOpenSeatsOf, {player.id}))
    world.rooms.amend(seat.game, [](GameRow&) {});
  world.changes.touch_lobby();
  world.changes.events.push_back({"player-renamed", player.id});
}

void delete_player(World& world, const PlayerRow& player, Millis now) {
  remove_from_tournaments(world, player.id, now);
  leave_games(world, player.id, false, now);
  world.sessions.end_all(player.id);
  world.players.erase(player);
  world.ratings.forget_all();
  world.changes.events.push_back({"player-deleted", player.id});
}

}  // namespace tafl::server
