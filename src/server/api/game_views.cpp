#include "server/api/game_views.hpp"

#include <fmt/core.h>

#include <array>
#include <ctime>
#include <nlohmann/json.hpp>

#include "notation/records/replay_json.hpp"
#include "notation/records/writer.hpp"
#include "server/api/player_views.hpp"
#include "server/api/terms.hpp"
#include "variants/presets.hpp"

namespace tafl::server {
namespace {

std::string_view stage_name(Stage stage) {
  constexpr std::array kNames{"waiting", "withdrawn", "playing", "over", "aborted"};
  return kNames[static_cast<std::size_t>(stage)];
}

/// A finished game shows the rating that it began with and what it did to that.
Json account_json(World& world, const GameRow& row, Side side, Millis now) {
  const store::Seat& seat = row.seat(side);
  const bool is_over = outcome_of(row).is_over();
  Json json = player_card(world, seat.player, is_over ? "" : row.rated_in);
  json.erase("name");
  json["away_ms"] = is_over ? 0 : std::max(seat.away_until - now, Millis::zero()).count();
  json["rating_change"] = nullptr;
  if (!is_over || row.rated_in.empty()) return json;
  for (const auto& change : world.store.rows<store::RatingChangeRow>(rating_key(row))) {
    if (change.side != side) continue;
    json["rating"] = change.old_rating;
    json["rating_change"] = change.new_rating - change.old_rating;
  }
  return json;
}

Json player_json(World& world, const GameRow& row, Side side, Millis now) {
  const store::Seat& seat = row.seat(side);
  if (seat.token_hash.empty()) return nullptr;
  Json player;
  player["name"] = world.players.name_in(seat);
  player["ms"] = row.terms.time.is_timed() ? Json(time_left(row, side, now).count()) : Json();
  if (!seat.player.empty()) player["account"] = account_json(world, row, side, now);
  return player;
}

std::string record_date(std::time_t time) {
  std::tm parts{};
  gmtime_r(&time, &parts);
  std::array<char, sizeof "2000.01.01"> text{};
  std::strftime(text.data(), text.size(), "%Y.%m.%d", &parts);
  return text.data();
}

/// OpenTafl's way to give a time for each move is one period of overtime, with no main time.
TimeLeft recorded_time(const TimeControl& control, Millis time) {
  if (!control.per_move) return {.milliseconds = time.count()};
  return {.overtime_seconds = static_cast<int>(time / std::chrono::seconds(1)),
          .overtime_periods = 1};
}

void add_times(const Room& room, Millis now, Record& record) {
  const TimeControl& control = room.row().terms.time;
  const auto text = [&](Millis time) {
    const TimeLeft left = recorded_time(control, time);
    return fmt::format("{} {}/{}", left.milliseconds / 1000, left.overtime_seconds,
                       left.overtime_periods);
  };
  record.set_tag("time-control", fmt::format("{} {}i", text(control.base),
                                             control.increment / std::chrono::seconds(1)));
  record.set_tag("time-remaining",
                 fmt::format("{}, {}", text(time_left(room.row(), Side::Attackers, now)),
                             text(time_left(room.row(), Side::Defenders, now))));
  auto move = record.moves.begin();
  for (const std::optional<Millis> reading : room.clock_readings()) {
    if (reading) move->time_left = recorded_time(control, *reading);
    ++move;
  }
}

}  // namespace

Json game_summary(World& world, const GameRow& row, Millis now) {
  Json json;
  json["id"] = row.id;
  json["version"] = row.version;
  json["created"] = row.created;
  json["stage"] = stage_name(stage_of(row));
  json["rules"] = row.terms.rules;
  json["clock"] = time_control_json(row.terms.time);
  json["clock_running"] = row.deadline && row.seat(row.turn).away_until <= now;
  json["absent_in_ms"] =
      row.absent_at ? Json(std::max(*row.absent_at - now, Millis::zero()).count()) : Json();
  json["listed"] = row.is_listed;
  json["rated"] = !row.rated_in.empty();
  for (const Side side : kSides) json[side_name(side)] = player_json(world, row, side, now);
  json["ply"] = row.ply;
  json["turn"] = row.turn;
  json["winner"] = outcome_of(row).winner;
  json["reason"] = outcome_of(row).reason;
  json["ruling"] = text_or_null(ruling_name(row.ruling.kind));
  json["offer"] = nullptr;
  if (row.offer != Offer::None) {
    json["offer"] = {{"kind", offer_name(row.offer)}, {"by", row.offered_by}};
  }
  json["previous"] = text_or_null(row.previous);
  json["next"] = text_or_null(row.next);
  json["tournament"] = text_or_null(row.tournament);
  return json;
}

Json game_state(World& world, const Room& room, Millis now) {
  Json json = game_summary(world, room.row(), now);
  json["line"] = room.row().line;
  json["position"] = position_text(room.game().position().setup());
  json["takebacks"] = room.row().takebacks;
  const Leg leg = room.row().leg;
  json["match"] = leg == Leg::Single
                      ? Json()
                      : match_json(world.rooms.match_of(room, now), leg == Leg::First ? 0 : 1);
  return json;
}

Json game_details(World& world, const Room& room, Millis now) {
  Json json = game_state(world, room, now);
  json["moves"] = moves_json(room.game());
  json["rules_label"] = rules_label(room.game().rule_set());
  return json;
}

Record room_record(const Room& room, const std::array<std::string, 2>& names, Millis now) {
  const GameRow& row = room.row();
  Record record = record_of(room.game());
  record.set_tag("date", record_date(row.created));
  for (const Side side : kSides) record.set_tag(side_name(side), names[index_of(side)]);
  if (row.terms.time.is_timed()) add_times(room, now, record);
  if (!row.ruling.is_made()) return record;
  // No format lets a result contradict an ending by the rules.
  if (!row.outcome.is_by_rule()) record.result = outcome_of(row);
  const std::string_view winner = winner_name(row.ruling.winner);
  record.set_tag("ruling", fmt::format("{}{}{}", ruling_name(row.ruling.kind),
                                       winner.empty() ? "" : ", ", winner));
  return record;
}

std::string game_record(World& world, const Room& room, Millis now) {
  const auto& [attackers, defenders] = room.row().seats;
  return otg_text(
      room_record(room, {world.players.name_in(attackers), world.players.name_in(defenders)}, now));
}

}  // namespace tafl::server
