#include "cup.hpp"

#include <fmt/core.h>

namespace tafl::server {

void Cup::organise(const std::vector<std::string>& names, const Json& settings,
                   const std::string& session) {
  Json body{{"name", "Yule"}};
  body.update(settings);
  const Json made = accepted(post_json("/api/tournaments", body, session));
  path_ = "/api/tournaments/" + made["id"].get<std::string>();
  organiser_ = made["token"];
  invite_ = made["invite"];
  is_match_ = body.value("match", true);
  tokens_.clear();
  for (const std::string& name : names) tokens_.push_back(enter(name).at("token"));
}

void Cup::paste(int count) {
  Json players = Json::array();
  for (int number = 0; number < count; ++number)
    players.push_back({{"name", fmt::format("P{}", number)}});
  accepted(order("players", {{"players", players}}));
}

Answer Cup::enter(const std::string& name, const std::string& session) {
  return post_json(path_ + "/join", {{"invite", invite_}, {"name", name}}, session);
}

Answer Cup::order(const std::string& action, const Json& body) {
  return post_json(path_ + '/' + action, body, organiser_);
}

Answer Cup::undo() {
  for (const Json& change : changes()) {
    if (change["undone"] == false)
      return order(fmt::format("changes/{}/undo", change["number"].get<int>()));
  }
  throw std::runtime_error("there is nothing to undo");
}

std::pair<std::string, bool> Cup::pairing(int a, int b) {
  const Json pairings = shown()["pairings"];
  for (std::size_t number = pairings.size(); number-- > 0;) {
    const Json& one = pairings[number];
    if ((one["first"] == a && one["second"] == b) || (one["first"] == b && one["second"] == a))
      return {fmt::format("{}/pairings/{}", path_, number), one["first"] == a};
  }
  throw std::runtime_error("they are not paired");
}

Json Cup::games_of(int a, int b) {
  const std::string path = pairing(a, b).first;
  return shown()["pairings"][std::stoi(path.substr(path.rfind('/') + 1))]["games"];
}

Answer Cup::result(const std::string& path, const char* first, const char* second) {
  Json body{{"first", {{"winner", first}}}};
  if (second != nullptr) body["return"] = {{"winner", second}};
  return post_json(path + "/result", body, organiser_);
}

Answer Cup::beats(int winner, int loser) {
  const auto [path, attacks] = pairing(winner, loser);
  return result(path, attacks ? "attackers" : "defenders",
                !is_match_ ? nullptr
                : attacks  ? "defenders"
                           : "attackers");
}

void Cup::finish_round() {
  const Json pairings = shown()["pairings"];
  for (const Json& one : pairings) {
    if (one["points"].is_null())
      accepted(beats(std::min(one["first"], one["second"]), std::max(one["first"], one["second"])));
  }
}

Table Cup::open(int a, int b) {
  const std::string id = accepted(post(pairing(a, b).first + "/play", "", tokens_[a]))["game"];
  const bool attacks = get("/api/games/" + id, tokens_[a]).json()["you"] == "attackers";
  return {id, tokens_[attacks ? a : b], tokens_[attacks ? b : a]};
}

}  // namespace tafl::server
