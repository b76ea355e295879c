#include "server/players/presence.hpp"

namespace tafl::server {

void Presence::see(const std::string& player, Millis now) {
  if (player.empty()) return;
  Visit& visit = visits_[player];
  visit.last_seen = now;
  if (visit.number != 0) return;
  visit.number = ++arrivals_;
  by_number_.emplace(visit.number, player);
  changes_.touch_lobby();
}

void Presence::forget(const std::string& player) {
  const auto visit = visits_.extract(player);
  if (!visit) return;
  by_number_.erase(visit.mapped().number);
  changes_.touch_lobby();
}

void Presence::forget_absent(Millis now) {
  std::vector<std::string> absent;
  for (const auto& [player, visit] : visits_) {
    if (now - visit.last_seen > kMemory) absent.push_back(player);
  }
  for (const std::string& player : absent) forget(player);
}

std::vector<std::string> Presence::latest_arrivals(std::size_t most) const {
  std::vector<std::string> players;
  for (auto one = by_number_.begin(); one != by_number_.end() && players.size() < most; ++one)
    players.push_back(one->second);
  return players;
}

}  // namespace tafl::server
