#include "rules/whole_number.hpp"
#include "server/api/names.hpp"
#include "server/api/routes.hpp"
#include "server/clubs/season.hpp"
#include "server/secrets.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

constexpr int kMonths = 12;
constexpr int kLastSeason = 9'999;

ClubRow as_manager(const Call& call) {
  ClubRow club = find_club(call.world.store, call.parts[0]);
  if (!runs_club(call.world.store, club.id, call.caller.player()))
    forbidden(words::club::managers_only());
  return club;
}

void read_club_settings(const Fields& fields, ClubRow& club) {
  if (club.name.empty() || fields.has("name")) club.name = required_name(fields);
  if (fields.has("season_start")) club.season_start = fields.integer("season_start", 1, kMonths);
}

Response create_club(const Call& call) {
  const Fields fields = call.fields({"name", "season_start", "key"});
  ClubRow club{.id = id_for_creation(fields, call.caller.account),
               .created = call.world.settings.calendar(),
               .invite = new_secret()};
  read_club_settings(fields, club);
  if (!call.world.store.row<ClubRow>(club.id)) {
    call.count_creation();
    join_club(call.world.store, {club.id, call.caller.account, true});
    call.world.store.save(club);
  }
  return json_response({{"id", club.id}}, Status::Created);
}

Json event_json(const Tournament& event) {
  Json winners = Json::array();
  int players = 0;
  for (const tournament::Entrant& entrant : event.entrants) {
    if (entrant.place == 1) winners.push_back(entrant.name);
    if (entrant.place > 0 || !entrant.withdrawn) ++players;
  }
  return {{"id", event.heading.id},
          {"name", event.heading.name},
          {"created", event.heading.created},
          {"format", format_name(event.plan.format)},
          {"players", players},
          {"winners", std::move(winners)}};
}

Json club_json(const Call& call, const ClubRow& club) {
  store::Store& store = call.world.store;
  const std::int64_t today = call.world.settings.calendar();
  Json json{{"id", club.id},
            {"name", club.name},
            {"season_start", club.season_start},
            {"first_season",
             season_at(club, std::min(store.count(store::kFirstEventTime, {club.id}), today))},
            {"last_season", season_at(club, today)},
            {"you", nullptr},
            {"members", Json::array()}};
  for (const MemberRow& member : members_of(store, club.id)) {
    json["members"].push_back(
        {{"name", call.world.players.name_of(member.player)}, {"manager", member.is_manager}});
    if (member.player != call.caller.player()) continue;
    json["you"] = member.is_manager ? "manager" : "member";
    if (member.is_manager) json["invite"] = club.invite;
  }
  return json;
}

Answering show_club(const Call& call) {
  const ClubRow club = find_club(call.world.store, call.parts[0]);
  const std::string asked = call.parameter("season");
  const int season = asked.empty() ? season_at(club, call.world.settings.calendar())
                                   : parse_whole_number<int>(asked).value_or(0);
  if (season < 1 || season > kLastSeason) bad_request(words::field::odd_season());
  Json json = club_json(call, club);
  json["season"] = season;
  json["events"] = json["table"] = Json::array();
  return [json = std::move(json),
          events = events_in(call.world.store, club, season)]() mutable -> Conclusion {
    for (const Tournament& event : events) json["events"].push_back(event_json(event));
    for (const auto& [name, rank, points, played, wins] : season_table(events))
      json["table"].push_back(
          {{"name", name}, {"rank", rank}, {"points", points}, {"events", played}, {"wins", wins}});
    return [answer = json_response(json)](const Call&) { return answer; };
  };
}

Response change_club(const Call& call) {
  ClubRow club = as_manager(call);
  read_club_settings(call.fields({"name", "season_start"}), club);
  call.world.store.save(club);
  return done();
}

Response enter_club(const Call& call) {
  const ClubRow club = find_club(call.world.store, call.parts[0]);
  if (!same_hash(hash_of(club.invite), hash_of(call.fields({"invite"}).get<std::string>("invite"))))
    forbidden(words::club::other_invitation());
  join_club(call.world.store, {club.id, call.caller.account});
  return done();
}

Response change_member(const Call& call) {
  const ClubRow club = as_manager(call);
  set_manager(call.world.store, {club.id, call.world.players.named(call.parts[1]).id,
                                 call.fields({"manager"}).get<bool>("manager")});
  return done();
}

Response remove_member(const Call& call) {
  const std::string player = call.world.players.named(call.parts[1]).id;
  const bool is_own_wish = player == call.caller.account;
  ClubRow club = is_own_wish ? find_club(call.world.store, call.parts[0]) : as_manager(call);
  if (!is_member(call.world.store, club.id, player)) return done();
  leave_club(call.world.store, club.id, player);
  // Or he could come straight back.
  if (!is_own_wish) club.invite = new_secret();
  call.world.store.save(club);
  return done();
}

}  // namespace

std::vector<Route> club_routes() {
  using enum Access;
  return {
      {"POST", "/api/clubs", Player, create_club},
      {"GET", "/api/clubs/*", Anyone, show_club},
      {"POST", "/api/clubs/*/settings", Player, change_club},
      {"POST", "/api/clubs/*/join", Player, enter_club},
      {"POST", "/api/clubs/*/members/*/role", Player, change_member},
      {"POST", "/api/clubs/*/members/*/remove", Player, remove_member},
  };
}

}  // namespace tafl::server
