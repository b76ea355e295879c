#pragma once

#include <map>
#include <unordered_map>

#include "rules/clock.hpp"
#include "server/changes.hpp"

namespace tafl::server {

/// Who is online: whoever has had a page open or made a request in the last few minutes.
class Presence {
 public:
  static constexpr Millis kMemory = std::chrono::minutes(3);

  explicit Presence(Changes& changes) : changes_(changes) {}

  /// `now` is steady time, here and below.
  void see(const std::string& player, Millis now);
  void forget(const std::string& player);
  void forget_absent(Millis now);

  [[nodiscard]] bool is_online(const std::string& player) const { return visits_.contains(player); }
  [[nodiscard]] std::size_t count() const { return visits_.size(); }
  [[nodiscard]] std::vector<std::string> latest_arrivals(std::size_t most) const;

 private:
  struct Visit {
    std::uint64_t number = 0;
    Millis last_seen{};
  };

  Changes& changes_;
  std::unordered_map<std::string, Visit> visits_;
  std::map<std::uint64_t, std::string, std::greater<>> by_number_;
  std::uint64_t arrivals_ = 0;
};

}  // namespace tafl::server
