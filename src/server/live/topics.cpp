#include "server/live/topics.hpp"

#include "server/api/game_views.hpp"
#include "server/api/player_views.hpp"
#include "server/api/routes.hpp"
#include "server/api/tournament_views.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

Topic topic_for(World& world, std::string_view name, const Caller& caller, Millis now) {
  if (name == "lobby") return {Topic::Kind::Lobby};
  if (name == "me") {
    require_session(caller, true);
    return {Topic::Kind::Player, caller.account};
  }
  if (const auto id = match_path("games/*", name))
    return {Topic::Kind::Game, world.rooms.find(id->front(), now).row().id};
  if (const auto id = match_path("games/*/chat", name)) {
    required_seat(world.rooms.find(id->front(), now).row(), caller);
    return {Topic::Kind::Chat, id->front()};
  }
  if (const auto id = match_path("tournaments/*", name))
    return {Topic::Kind::Sheet, world.tournaments.find(id->front()).heading.id};
  if (const auto id = match_path("tournaments/*/state", name))
    return {Topic::Kind::Tournament, world.tournaments.find(id->front()).heading.id};
  throw Rejection(Status::NotFound, words::http::no_topic());
}

bool is_private(const Topic& topic) {
  return topic.kind == Topic::Kind::Player || topic.kind == Topic::Kind::Chat;
}

Json state_of(World& world, const Topic& topic, Millis now) {
  switch (topic.kind) {
    case Topic::Kind::Game: return game_state(world, world.rooms.find(topic.id, now), now);
    case Topic::Kind::Chat: return chat_state(world, world.rooms.find(topic.id, now).row());
    case Topic::Kind::Tournament: return tournament_state(world, world.tournaments.find(topic.id));
    case Topic::Kind::Sheet: return tournament_sheet(world, world.tournaments.find(topic.id));
    case Topic::Kind::Player: return account_state(world, world.players.get(topic.id), now);
    case Topic::Kind::Lobby: break;
  }
  return lobby_state(world);
}

}  // namespace tafl::server
