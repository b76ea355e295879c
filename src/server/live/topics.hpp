#pragma once

#include "notation/json/json.hpp"
#include "server/world.hpp"

namespace tafl::server {

// What can be watched, by whom, and what it shows.

/// The topic that a name such as "lobby" or "games/ID" means to the caller. Throws a Rejection if
/// there is none, or it is not his to see.
Topic topic_for(World& world, std::string_view name, const Caller& caller, Millis now);

/// Whether the right to it must be checked again before each update.
[[nodiscard]] bool is_private(const Topic& topic);

Json state_of(World& world, const Topic& topic, Millis now);

}  // namespace tafl::server
