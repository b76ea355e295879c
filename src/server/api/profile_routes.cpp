#include "server/api/player_views.hpp"
#include "server/api/routes.hpp"
#include "variants/presets.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

constexpr int kMostLeaders = 100;
constexpr int kMostPointsInGraph = 120;

std::string preset_in_path(const std::string& part) {
  const Variant* const preset = find_preset(part);
  if (preset == nullptr) throw Rejection(Status::NotFound, words::lobby::no_ratings());
  return preset->rules.name;
}

Response show_profile(const Call& call) {
  return json_response(profile_json(call.world, call.world.players.named(call.parts[0]), call.now));
}

Response list_public_games(const Call& call) {
  const std::string player = call.world.players.named(call.parts[0]).id;
  const GamesPage page =
      games_page(call.world, player, true, call.parameter("before"), kGamesInPage);
  return json_response(page_json(call.world, page, call.now));
}

Response show_history(const Call& call) {
  const std::string player = call.world.players.named(call.parts[0]).id;
  Json points = Json::array();
  for (const auto& change :
       call.world.ratings.history(player, preset_in_path(call.parts[1]), kMostPointsInGraph))
    points.push_back(
        {{"games", change.number}, {"created", change.created}, {"rating", change.new_rating}});
  return json_response({{"history", std::move(points)}});
}

Response show_leaders(const Call& call) {
  World& world = call.world;
  const std::string preset = preset_in_path(call.parts[0]);
  Json leaders = Json::array();
  for (const RatingRow& row : world.ratings.leaders(preset, kMostLeaders)) {
    Json& leader = leaders.emplace_back(player_card(world, row.player));
    // As of his last game, which is what the order goes by.
    leader.update({{"rating", whole_points(row.rating)},
                   {"provisional", row.deviation > kProvisionalAbove},
                   {"games", row.games}});
  }
  const store::AdvantageRow advantage = world.ratings.advantage_in(preset);
  return json_response({{"players", std::move(leaders)},
                        {"attackers_advantage",
                         {{"points", whole_points(advantage.points)},
                          {"deviation", whole_points(advantage.deviation)},
                          {"games", advantage.games}}}});
}

}  // namespace

std::vector<Route> profile_routes() {
  return {
      {"GET", "/api/players/*", Access::Anyone, show_profile},
      {"GET", "/api/players/*/games", Access::Anyone, list_public_games},
      {"GET", "/api/players/*/ratings/*", Access::Anyone, show_history},
      {"GET", "/api/leaderboards/*", Access::Anyone, show_leaders},
  };
}

}  // namespace tafl::server
