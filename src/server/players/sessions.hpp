#pragma once

#include <set>

#include "server/caller.hpp"
#include "server/players/players.hpp"
#include "server/settings.hpp"

namespace tafl::server {

using store::SessionRow;

/// Who is signed in where.
class Sessions {
 public:
  Sessions(store::Store& store, Changes& changes, Players& players, const Calendar& calendar)
      : store_(store), changes_(changes), players_(players), calendar_(calendar) {}

  /// Changes nothing in the database, so that reading goes on while the disk is full.
  Caller caller_with(std::string_view token);

  /// Returns the new session's token.
  std::string begin(const std::string& player, std::string_view agent);
  /// The last used first.
  std::vector<SessionRow> of(const std::string& player);
  void end(const SessionRow& session);
  void end_all(const std::string& player, const std::string& except = "");

  /// Stores which sessions have been used since the last call.
  void note_uses();

 private:
  [[nodiscard]] bool has_lapsed(const SessionRow& session) const;

  store::Store& store_;
  Changes& changes_;
  Players& players_;
  const Calendar& calendar_;
  std::set<std::string> used_;
};

/// Throws a Rejection unless the caller has a session, and is not banned or that is no matter.
void require_session(const Caller& caller, bool may_be_banned = false);

}  // namespace tafl::server
