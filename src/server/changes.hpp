#pragma once

#include <compare>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tafl::server {

/// Something that can be watched.
struct Topic {
  enum class Kind : std::uint8_t { Game, Tournament };
  Kind kind;
  std::string id;

  auto operator<=>(const Topic&) const = default;
};

/// What the open transaction has done, to be told to watchers and to the log once it is stored.
struct Changes {
  struct Event {
    std::string_view name;
    std::string id;
  };

  std::set<Topic> topics;
  std::vector<Event> events;
};

}  // namespace tafl::server
