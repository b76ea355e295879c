#include "server/audience.hpp"

#include <utility>

namespace tafl::server {
namespace {

void deliver(Socket& socket, const SharedText& state) {
  // A client that is cut off comes back by itself. One that merely missed an update would not.
  state ? socket.send(state) : socket.refuse("the state cannot be read: try again");
}

}  // namespace

void Audience::add(Socket& socket, Watcher watcher) {
  by_topic_[watcher.topic].insert(&socket);
  watchers_.emplace(&socket, std::move(watcher));
  newcomers_.insert(&socket);
}

Audience::Watcher Audience::remove(Socket& socket) {
  Watcher watcher = std::move(watchers_.at(&socket));
  watchers_.erase(&socket);
  newcomers_.erase(&socket);
  const auto others = by_topic_.find(watcher.topic);
  others->second.erase(&socket);
  if (others->second.empty()) by_topic_.erase(others);
  return watcher;
}

void Audience::update(const std::set<Topic>& changed, const Snapshot& snapshot) {
  for (const Topic& topic : changed) {
    const auto sockets = by_topic_.find(topic);
    if (sockets == by_topic_.end()) continue;
    const SharedText state = snapshot(topic);
    for (Socket* socket : sockets->second) {
      deliver(*socket, state);
      newcomers_.erase(socket);
    }
  }
  for (Socket* socket : std::exchange(newcomers_, {})) {
    deliver(*socket, snapshot(watcher(*socket).topic));
  }
}

}  // namespace tafl::server
