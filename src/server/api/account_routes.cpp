#include "server/api/player_views.hpp"
#include "server/api/routes.hpp"
#include "server/clubs/clubs.hpp"
#include "server/players/days_off.hpp"
#include "server/tournaments/holders.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

constexpr std::size_t kMostSeatsAtOnce = 100;
constexpr int kGamesInExport = 200;
constexpr int kMessagesInExport = 500;

Response show_account(const Call& call) {
  return json_response(account_state(call.world, call.account(), call.now));
}

Response list_own_games(const Call& call) {
  const GamesPage page =
      games_page(call.world, call.caller.account, false, call.parameter("before"), kGamesInPage);
  return json_response(page_json(call.world, page, call.now));
}

Json own_tournaments(const Call& call) {
  const std::string& player = call.caller.account;
  std::vector<Tournament> tournaments = entry_lists_of(call.world, player);
  std::ranges::sort(tournaments, std::greater(),
                    [](const Tournament& one) { return one.heading.created; });
  Json all = Json::array();
  for (const Tournament& one : tournaments) {
    const auto entry = std::ranges::find(one.entrants, player, &tournament::Entrant::player);
    all.push_back({{"id", one.heading.id},
                   {"name", one.heading.name},
                   {"organiser", organiser_of(call.world, one, call.caller).has_value()},
                   {"entered_as", entry == one.entrants.end() ? Json() : Json(entry->name)}});
  }
  return all;
}

Json own_clubs(const Call& call) {
  store::Store& store = call.world.store;
  Json all = Json::array();
  for (const MemberRow& member : store.all(store::kMembershipsOf, {call.caller.account})) {
    if (const auto club = store.row<ClubRow>(member.club))
      all.push_back({{"id", club->id},
                     {"name", club->name},
                     {"manager", runs_club(store, club->id, member.player)}});
  }
  return all;
}

Response list_own_clubs(const Call& call) {
  return json_response({{"clubs", own_clubs(call)}});
}

Response list_own_tournaments(const Call& call) {
  return json_response({{"tournaments", own_tournaments(call)}});
}

Response take_in_seats(const Call& call) {
  const Fields fields = call.fields({"games", "tournaments"});
  // All is read first, since a fault in a later one must change nothing.
  const auto read = [&](std::string_view list) {
    std::vector<std::pair<std::string, Caller>> seats;
    for (const Fields& one : fields.objects(list, {"id", "token"}))
      seats.emplace_back(one.get<std::string>("id"), Caller::guest(one.get<std::string>("token")));
    return seats;
  };
  const auto games = read("games");
  const auto tournaments = read("tournaments");
  if (games.size() + tournaments.size() > kMostSeatsAtOnce)
    bad_request(words::field::many_seats(kMostSeatsAtOnce));

  const std::string& player = call.caller.account;
  Json taken{{"games", Json::array()}, {"tournaments", Json::array()}};
  for (const auto& [id, guest] : tournaments)
    taken["tournaments"].push_back(take_in_part(call.world, id, guest, player, call.now));
  for (const auto& [id, guest] : games)
    taken["games"].push_back(take_in_seat(call.world, player, id, guest, call.now));
  return json_response(taken);
}

Response change_settings(const Call& call) {
  PlayerRow player = call.account();
  player.has_chat_off = !call.fields({"chat"}).get<bool>("chat");
  call.world.players.save(player);
  for (const store::SeatRow& seat : call.world.store.all(store::kOpenSeatsOf, {player.id}))
    call.world.changes.topics.insert({Topic::Kind::Chat, seat.game});
  return show_account(call);
}

Response set_days_off(const Call& call) {
  take_days_off(call.world, call.account(),
                call.fields({"days"}).integer("days", 0, kDaysOffInYear), call.now);
  return show_account(call);
}

Response subscribe_to_push(const Call& call) {
  const Fields fields = call.fields({"endpoint", "keys", "expirationTime"});
  const auto endpoint = fields.get<std::string>("endpoint");
  const Fields keys = fields.object("keys", {"p256dh", "auth"});
  call.world.pusher.subscribe({call.caller.session, call.caller.account, endpoint,
                               keys.get<std::string>("p256dh"), keys.get<std::string>("auth")});
  return done();
}

Response stop_push(const Call& call) {
  call.world.store.erase(store::SubscriptionRow{.session = call.caller.session});
  return done();
}

/// All but the games and the messages, and but the hashes of secrets.
Json exported_account(const Call& call) {
  World& world = call.world;
  const std::string& player = call.caller.account;
  Json json = account_state(world, call.account(), call.now);
  for (const char* const passing : {"games", "online", "push_key"}) json.erase(passing);
  json["sessions"] = sessions_json(world, call.caller);
  json["tournaments"] = own_tournaments(call);
  json["clubs"] = own_clubs(call);
  json["reports"] = json["push_endpoints"] = Json::array();
  for (const store::ReportRow& report : world.store.all(store::kReportsBy, {player}))
    json["reports"].push_back({{"player", world.players.name_of(report.reported)},
                               {"created", report.created},
                               {"reason", report.reason}});
  for (const store::SubscriptionRow& subscription :
       world.store.all(store::kSubscriptionsOf, {player}))
    json["push_endpoints"].push_back(subscription.endpoint);
  return json;
}

/// In pages, so that a long career does not hold up the games.
Response export_account(const Call& call) {
  const std::string before = call.parameter("before");
  const GamesPage page = games_page(call.world, call.caller.account, false, before, kGamesInExport);
  Json json = page_json(call.world, page, call.now);
  for (std::size_t i = 0; i < page.games.size(); ++i) {
    json["games"][i]["line"] = page.games[i].row.line;
    json["games"][i]["clocks"] = page.games[i].row.clocks;
  }
  if (before.empty()) json["account"] = exported_account(call);
  return json_response(json);
}

Response export_messages(const Call& call) {
  const std::string after = call.parameter("after");
  const auto page =
      call.world.store.all(store::kMessagesBy, {call.caller.account, after, kMessagesInExport});
  Json messages = Json::array();
  for (const store::MessageRow& message : page)
    messages.push_back({{"game", message.game},
                        {"created", message.created},
                        {"text", text_or_null(message.text)}});
  return json_response(
      {{"messages", std::move(messages)},
       {"more", text_or_null(page.size() == kMessagesInExport ? page.back().id : "")}});
}

}  // namespace

std::vector<Route> account_routes() {
  using enum Access;
  return {
      {"GET", "/api/me", Account, show_account},
      {"GET", "/api/me/games", Account, list_own_games},
      {"GET", "/api/me/tournaments", Account, list_own_tournaments},
      {"GET", "/api/me/clubs", Account, list_own_clubs},
      {"GET", "/api/me/export", Account, export_account},
      {"GET", "/api/me/messages", Account, export_messages},
      {"POST", "/api/me/seats", Player, take_in_seats},
      {"POST", "/api/me/settings", Player, change_settings},
      {"POST", "/api/me/days-off", Player, set_days_off},
      {"POST", "/api/me/push", Player, subscribe_to_push},
      {"POST", "/api/me/push/stop", Account, stop_push},
  };
}

}  // namespace tafl::server
