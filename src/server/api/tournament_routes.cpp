#include <fmt/format.h>

#include "notation/records/writer.hpp"
#include "server/api/game_views.hpp"
#include "server/api/names.hpp"
#include "server/api/routes.hpp"
#include "server/api/terms.hpp"
#include "server/api/tournament_call.hpp"
#include "server/api/tournament_views.hpp"
#include "server/clubs/season.hpp"
#include "server/secrets.hpp"
#include "server/tournaments/standings_csv.hpp"
#include "tournament/plan_json.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

using tournament::Plan;

constexpr int kLongestRoundMinutes = 366 * 24 * 60;

void read_club(const Call& call, const Fields& fields, store::Heading& heading) {
  const std::string id = fields.find<std::string>("club").value_or(heading.club);
  if (id != heading.club && !id.empty()) {
    const ClubRow club = find_club(call.world.store, id);
    if (!runs_club(call.world.store, id, call.caller.player()))
      forbidden(words::club::managers_only());
    // Or a further organiser could outlast his removal, as the manager of a club of his own.
    if (heading.organiser != call.caller.player())
      forbidden(words::tournament::first_organiser_only());
    require_room_for_event(call.world.store, club, heading.created);
  }
  heading.club = id;
}

/// What may be chosen at first and changed at any time.
void read_heading(const Call& call, const Fields& fields, store::Heading& heading) {
  if (heading.name.empty() || fields.has("name")) heading.name = required_name(fields);
  if (fields.has("round_minutes"))
    heading.round_minutes = fields.integer("round_minutes", 0, kLongestRoundMinutes);
  read_club(call, fields, heading);
}

Response create_tournament(const Call& call) {
  const Fields fields = call.fields(
      tournament::with_plan_fields(with_terms_fields({"name", "rated", "round_minutes", "club"})));
  const std::string token = new_secret();
  // Made from the token, so that the organiser can see it again though it is not stored.
  const std::string invite = derived_secret(token, "invite");
  const store::Terms terms = read_terms(fields);
  Tournament made{{tournament::read_plan(fields)},
                  {.created = call.world.settings.calendar(),
                   .organiser_hash = hash_of(token),
                   .invite_hash = hash_of(invite),
                   .organiser = call.caller.player()},
                  terms.rules,
                  terms.time};
  read_heading(call, fields, made.heading);
  if (fields.get_if_any<bool>("rated")) {
    made.heading.rated_in = preset_of(terms);
    if (made.heading.rated_in.empty()) bad_request(words::lobby::no_ratings());
    if (made.heading.organiser.empty()) forbidden(words::tournament::rated_needs_account());
  }
  call.count_creation();
  const std::string id = call.world.tournaments.create(std::move(made)).heading.id;
  return json_response({{"id", id}, {"token", token}, {"invite", invite}}, Status::Created);
}

Response show_tournament(const Call& call) {
  const TournamentCall at(call);
  Json json = tournament_state(call.world, at.tournament);
  json["player"] = at.entrant;
  json["you"] = at.organiser ? Json("organiser") : Json(at.entrant);
  if (const auto invite = at.invite()) json["invite"] = *invite;
  return json_response(json);
}

void change_plan(Tournament& tournament, const Plan& plan) {
  const int most = most_entrants(plan.format);
  if (std::ssize(tournament.present()) > most) conflict(words::server::tournament_full(most));
  if (plan.format == tournament::Format::Swiss && plan.rounds > 0 &&
      plan.rounds < tournament.last_round())
    conflict(words::tournament::fewer_rounds(tournament.last_round()));
  tournament.plan.rounds = plan.rounds;
  if (tournament.has_started() && plan != tournament.plan) conflict(words::tournament::fixed());
  tournament.plan = plan;
}

/// Moves the present one. If there is none, it is for the first round that is unfinished.
void set_deadline(Tournament& tournament, std::int64_t time, std::int64_t today) {
  if (!tournament.has_started()) conflict(words::tournament::not_started());
  if (tournament.heading.round_minutes == 0) conflict(words::tournament::no_deadlines());
  if (time <= today) bad_request(words::tournament::past_deadline());
  if (!tournament.heading.deadline)
    tournament.heading.closed_round = tournament.open_round().value_or(tournament.last_round()) - 1;
  tournament.heading.deadline = std::min(time, today + std::int64_t{60} * kLongestRoundMinutes);
}

Response change_tournament(const Call& call) {
  TournamentCall at(call);
  const EditRow edit = at.edit(EditRow::Kind::Settings);
  const Fields fields =
      call.fields(tournament::with_plan_fields({"name", "round_minutes", "club", "deadline"}));
  const std::int64_t today = call.world.settings.calendar();
  const auto change = [&](Tournament& same) {
    const bool had_deadlines = same.heading.round_minutes > 0;
    read_heading(call, fields, same.heading);
    change_plan(same, tournament::read_plan(fields, same.plan));
    if (const auto time = fields.find<std::int64_t>("deadline")) {
      set_deadline(same, *time, today);
    } else if (!had_deadlines && same.heading.round_minutes > 0 && same.has_started()) {
      set_deadline(same,
                   today + (same.open_round() ? std::int64_t{60} * same.heading.round_minutes : 1),
                   today);
    }
  };
  return at.change(change, edit);
}

Response export_standings(const Call& call) {
  const Tournament tournament = call.world.tournaments.find(call.parts[0]);
  return download_response(standings_csv(tournament), "text/csv",
                           fmt::format("tafl-{}.csv", tournament.heading.id));
}

/// A game with all that its record needs, so that a worker can write that.
struct FiledGame {
  GameRow row;
  std::array<std::string, 2> names;
  int round;
};

/// One from a wooden board has a result and no moves.
std::vector<FiledGame> games_to_file(store::Store& store, const Tournament& tournament) {
  std::vector<FiledGame> games;
  for (const tournament::Pairing& pairing : tournament.pairings) {
    for (int leg = 0; leg < Match::kGames; ++leg) {
      const tournament::Slot& slot = pairing.slots[leg];
      std::optional<GameRow> row = slot.game.empty() ? std::nullopt : store.sound_game(slot.game);
      if (!row && !slot.result.was_contested()) continue;
      if (!row)
        row = GameRow{.created = tournament.heading.created,
                      .ruling = {store::Ruling::Kind::Entered, slot.result.winner}};
      FiledGame& game = games.emplace_back(FiledGame{std::move(*row), {}, pairing.round});
      for (const Side side : kSides)
        game.names[index_of(side)] = tournament.entrants[pairing.player_of(side, leg)].name;
    }
  }
  return games;
}

std::string games_file(const std::vector<FiledGame>& games, const std::string& event,
                       const std::shared_ptr<const Rules>& rules, Millis now) {
  std::string text;
  for (FiledGame game : games) {
    if (game.row.id.empty()) game.row.turn = Game(rules).turn();
    const Result<Room> room = Room::restore(std::move(game.row), rules);
    if (!room) continue;
    Record record = room_record(*room, game.names, now);
    record.set_tag("event", event);
    record.set_tag("round", std::to_string(game.round));
    text += (text.empty() ? "" : "\n") + otg_text(record);
  }
  return text;
}

Answering export_games(const Call& call) {
  const Tournament tournament = call.world.tournaments.find(call.parts[0]);
  return [games = games_to_file(call.world.store, tournament), heading = tournament.heading,
          rules = value_or_reject(call.world.rooms.rules(tournament.rules)),
          now = call.now]() -> Conclusion {
    return [answer = download_response(games_file(games, heading.name, rules, now), "text/plain",
                                       fmt::format("tafl-{}.otg", heading.id))](const Call&) {
      return answer;
    };
  };
}

}  // namespace

std::vector<Route> tournament_routes() {
  using enum Access;
  return {
      {"POST", "/api/tournaments", GuestOrPlayer, create_tournament},
      {"GET", "/api/tournaments/*", Anyone, show_tournament},
      {"GET", "/api/tournaments/*/standings.csv", Anyone, export_standings},
      {"GET", "/api/tournaments/*/games.otg", Anyone, export_games},
      {"POST", "/api/tournaments/*/settings", Holder, change_tournament},
  };
}

}  // namespace tafl::server
