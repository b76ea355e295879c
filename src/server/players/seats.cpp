#include "server/players/seats.hpp"

#include "server/http/responses.hpp"
#include "server/world.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

bool has_room_for_game(store::Store& store, const std::string& player) {
  return store.count(store::kOpenSeatCount, {player}) < kMostOpenGames;
}

bool take_in_one(World& world, const std::string& player, const std::string& game,
                 const Caller& guest, Millis now) {
  const std::optional<GameRow> row = world.store.sound_game(game);
  const std::optional<Side> side = row ? seat_of(*row, guest) : std::nullopt;
  if (!side || row->seat(opponent(*side)).player == player) return false;
  if (!row->seat(*side).player.empty()) return row->seat(*side).player == player;
  if (!outcome_of(*row).is_over() && !has_room_for_game(world.store, player)) return false;

  world.rooms.give_seat(game, *side, player, now);
  return true;
}

}  // namespace

void track_seats(World& world) {
  world.rooms.events().changed.listen([&world](const GameChange& change) {
    const GameRow& row = change.row;
    const bool is_open = stage_of(row) == Stage::Playing || stage_of(row) == Stage::Waiting;
    const bool live = is_live(row.terms.time);
    for (const Side side : kSides) {
      const std::string& player = row.seat(side).player;
      if (change.seats_or_stage || (!live && (change.turn || change.offer)))
        world.changes.touch_player(player);
      if (!change.seats_or_stage && (is_open || live || !change.offer)) continue;
      const store::SeatRow seat{row.id,  side,          player, row.created,
                                is_open, row.is_listed, live,   has_rematch_offer(row, side)};
      const bool counts = world.players.find(player) != nullptr &&
                          stage_of(row) != Stage::Withdrawn && !row.is_aborted;
      counts ? world.store.save(seat) : world.store.erase(seat);
    }
    if (change.seats_or_stage && row.is_listed) world.changes.touch_lobby();
  });
}

void require_room_for_game(store::Store& store, const std::string& player) {
  if (!player.empty() && !has_room_for_game(store, player))
    conflict(words::lobby::too_many_games(kMostOpenGames));
}

bool has_rematch_offer(const GameRow& row, Side side) {
  return row.offer == Offer::Rematch && row.offered_by != side && !is_live(row.terms.time);
}

bool awaits(const GameRow& row, Side side) {
  const bool has_offer = row.offer != Offer::None && row.offered_by != side;
  return stage_of(row) == Stage::Playing &&
         (is_live(row.terms.time) || row.turn == side || has_offer);
}

std::vector<HeldGame> games_of(store::Store& store, const std::vector<store::SeatRow>& seats) {
  std::vector<HeldGame> games;
  for (const store::SeatRow& seat : seats) {
    if (auto row = store.sound_game(seat.game)) games.push_back({std::move(*row), seat.side});
  }
  return games;
}

bool take_in_seat(World& world, const std::string& player, const std::string& game,
                  const Caller& guest, Millis now) {
  if (!take_in_one(world, player, game, guest, now)) return false;
  // A return game may have begun, and ended too, since the browser last looked.
  std::optional<GameRow> row = world.store.sound_game(game);
  for (int later = 0;
       later < Match::kGames && row && take_in_one(world, player, row->next, guest, now); ++later)
    row = world.store.sound_game(row->next);
  return true;
}

}  // namespace tafl::server
