#include "server/games/rooms.hpp"

#include <algorithm>

#include "notation/rules_string.hpp"
#include "server/http/responses.hpp"
#include "server/secrets.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {
namespace {

/// A room beyond these is replayed for each request, which costs time but bounds memory.
constexpr std::size_t kMostOpenRooms = 5'000;
constexpr Millis kRoomIdleTime = std::chrono::minutes(5);
/// So that a crowd of flags cannot hold up the moves.
constexpr int kMostFlagsAtOnce = 100;

}  // namespace

Result<std::shared_ptr<const Rules>> Rooms::rules(const std::string& rules_string) {
  if (const auto found = compiled_.find(rules_string); found != compiled_.end()) {
    if (auto shared = found->second.lock()) return shared;
  }
  auto compiled = parse_rules_string(rules_string).and_then(Rules::compile);
  if (compiled) compiled_[rules_string] = *compiled;
  return compiled;
}

const Room& Rooms::create(GameRow row, Millis now) {
  if (row.id.empty()) row.id = new_id();
  auto compiled = value_or_reject(rules(row.terms.rules));
  if (!is_live(row.terms.time)) {
    for (store::Seat& seat : row.seats) seat.away_until = players_.away_until(seat.player);
  }
  return add(Room::fresh(std::move(row), std::move(compiled), now), now);
}

const Room& Rooms::add(Room room, Millis now) {
  const Room& kept = keep(std::move(room), now);
  const GameRow& row = kept.row();
  save({.row = row, .seats_or_stage = true, .turn = stage_of(row) == Stage::Playing});
  changes_.events.push_back({"game-created", row.id});
  return kept;
}

const Room& Rooms::up_to_date(const std::string& id, Millis now) {
  return change(id, now, [](Room&) {});
}

const Room& Rooms::change(const std::string& id, Millis now,
                          const std::function<void(Room&)>& action) {
  Room& room = open(id, now);
  apply(room, now, [&](Room& same) {
    same.check_time(now);
    for (const Side side : kSides)
      same.set_away(side, players_.away_until(same.row().seat(side).player), now);
  });
  apply(room, now, action);
  return room;
}

bool Rooms::is_under_way(const std::string& id, Millis now) {
  const std::optional<GameRow> row = store_.sound_game(id);
  return row && stage_of(*row) == Stage::Playing && open_if_sound(id, now) != nullptr;
}

void Rooms::direct(const std::string& id, const Directions& directions, Millis now) {
  // Not brought up to the time, so that no game can end while its tournament is being changed.
  if (Room* const room = open_if_sound(id, now))
    apply(*room, now, [&](Room& same) { same.follow(directions, now); });
}

Match Rooms::match_of(const Room& room, Millis now) {
  const GameRow& row = room.row();
  if (!row.tournament.empty()) {
    const auto pairing = store_.sound_pairing(row.tournament, row.pairing);
    if (pairing && pairing->slots[leg_index(row.leg)].game == row.id)
      return tournament::match_of(*pairing, row.terms.tie_break);
    return {Match::Scores{}, row.terms.tie_break};
  }
  const GameScore own = score_of(room.game());
  if (row.leg != Leg::Return) return {Match::Scores{own}, row.terms.tie_break};
  std::optional<GameScore>& known = open_.at(row.id).first_score;
  if (const Room* const first = known ? nullptr : open_if_sound(row.previous, now))
    known = score_of(first->game());
  return {Match::Scores{known.value_or(GameScore{}), own}, row.terms.tie_break};
}

void Rooms::amend(const std::string& id, const std::function<void(GameRow&)>& edit) {
  // On the row alone: a player may have a hundred games, which are not worth replaying for this.
  std::optional<GameRow> row = store_.sound_game(id);
  if (!row) return;
  edit(*row);
  ++row->version;
  open_.erase(id);
  save({.row = *row, .seats_or_stage = true});
}

void Rooms::give_seat(const std::string& id, Side side, const std::string& player, Millis now) {
  amend(id, [&](GameRow& row) {
    row.seat(side).player = player;
    row.seat(side).name.clear();
  });
  store_.run(store::kTakeInMessages, {player, id, side_name(side)});
  if (players_.away_until(player) > now && is_under_way(id, now)) up_to_date(id, now);
}

void Rooms::check_times(Millis now) {
  for (const std::string& id : store_.all(store::kGamesDue, {now.count(), kMostFlagsAtOnce}))
    check_due(id, now);
  for (int count = 0; count < kMostFlagsAtOnce; ++count) {
    const auto clock = store_.earliest_clock();
    if (!clock || clock->deadline > now) return;
    check_due(clock->game, now);
  }
}

void Rooms::check_due(const std::string& id, Millis now) {
  try {
    up_to_date(id, now);
  } catch (const store::Damaged&) {
    return;  // The store has noted it, and does not read it again.
  } catch (const Rejection&) {
    // Only a damaged index can fail to find a game in which something is due.
    store_.note({store::Damage::Kind::Game, id, "the database's index has lost it"});
  }
}

Room& Rooms::open(const std::string& id, Millis now) {
  if (const auto found = open_.find(id); found != open_.end()) {
    found->second.last_used = now;
    return found->second.room;
  }
  std::optional<GameRow> row = store_.game(id);
  if (!row) throw Rejection(Status::NotFound, words::server::not_found("game"));
  Result<Room> room = rules(row->terms.rules).and_then([&](std::shared_ptr<const Rules> compiled) {
    return Room::restore(std::move(*row), std::move(compiled));
  });
  if (!room) store_.report({store::Damage::Kind::Game, id, room.error().message});
  return keep(std::move(*room), now);
}

Room* Rooms::open_if_sound(const std::string& id, Millis now) {
  try {
    return open_.contains(id) || store_.game(id) ? &open(id, now) : nullptr;
  } catch (const store::Damaged&) {
    return nullptr;
  }
}

Room& Rooms::keep(Room room, Millis now) {
  const std::string id = room.row().id;
  if (room.game().is_over() || room.row().is_aborted || room.row().ruling.is_made() ||
      open_.size() >= kMostOpenRooms)
    to_release_.push_back(id);
  return open_.emplace(id, Entry{std::move(room), now}).first->second.room;
}

void Rooms::apply(Room& room, Millis now, const std::function<void(Room&)>& action) {
  const GameRow& row = room.row();
  const auto [version, stage, turn, offer, was_to_warn, had_next] = std::tuple(
      row.version, stage_of(row), row.turn, row.offer, row.warn_at.has_value(), !row.next.empty());
  action(room);
  if (row.version == version) return;

  const bool is_playing = stage_of(row) == Stage::Playing;
  const bool has_new_stage = stage_of(row) != stage;
  const bool has_new_turn = is_playing && (has_new_stage || row.turn != turn);
  save({.row = row,
        .seats_or_stage = has_new_stage,
        .turn = has_new_turn,
        .offer = row.offer != offer,
        .warning = is_playing && !has_new_turn && was_to_warn && !row.warn_at});
  if (!had_next && !row.next.empty() && row.tournament.empty()) add(room.successor(now), now);
  if (stage != Stage::Playing || is_playing) return;

  to_release_.push_back(row.id);
  changes_.events.push_back(
      {stage_of(row) == Stage::Aborted ? "game-aborted" : "game-ended", row.id});
  if (!row.is_aborted && !row.ruling.is_made()) events_.ended.publish({room, now});
}

void Rooms::save(const GameChange& change) {
  store_.save(change.row);
  changes_.topics.insert({Topic::Kind::Game, change.row.id});
  events_.changed.publish(change);
}

void Rooms::release() {
  for (const std::string& id : to_release_) open_.erase(id);
  to_release_.clear();
}

void Rooms::release_idle(Millis now) {
  std::erase_if(open_,
                [now](const auto& one) { return now - one.second.last_used > kRoomIdleTime; });
  std::erase_if(compiled_, [](const auto& one) { return one.second.expired(); });
}

void Rooms::forget_all() {
  open_.clear();
  to_release_.clear();
}

std::size_t Rooms::compiled_rules_count() const {
  return std::ranges::count_if(compiled_, [](const auto& one) { return !one.second.expired(); });
}

}  // namespace tafl::server
