#pragma once

#include <string>

#include "server/secrets.hpp"

namespace tafl::server {

/// Who is asking, as found once for each request.
struct Caller {
  enum class Kind : std::uint8_t { Nobody, Guest, EndedSession, Banned, Player };

  Kind kind = Kind::Nobody;
  std::string token_hash;  // A guest's.
  std::string session;
  std::string account;  // The session's player, banned or not.

  /// The id under which he may act, or nothing.
  [[nodiscard]] std::string player() const { return kind == Kind::Player ? account : ""; }

  /// Whether a seat, an entry or a tournament with that token and that player is his.
  [[nodiscard]] bool holds(const std::string& held_by_token,
                           const std::string& held_by_player) const {
    return kind == Kind::Player ? account == held_by_player : same_hash(token_hash, held_by_token);
  }

  static Caller guest(std::string_view token) { return {Kind::Guest, hash_of(token)}; }
};

}  // namespace tafl::server
