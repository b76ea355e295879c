#pragma once

#include <map>
#include <unordered_map>

#include "server/http/responses.hpp"
#include "server/http/transport.hpp"
#include "server/world.hpp"

namespace tafl::server {

/// Which WebSocket watches what, and sending each its updates.
class Audience {
 public:
  struct Origin {
    std::string client;
    bool is_proxied = false;
  };
  /// Runs some reading, and returns false if that has failed.
  using Guard = std::function<bool(const std::function<void()>&)>;

  explicit Audience(World& world) : world_(world) {}

  /// With a topic's name, the socket watches that alone, and gets its bare state each time.
  void add(Socket& socket, Origin origin, const std::string& only_topic = "");
  Origin remove(Socket& socket);
  [[nodiscard]] const Origin& origin(Socket& socket) const { return pages_.at(&socket).origin; }
  [[nodiscard]] std::size_t count() const { return pages_.size(); }

  /// Obeys a `watch`, `leave` or `in_view`. Returns false for anything else.
  bool obey(Socket& socket, std::string_view message);

  /// Sends what has changed, and to each newcomer the whole. Call it with no transaction open.
  void update(std::set<Topic> changed, Millis now, const Guard& guard);

  /// Those of a player's sessions that have the app in sight.
  [[nodiscard]] std::set<std::string> sessions_in_view(const std::string& player) const;
  /// Tells Presence of everyone who has a page open.
  void show_presence();

 private:
  struct Watch {
    std::string token;
    std::optional<Topic> topic;  // Nothing until it has been granted.
    std::string session;
  };
  struct Page {
    Origin origin;
    bool is_bare = false;
    bool is_in_view = true;
    std::map<std::string, Watch> watches;  // By the topic's name.
  };
  struct TopicHash {
    std::size_t operator()(const Topic& topic) const { return std::hash<std::string>()(topic.id); }
  };
  struct Channel {
    std::string name;
    std::unordered_map<Socket*, bool> has_state;
    Json state;  // As last sent, if changes go as patches.
    std::int64_t number = 0;
  };

  bool grant(Socket& socket, const std::string& name, Millis now);
  void leave(Socket& socket, const std::string& name);
  void check_rights(const Topic& topic, Millis now);
  void send(const Topic& topic, Channel& channel, bool has_changed, Millis now);
  bool is_lobby_due(std::set<Topic>& changed);

  World& world_;
  std::unordered_map<Socket*, Page> pages_;
  std::unordered_map<Topic, Channel, TopicHash> channels_;
  std::vector<std::pair<Socket*, std::string>> requests_;
  bool has_lobby_changed_ = false;
  Millis lobby_due_{};
};

}  // namespace tafl::server
