#include "server/push/alerts.hpp"

#include "server/players/seats.hpp"
#include "server/world.hpp"

namespace tafl::server {

namespace {

void alert(World& world, const GameRow& game, Side side, std::string_view kind) {
  const std::string& player = game.seat(side).player;
  if (player.empty()) return;

  world.changes.alerts.push_back({player, kind, game.id,
                                  world.players.name_in(game.seat(opponent(side))),
                                  is_live(game.terms.time)});
}

}  // namespace

void raise_alerts(World& world) {
  GameEvents& events = world.rooms.events();
  events.changed.listen([&world](const GameChange& change) {
    if (change.turn || change.warning)
      alert(world, change.row, change.row.turn, change.turn ? "turn" : "clock");
    for (const Side side : kSides) {
      if (change.offer && has_rematch_offer(change.row, side))
        alert(world, change.row, side, "challenge");
    }
  });
  events.ended.listen([&world](const GameEnd& end) {
    const Room& room = end.room;
    if (is_live(room.row().terms.time)) return;
    for (const Side side : kSides) alert(world, room.row(), side, "ended");
  });
}

}  // namespace tafl::server
