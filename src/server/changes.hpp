#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace tafl::server {

/// Something that can be watched.
struct Topic {
  enum class Kind : std::uint8_t { Game, Tournament, Sheet, Chat, Player, Lobby };

  Kind kind;
  std::string id;

  auto operator<=>(const Topic&) const = default;
};

/// Word for a player who is not looking.
struct Alert {
  std::string player;
  std::string_view kind;  // "turn", "clock", "ended", "challenge", "round" or "ruling".
  std::string about;      // The id of the game, the challenge or the tournament.
  std::string opponent;   // His name, or the tournament's.
  bool is_live = false;   // Whether the game's clock makes it stale within minutes.
};

/// What the open transaction has done, to be told to watchers, devices and the log once it is
/// stored.
struct Changes {
  struct Event {
    std::string_view name;
    std::string id;
  };

  void touch_lobby() { topics.insert({Topic::Kind::Lobby}); }
  [[nodiscard]] bool touches_lobby() const { return topics.contains({Topic::Kind::Lobby}); }
  void touch_player(const std::string& id) {
    if (!id.empty()) topics.insert({Topic::Kind::Player, id});
  }

  std::set<Topic> topics;
  std::vector<Event> events;
  std::vector<Alert> alerts;
};

}  // namespace tafl::server
