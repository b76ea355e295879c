#include <fmt/core.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "server/api/game_views.hpp"
#include "server/api/names.hpp"
#include "server/api/routes.hpp"
#include "server/api/terms.hpp"
#include "server/players/seats.hpp"
#include "server/secrets.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {
namespace {

constexpr std::size_t kMostSummaries = 200;

/// For a signed-in player, the account holds it as well as the token, and gives it its name.
store::Seat new_seat(const Call& call, const Fields& fields, const std::string& token) {
  const std::string player = call.caller.player();
  const std::string name = read_name(fields);
  require_room_for_game(call.world.store, player);
  return {.token_hash = hash_of(token), .name = player.empty() ? name : "", .player = player};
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

Response create_game(const Call& call) {
  const Fields fields = call.fields(with_terms_fields({"side", "name", "match"}));
  const std::string token = new_secret();
  const std::string invite = new_secret();
  const Side side = read_side(fields).value_or(toss_coin() ? Side::Attackers : Side::Defenders);
  GameRow row{.terms = read_terms(fields),
              .invite_hash = hash_of(invite),
              .leg = fields.get_if_any<bool>("match") ? Leg::First : Leg::Single};
  row.seat(side) = new_seat(call, fields, token);
  call.count_creation();
  const Room& room = call.world.rooms.create(std::move(row), call.now);
  return json_response(
      {{"id", room.row().id}, {"token", token}, {"invite", invite}, {"side", side}},
      Status::Created);
}

Response join_game(const Call& call) {
  const Fields fields = call.fields({"invite", "name", "key"});
  const std::string token = token_for_invitation(fields);
  call.world.rooms.change(call.parts[0], call.now, [&](Room& joined) {
    joined.join(fields.get<std::string>("invite"), new_seat(call, fields, token));
  });
  // The newcomer may be taking days off.
  const Room& room = call.world.rooms.up_to_date(call.parts[0], call.now);
  return json_response({{"token", token}, {"side", seat_of(room.row(), Caller::guest(token))}});
}

Response show_game(const Call& call) {
  const Room& room = call.world.rooms.up_to_date(call.parts[0], call.now);
  Json json = game_details(call.world, room, call.now);
  json["you"] = seat_of(room.row(), call.caller);
  return json_response(json);
}

Response export_game(const Call& call) {
  const Room& room = call.world.rooms.up_to_date(call.parts[0], call.now);
  return download_response(game_record(call.world, room, call.now), "text/plain",
                           fmt::format("tafl-{}.otg", room.row().id));
}

Response summarise_games(const Call& call) {
  const auto ids = call.fields({"ids"}).get_if_any<std::vector<std::string>>("ids");
  if (ids.size() > kMostSummaries) {
    bad_request(words::field::many_games(kMostSummaries));
  }
  Json games = Json::array();
  Json damaged = Json::array();
  for (const std::string& id : ids) {
    try {
      if (const auto row = call.world.store.game(id))
        games.push_back(game_summary(call.world, *row, call.now));
    } catch (const store::Damaged&) {
      damaged.push_back(id);
    }
  }
  return json_response({{"games", std::move(games)}, {"damaged", std::move(damaged)}});
}

using PlayerAction = void (*)(Room&, Side, const Call&);

/// Lets the holder of a seat act, and answers with the state that results.
Response act(const Call& call, PlayerAction action) {
  const Room& room = call.world.rooms.change(call.parts[0], call.now, [&](Room& changed) {
    action(changed, required_seat(changed.row(), call.caller), call);
  });
  return json_response(game_state(call.world, room, call.now));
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

void require_rematch_allowed(const GameRow& game, Side side, const Call& call) {
  require_goodwill(call.world, game, side);
  require_room_for_game(call.world.store, game.seat(side).player);
}

void on_offer(Room& room, Side side, const Call& call) {
  const Fields fields = call.fields({"kind", "version"});
  require_version(room, fields);
  const Offer offer = chosen_offer(fields);
  if (offer == Offer::Rematch) {
    require_rematch_allowed(room.row(), side, call);
    call.count_creation();
  }
  room.offer(side, offer, call.now);
}

void on_accept(Room& room, Side side, const Call& call) {
  const Fields fields = call.fields({"kind", "version"});
  require_version(room, fields);
  const Offer offer = chosen_offer(fields);
  if (offer == Offer::Rematch) require_rematch_allowed(room.row(), side, call);
  room.accept(side, offer, call.now);
}

void on_decline(Room& room, Side /*side*/, const Call& call) {
  require_version(room, call.fields({"version"}));
  room.decline();
}

}  // namespace

Side required_seat(const GameRow& game, const Caller& caller) {
  const std::optional<Side> side = seat_of(game, caller);
  if (!side) forbidden(words::server::no_seat());
  return *side;
}

void require_goodwill(World& world, const GameRow& game, Side own) {
  const std::string& other = game.seat(opponent(own)).player;
  if (other.empty()) return;
  const PlayerRow* const account = world.players.find(other);
  if (!account || account->is_banned || world.players.are_estranged(other, game.seat(own).player))
    forbidden(words::lobby::not_with_you());
}

std::vector<Route> game_routes() {
  const auto seated = [](PlayerAction action) {
    return [action](const Call& call) { return act(call, action); };
  };
  using enum Access;
  return {
      {"POST", "/api/games/*/moves", Holder, seated(on_move)},
      {"POST", "/api/games", GuestOrPlayer, create_game},
      {"GET", "/api/games/*", Anyone, show_game},
      {"GET", "/api/games/*/record", Anyone, export_game},
      {"POST", "/api/games/*/join", GuestOrPlayer, join_game},
      {"POST", "/api/games/*/withdraw", Holder, seated(on_withdraw)},
      {"POST", "/api/games/*/resign", Holder, seated(on_resign)},
      {"POST", "/api/games/*/offer", Holder, seated(on_offer)},
      {"POST", "/api/games/*/accept", Holder, seated(on_accept)},
      {"POST", "/api/games/*/decline", Holder, seated(on_decline)},
      {"POST", "/api/summaries", Anyone, summarise_games},
  };
}

}  // namespace tafl::server
