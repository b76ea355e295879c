#include <fmt/core.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "server/api/game_views.hpp"
#include "server/api/names.hpp"
#include "server/api/routes.hpp"
#include "server/api/terms.hpp"
#include "server/secrets.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {
namespace {

constexpr std::size_t kMostSummaries = 200;

Side chosen_side(const Fields& fields) {
  constexpr std::array<std::string_view, 3> kChoices{"attackers", "defenders", "random"};
  const std::size_t choice = fields.has("side") ? fields.choice("side", kChoices) : kSides.size();
  if (choice < kSides.size()) return kSides[choice];
  return toss_coin() ? Side::Attackers : Side::Defenders;
}

Offer chosen_offer(const Fields& fields) {
  constexpr std::array kOffers{Offer::Draw, Offer::Takeback, Offer::Rematch};
  Fields::Names names;
  for (const Offer offer : kOffers) names.push_back(offer_name(offer));
  return kOffers[fields.choice("kind", names)];
}

/// So that a late copy of an offer or an answer cannot apply to a game that has moved on.
void require_version(const Room& room, const Fields& fields) {
  const std::optional<int> version = fields.find<int>("version");
  if (version && version != room.row().version) conflict(words::server::moved_on());
}

Response create_game(Rooms& rooms, const Call& call) {
  const Fields fields = call.fields(with_terms_fields({"side", "name", "match"}));
  const std::string token = new_secret();
  const std::string invite = new_secret();
  const Side side = chosen_side(fields);
  GameRow row{.terms = read_terms(fields),
              .invite_hash = hash_of(invite),
              .leg = fields.get_if_any<bool>("match") ? Leg::First : Leg::Single};
  row.seat(side) = {hash_of(token), read_name(fields)};
  call.count_creation();
  const Room& room = rooms.create(std::move(row), call.now);
  return json_response(
      {{"id", room.row().id}, {"token", token}, {"invite", invite}, {"side", side}},
      Status::Created);
}

Response join_game(Rooms& rooms, const Call& call) {
  const Fields fields = call.fields({"invite", "name", "key"});
  const std::string token = token_for_invitation(fields);
  const Room& room = rooms.change(call.parts[0], call.now, [&](Room& joined) {
    joined.join(fields.get<std::string>("invite"), hash_of(token), read_name(fields));
  });
  return json_response({{"token", token}, {"side", seat_of(room.row(), token)}});
}

Response show_game(Rooms& rooms, const Call& call) {
  const Room& room = rooms.check_flag(call.parts[0], call.now);
  Json json = game_details(rooms, room, call.now);
  json["you"] = seat_of(room.row(), call.token());
  return json_response(json);
}

Response export_game(Rooms& rooms, const Call& call) {
  const Room& room = rooms.check_flag(call.parts[0], call.now);
  return download_response(game_record(room, call.now), "text/plain",
                           fmt::format("tafl-{}.otg", room.row().id));
}

Response summarise_games(store::Store& store, const Call& call) {
  const auto ids = call.fields({"ids"}).get_if_any<std::vector<std::string>>("ids");
  if (ids.size() > kMostSummaries) {
    bad_request(words::field::many_games(kMostSummaries));
  }
  Json games = Json::array();
  Json damaged = Json::array();
  for (const std::string& id : ids) {
    try {
      if (const auto row = store.game(id)) games.push_back(game_summary(*row, call.now));
    } catch (const store::Damaged&) {
      damaged.push_back(id);
    }
  }
  return json_response({{"games", std::move(games)}, {"damaged", std::move(damaged)}});
}

using PlayerAction = void (*)(Room&, Side, const Call&);

/// Lets the holder of a seat act, and answers with the state that results.
Response act(Rooms& rooms, const Call& call, PlayerAction action) {
  const Room& room = rooms.change(call.parts[0], call.now, [&](Room& changed) {
    const std::optional<Side> side = seat_of(changed.row(), call.required_token());
    if (!side) throw Rejection(Status::Forbidden, words::server::no_seat());
    action(changed, *side, call);
  });
  return json_response(game_state(rooms, room, call.now));
}

void on_move(Room& room, Side side, const Call& call) {
  const Fields fields = call.fields({"move", "ply", "takebacks"});
  room.play(side,
            {fields.get<Move>("move"), fields.integer("ply", 0, kMostPlies),
             fields.get_if_any<int>("takebacks")},
            call.now);
}

void on_resign(Room& room, Side side, const Call& call) {
  room.resign(side, call.now);
}

void on_withdraw(Room& room, Side /*side*/, const Call& /*call*/) {
  room.withdraw_invite();
}

void on_offer(Room& room, Side side, const Call& call) {
  const Fields fields = call.fields({"kind", "version"});
  require_version(room, fields);
  const Offer offer = chosen_offer(fields);
  if (offer == Offer::Rematch) call.count_creation();
  room.offer(side, offer, call.now);
}

void on_accept(Room& room, Side side, const Call& call) {
  const Fields fields = call.fields({"kind", "version"});
  require_version(room, fields);
  room.accept(side, chosen_offer(fields), call.now);
}

void on_decline(Room& room, Side /*side*/, const Call& call) {
  require_version(room, call.fields({"version"}));
  room.decline();
}

}  // namespace

std::vector<Route> game_routes(Rooms& rooms, store::Store& store) {
  const auto anyone = [&rooms](auto answer) { return std::bind_front(answer, std::ref(rooms)); };
  const auto player = [&rooms](PlayerAction action) {
    return [&rooms, action](const Call& call) { return act(rooms, call, action); };
  };
  return {
      {"POST", "/api/games/*/moves", player(on_move)},
      {"POST", "/api/games", anyone(create_game)},
      {"GET", "/api/games/*", anyone(show_game)},
      {"GET", "/api/games/*/record", anyone(export_game)},
      {"POST", "/api/games/*/join", anyone(join_game)},
      {"POST", "/api/games/*/withdraw", player(on_withdraw)},
      {"POST", "/api/games/*/resign", player(on_resign)},
      {"POST", "/api/games/*/offer", player(on_offer)},
      {"POST", "/api/games/*/accept", player(on_accept)},
      {"POST", "/api/games/*/decline", player(on_decline)},
      {"POST", "/api/summaries", std::bind_front(summarise_games, std::ref(store))},
  };
}

}  // namespace tafl::server
