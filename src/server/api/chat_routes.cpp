#include "server/api/names.hpp"
#include "server/api/routes.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

constexpr int kMostMessages = 500;  // Of one side in one game.
constexpr int kMostMessagesShown = 100;

bool has_chat_off(World& world, const store::Seat& seat) {
  const PlayerRow* const account = world.players.find(seat.player);
  return seat.has_chat_off || (account && account->has_chat_off);
}

Response show_chat(const Call& call) {
  const GameRow& game = call.world.rooms.find(call.parts[0], call.now).row();
  required_seat(game, call.caller);
  return json_response(chat_state(call.world, game));
}

Response write_message(const Call& call) {
  World& world = call.world;
  const GameRow& game = world.rooms.find(call.parts[0], call.now).row();
  const Side side = required_seat(game, call.caller);
  const Fields fields = call.fields({"text", "key"});
  const store::MessageRow message{id_for_creation(fields, game.id + std::string(side_name(side))),
                                  game.id,
                                  side,
                                  game.seat(side).player,
                                  world.settings.calendar(),
                                  read_text(fields, "text")};
  if (!world.store.row<store::MessageRow>(message.id)) {
    if (game.seat(opponent(side)).token_hash.empty()) conflict(words::server::not_begun());
    if (std::ranges::any_of(game.seats, std::bind_front(has_chat_off, std::ref(world))))
      conflict(words::lobby::chat_off());
    require_goodwill(world, game, side);
    if (world.store.count(store::kMessagesBySide, {game.id, side_name(side)}) >= kMostMessages)
      conflict(words::lobby::too_many_messages(kMostMessages));
    world.store.save(message);
    world.changes.topics.insert({Topic::Kind::Chat, game.id});
  }
  return json_response({{"id", message.id}}, Status::Created);
}

Response switch_chat(const Call& call) {
  const Room& room = call.world.rooms.change(call.parts[0], call.now, [&](Room& changed) {
    const Side side = required_seat(changed.row(), call.caller);
    changed.switch_chat(side, !call.fields({"on"}).get<bool>("on"));
  });
  call.world.changes.topics.insert({Topic::Kind::Chat, room.row().id});
  return json_response(chat_state(call.world, room.row()));
}

}  // namespace

Json chat_state(World& world, const GameRow& game) {
  Json json{{"messages", Json::array()}};
  auto messages = world.store.all(store::kOpenMessages, {game.id, kMostMessagesShown});
  std::ranges::reverse(messages);
  for (const store::MessageRow& message : messages) {
    json["messages"].push_back({{"id", message.id},
                                {"side", message.side},
                                {"created", message.created},
                                {"text", text_or_null(message.text)}});
  }
  for (const Side side : kSides)
    json["on"][side_name(side)] = !has_chat_off(world, game.seat(side));
  return json;
}

std::vector<Route> chat_routes() {
  return {
      {"GET", "/api/games/*/chat", Access::Holder, show_chat},
      {"POST", "/api/games/*/chat", Access::Holder, write_message},
      {"POST", "/api/games/*/chat/switch", Access::Holder, switch_chat},
  };
}

}  // namespace tafl::server
