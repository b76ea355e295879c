#include "server/live/audience.hpp"

#include <fmt/format.h>

#include <utility>

#include "notation/json/fields.hpp"
#include "server/live/topics.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

constexpr std::size_t kMostTopics = 20;  // Of one socket.
/// The lobby changes often and has many watchers, so its changes go in bundles.
constexpr Millis kLobbyInterval{500};

void send_refusal(Socket& socket, const std::string& name, const Rejection& rejection) {
  Json refusal = error_json(rejection.why());
  refusal.update({{"topic", name}, {"status", static_cast<int>(rejection.status())}});
  socket.send(share(json_text(refusal)));
}

/// A client that is cut off comes back by itself. One that merely missed an update would not.
void cut_off(Socket& socket) {
  socket.refuse("the state cannot be read: try again");
}

}  // namespace

void Audience::add(Socket& socket, Origin origin, const std::string& only_topic) {
  Page& page = pages_[&socket] = {std::move(origin), !only_topic.empty()};
  if (!page.is_bare) return;
  page.watches[only_topic];
  requests_.emplace_back(&socket, only_topic);
}

Audience::Origin Audience::remove(Socket& socket) {
  Page& page = pages_.at(&socket);
  while (!page.watches.empty()) leave(socket, std::string(page.watches.begin()->first));
  return std::move(pages_.extract(&socket).mapped().origin);
}

bool Audience::obey(Socket& socket, std::string_view message) {
  const Fields fields(parse_json(message), {"watch", "token", "leave", "in_view"});
  const auto name = fields.find<std::string>("watch");
  const auto token = fields.get_if_any<std::string>("token");
  const auto left = fields.find<std::string>("leave");
  const auto is_in_view = fields.find<bool>("in_view");
  Page& page = pages_.at(&socket);
  if (page.is_bare || !fields.checked(true)) return false;

  page.is_in_view = is_in_view.value_or(page.is_in_view);
  if (left) leave(socket, *left);
  if (!name) return true;
  leave(socket, *name);
  if (page.watches.size() >= kMostTopics) {
    send_refusal(socket, *name, {Status::TooManyRequests, words::http::many_topics(kMostTopics)});
  } else {
    page.watches[*name].token = token;
    requests_.emplace_back(&socket, *name);
  }
  return true;
}

void Audience::leave(Socket& socket, const std::string& name) {
  const auto watch = pages_.at(&socket).watches.extract(name);
  if (!watch) return;
  std::erase(requests_, std::pair(&socket, name));
  if (!watch.mapped().topic) return;
  const auto channel = channels_.find(*watch.mapped().topic);
  channel->second.has_state.erase(&socket);
  if (channel->second.has_state.empty()) channels_.erase(channel);
}

bool Audience::grant(Socket& socket, const std::string& name, Millis now) try {
  Watch& watch = pages_.at(&socket).watches.at(name);
  const Caller caller = world_.sessions.caller_with(watch.token);
  watch.topic = topic_for(world_, name, caller, now);
  watch.session = caller.session;
  world_.presence.see(caller.player(), world_.settings.clock());
  Channel& channel = channels_[*watch.topic];
  channel.name = name;
  channel.has_state.try_emplace(&socket, false);
  return true;
} catch (const Rejection& rejection) {
  send_refusal(socket, name, rejection);
  leave(socket, name);
  return false;
}

void Audience::check_rights(const Topic& topic, Millis now) {
  const Channel& channel = channels_.at(topic);
  // Copies, since the channel goes with its last watcher.
  const std::string name = channel.name;
  for (const auto& [socket, has_state] : std::unordered_map(channel.has_state))
    grant(*socket, name, now);
}

bool Audience::is_lobby_due(std::set<Topic>& changed) {
  has_lobby_changed_ = changed.erase({Topic::Kind::Lobby}) > 0 || has_lobby_changed_;
  const Millis steady_now = world_.settings.clock();
  if (!has_lobby_changed_ || steady_now < lobby_due_) return false;
  lobby_due_ = steady_now + kLobbyInterval;
  return std::exchange(has_lobby_changed_, false);
}

void Audience::update(std::set<Topic> changed, Millis now, const Guard& guard) {
  if (is_lobby_due(changed)) changed.insert({Topic::Kind::Lobby});
  std::set<Topic> wanted = changed;
  for (const auto& request : std::exchange(requests_, {})) {
    const bool is_read = guard([&] {
      if (grant(*request.first, request.second, now))
        wanted.insert(*pages_.at(request.first).watches.at(request.second).topic);
    });
    if (!is_read) cut_off(*request.first);
  }
  for (const Topic& topic : wanted) {
    if (!channels_.contains(topic)) continue;
    const bool has_changed = changed.contains(topic);
    const bool is_sent = guard([&] {
      if (has_changed && is_private(topic)) check_rights(topic, now);
      if (const auto channel = channels_.find(topic); channel != channels_.end())
        send(topic, channel->second, has_changed, now);
    });
    if (is_sent || !channels_.contains(topic)) continue;
    for (const auto& [socket, has_state] : channels_.at(topic).has_state) cut_off(*socket);
  }
}

void Audience::send(const Topic& topic, Channel& channel, bool has_changed, Millis now) {
  // A game's state is hardly larger than a patch of it, and there are many games.
  const bool takes_patches = topic.kind != Topic::Kind::Game;
  // A newcomer to the lobby makes do with the last bundle.
  const bool is_kept = topic.kind == Topic::Kind::Lobby && !has_changed && !channel.state.is_null();
  Json state = is_kept ? std::move(channel.state) : state_of(world_, topic, now);
  const Json patch = takes_patches && !is_kept && !channel.state.is_null()
                         ? Json::diff(channel.state, state)
                         : Json::array();
  const bool has_news = takes_patches ? !patch.empty() : has_changed;
  if (has_news) ++channel.number;

  const auto wrapped = [&](std::string_view field, const std::string& value) {
    return share(fmt::format(R"({{"topic":{},"number":{},"{}":{}}})", json_text(channel.name),
                             channel.number, field, value));
  };
  SharedText bare;
  SharedText whole;
  SharedText change;
  for (auto& [socket, has_state] : channel.has_state) {
    const bool had_state = std::exchange(has_state, true);
    if (had_state && !has_news) continue;
    const bool is_bare = pages_.at(socket).is_bare;
    if (had_state && takes_patches && !is_bare) {
      if (!change) change = wrapped("patch", json_text(patch));
      socket->send(change);
      continue;
    }
    if (!bare) bare = share(json_text(state));
    if (!whole && !is_bare) whole = wrapped("state", *bare);
    socket->send(is_bare ? bare : whole);
  }
  if (takes_patches) channel.state = std::move(state);
}

std::set<std::string> Audience::sessions_in_view(const std::string& player) const {
  std::set<std::string> sessions;
  const auto channel = channels_.find({Topic::Kind::Player, player});
  if (channel == channels_.end()) return sessions;
  for (const auto& [socket, has_state] : channel->second.has_state) {
    const Page& page = pages_.at(socket);
    if (page.is_in_view) sessions.insert(page.watches.at(channel->second.name).session);
  }
  return sessions;
}

void Audience::show_presence() {
  const Millis steady_now = world_.settings.clock();
  for (const auto& [topic, channel] : channels_) {
    const PlayerRow* const player =
        topic.kind == Topic::Kind::Player ? world_.players.find(topic.id) : nullptr;
    if (player && !player->is_banned) world_.presence.see(player->id, steady_now);
  }
}

}  // namespace tafl::server
