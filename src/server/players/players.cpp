#include "server/players/players.hpp"

#include "server/http/responses.hpp"
#include "server/players/name_rules.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

[[noreturn]] void no_such_player() {
  throw Rejection(Status::NotFound, words::server::not_found("player"));
}

}  // namespace

const PlayerRow* Players::find(const std::string& id) {
  if (id.empty()) return nullptr;
  if (const auto known = known_.find(id); known != known_.end()) return &known->second;
  std::optional<PlayerRow> row = store_.row<PlayerRow>(id);
  return row ? &(known_[id] = std::move(*row)) : nullptr;
}

PlayerRow Players::get(const std::string& id) {
  const PlayerRow* const player = find(id);
  if (player == nullptr) no_such_player();
  return *player;
}

PlayerRow Players::named(std::string_view name) {
  std::optional<PlayerRow> player = signing_in_as(name);
  if (!player || player->name_key != name_key(name)) no_such_player();
  return std::move(*player);
}

std::optional<PlayerRow> Players::signing_in_as(std::string_view name) {
  const std::string key = name_key(name);
  return key.empty() ? std::nullopt : store_.one(store::kPlayerByNameKey, {key});
}

std::string Players::name_of(const std::string& id) {
  const PlayerRow* const player = find(id);
  return player ? player->name : "";
}

Millis Players::away_until(const std::string& id) {
  const PlayerRow* const player = find(id);
  return player ? player->away_until : Millis::zero();
}

bool Players::is_moderator(const std::string& id) {
  return store_.count(store::kIsModerator, {id}) > 0;
}

bool Players::are_estranged(const std::string& one, const std::string& other) {
  return store_.count(store::kBlocksBetween, {one, other}) > 0;
}

void Players::require_free(std::string_view name, const std::string& owner) {
  const std::optional<PlayerRow> holder = signing_in_as(name);
  if (holder && holder->id != owner) conflict(words::account::name_taken());
}

void Players::save(const PlayerRow& player) {
  store_.save(player);
  known_[player.id] = player;
  changes_.touch_player(player.id);
}

void Players::erase(const PlayerRow& player) {
  for (const store::Change change : store::kForgetPlayer) store_.run(change, {player.id});
  store_.erase(player);
  known_.erase(player.id);
}

}  // namespace tafl::server
