#pragma once

#include <functional>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "server/changes.hpp"
#include "server/http/transport.hpp"

namespace tafl::server {

/// Which WebSocket watches what.
class Audience {
 public:
  struct Watcher {
    Topic topic;
    std::string client;
    bool is_proxied = false;
  };
  /// The present state of a topic, or null if it cannot be read.
  using Snapshot = std::function<SharedText(const Topic&)>;

  void add(Socket& socket, Watcher watcher);
  Watcher remove(Socket& socket);
  [[nodiscard]] const Watcher& watcher(Socket& socket) const { return watchers_.at(&socket); }
  [[nodiscard]] std::size_t count() const { return watchers_.size(); }

  /// Sends each changed topic to those who watch it, and to each newcomer his own.
  void update(const std::set<Topic>& changed, const Snapshot& snapshot);

 private:
  std::unordered_map<Socket*, Watcher> watchers_;
  std::map<Topic, std::unordered_set<Socket*>> by_topic_;
  std::unordered_set<Socket*> newcomers_;
};

}  // namespace tafl::server
