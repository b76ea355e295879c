#include "server/limits.hpp"

#include <fmt/core.h>

#include <array>
#include <vector>

#include "rules/whole_number.hpp"
#include "words/unknown_name.hpp"

namespace tafl::server {

Result<void> Limits::set(std::string_view assignment) {
  static constexpr auto kByName = std::to_array<std::pair<std::string_view, int Limits::*>>({
      {"connections", &Limits::connections},
      {"client-connections", &Limits::client_connections},
      {"client-requests-per-minute", &Limits::client_requests_per_minute},
      {"client-games-per-hour", &Limits::client_games_per_hour},
      {"client-passwords-per-minute", &Limits::client_passwords_per_minute},
      {"client-players-per-hour", &Limits::client_players_per_hour},
      {"games-per-hour", &Limits::games_per_hour},
  });
  const std::string_view wanted = assignment.substr(0, assignment.find('='));
  const std::string_view digits = assignment.substr(std::min(wanted.size() + 1, assignment.size()));
  std::vector<std::string_view> names;
  for (const auto& [name, member] : kByName) {
    names.push_back(name);
    if (name != wanted) continue;
    const int value = parse_whole_number<int>(digits).value_or(0);
    if (value < 1) {
      return fail(fmt::format("a limit is a whole number from 1, as in {}=100", name));
    }
    this->*member = value;
    return {};
  }
  return fail(unknown_name("limit", wanted, names));
}

}  // namespace tafl::server
