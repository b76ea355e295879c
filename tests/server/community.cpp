#include "community.hpp"

#include <fmt/core.h>

#include "server/players/name_rules.hpp"
#include "store/host_orders.hpp"

namespace tafl::server {

Answer Community::post_json(const std::string& path, const Json& body, const std::string& token) {
  return post(path, json_text(body), token);
}

Answer Community::post_from(const std::string& address, const std::string& path, const Json& body) {
  Request request = make_request("POST", path, json_text(body));
  request.peer = address;
  return send(request);
}

Json Community::accepted(const Answer& answer) {
  if (answer.status / 100 != 2) throw std::runtime_error(answer.text);
  return answer.json();
}

std::string Community::sign_up(const std::string& name) {
  return accepted(post_json("/api/players", {{"name", name}, {"password", kPassword}})).at("token");
}

std::string Community::sign_in(const std::string& name) {
  return accepted(post_json("/api/sessions", {{"name", name}, {"password", kPassword}}))
      .at("token");
}

std::string Community::sign_up_moderator(const std::string& name) {
  std::string token = sign_up(name);
  store::HostOrders(settings_.data_folder).set_moderator(name_key(name), true);
  return token;
}

std::string Community::offer(const std::string& token, const Json& terms) {
  Json body{{"side", "attackers"}, {"rated", true}};
  body.update(terms);
  return accepted(post_json("/api/seeks", body, token)).at("id");
}

Table Community::meet(const std::string& attacker, const std::string& defender, const Json& terms) {
  return {
      accepted(post("/api/seeks/" + offer(attacker, terms) + "/accept", "", defender)).at("game"),
      attacker, defender};
}

Table Community::decide(const std::string& attacker, const std::string& defender, Side winner) {
  Table table = meet(attacker, defender);
  play(table, 0, 2);
  accepted(act(table, winner == Side::Attackers ? defender : attacker, "resign"));
  return table;
}

void Community::follow(FakeSocket& socket, const std::string& topic, const std::string& token) {
  if (socket.messages.empty()) watch(socket, "/api");
  service_->on_message(socket, json_text({{"watch", topic}, {"token", token}}));
  service_->on_batch_end();
}

Json Community::followed(const FakeSocket& socket, const std::string& topic) {
  Json state;
  int number = 0;
  for (const std::string& text : socket.messages) {
    const Json message = Json::parse(text);
    if (message.at("topic") != topic) continue;
    if (message.contains("error")) return message.at("code");
    if (message.contains("patch") && message.at("number") != number + 1)
      throw std::runtime_error("a change was missed");
    state = message.contains("patch") ? state.patch(message["patch"]) : message.at("state");
    number = message.at("number");
  }
  return state;
}

void Community::skip(Millis time) {
  service_->on_stop();
  execute(fmt::format("UPDATE play_time SET ms = ms + {}", time.count()));
  time_ += time;
  restart();
  pass(kTick);
}

}  // namespace tafl::server
