#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

#include "rules/clock.hpp"
#include "rules/result.hpp"

namespace tafl::server {

/// What the server takes on. A "client" is one address, which may be a whole club's.
struct Limits {
  int connections = 25'000;
  int client_connections = 2'000;
  int client_requests_per_minute = 12'000;
  int client_games_per_hour = 1'000;
  int client_passwords_per_minute = 300;
  int client_players_per_hour = 200;
  int games_per_hour = 20'000;

  /// Changes one of them by text such as "client-connections=500".
  Result<void> set(std::string_view assignment);
};

}  // namespace tafl::server
