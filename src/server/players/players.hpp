#pragma once

#include <unordered_map>

#include "server/changes.hpp"
#include "store/store.hpp"

namespace tafl::server {

using store::PlayerRow;

/// The accounts. Every move shows two names, so rows are kept in memory once read.
class Players {
 public:
  Players(store::Store& store, Changes& changes) : store_(store), changes_(changes) {}

  /// Null for a guest's empty id and for a deleted account. It holds until the batch ends.
  const PlayerRow* find(const std::string& id);
  /// Both throw a Rejection if there is none.
  PlayerRow get(const std::string& id);
  PlayerRow named(std::string_view name);
  /// Whoever has that name, or had it until a moderator changed it.
  std::optional<PlayerRow> signing_in_as(std::string_view name);
  /// Empty if there is no such player.
  std::string name_of(const std::string& id);
  std::string name_in(const store::Seat& seat) {
    return seat.player.empty() ? seat.name : name_of(seat.player);
  }
  Millis away_until(const std::string& id);
  [[nodiscard]] bool is_moderator(const std::string& id);
  /// Whether either has blocked the other.
  [[nodiscard]] bool are_estranged(const std::string& one, const std::string& other);

  /// Throws a Rejection if anyone but `owner` has the name.
  void require_free(std::string_view name, const std::string& owner = "");
  void save(const PlayerRow& player);
  void erase(const PlayerRow& player);

  /// After a rollback, and now and then to bound the memory.
  void forget_all() { known_.clear(); }

 private:
  store::Store& store_;
  Changes& changes_;
  std::unordered_map<std::string, PlayerRow> known_;
};

}  // namespace tafl::server
