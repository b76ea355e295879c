#include "server/api/player_views.hpp"
#include "server/api/routes.hpp"
#include "server/api/terms.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

Response show_lobby(const Call& call) {
  World& world = call.world;
  if (!world.lobby_answer || world.changes.touches_lobby())
    world.lobby_answer = json_response(lobby_state(world));
  return *world.lobby_answer;
}

Response create_seek(const Call& call) {
  const Fields fields = call.fields(
      with_terms_fields({"side", "match", "rated", "to", "min_rating", "max_rating", "key"}));
  SeekRow seek{.id = id_for_creation(fields, call.caller.account),
               .player = call.caller.account,
               .terms = read_terms(fields),
               .side = read_side(fields),
               .is_match = fields.get_if_any<bool>("match"),
               .is_rated = fields.get_if_any<bool>("rated"),
               .least_rating = fields.find<int>("min_rating"),
               .most_rating = fields.find<int>("max_rating")};
  seek.preset = preset_of(seek.terms);
  if (seek.preset.empty() && (seek.is_rated || seek.least_rating || seek.most_rating))
    bad_request(words::lobby::no_ratings());
  if (seek.most_rating && seek.least_rating > seek.most_rating)
    bad_request(words::lobby::empty_range());
  if (fields.has("to")) seek.opponent = call.world.players.named(fields.get<std::string>("to")).id;
  call.world.quotas.take_offer(call.client, call.world.settings.clock());
  call.world.lobby.offer(seek);
  return json_response({{"id", seek.id}}, Status::Created);
}

Response accept_seek(const Call& call) {
  call.world.lobby.accept(call.parts[0], call.caller, [&] { call.count_creation(); }, call.now);
  return json_response({{"game", call.parts[0]}});
}

Response withdraw_seek(const Call& call) {
  call.world.lobby.withdraw(call.parts[0], call.caller.account);
  return done();
}

}  // namespace

std::vector<Route> lobby_routes() {
  using enum Access;
  return {
      {"GET", "/api/lobby", Anyone, show_lobby},
      {"POST", "/api/seeks", Player, create_seek},
      {"POST", "/api/seeks/*/accept", Player, accept_seek},
      {"POST", "/api/seeks/*/withdraw", Player, withdraw_seek},
  };
}

}  // namespace tafl::server
