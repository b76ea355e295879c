#pragma once

#include "server/games/rooms.hpp"
#include "server/lobby/lobby.hpp"
#include "server/players/guesses.hpp"
#include "server/players/presence.hpp"
#include "server/players/sessions.hpp"
#include "server/push/pusher.hpp"
#include "server/quotas.hpp"
#include "server/ratings/ratings.hpp"
#include "server/tournaments/rounds.hpp"
#include "server/tournaments/tournaments.hpp"

namespace tafl::server {

/// All that requests act on. It belongs to the server's one thread.
struct World {
  /// Throws store::StoreError if the data folder cannot be used.
  explicit World(Settings chosen);

  /// Hands over the changes, to be told to others.
  Changes take_changes();
  /// Drops the open transaction, and whatever in memory may be ahead of the database.
  void roll_back();
  /// Lets go of what is old or unused. Call it every few seconds. It may save.
  void tidy(Millis now);

  const Settings settings;
  Log log{settings.log};
  Quotas quotas{settings.limits};
  Guesses guesses;
  store::Store store{settings.data_folder};
  Changes changes;
  Presence presence{changes};
  Players players{store, changes};
  Sessions sessions{store, changes, players, settings.calendar};
  Rooms rooms{store, changes, players};
  Tournaments tournaments{*this};
  Timekeeper timekeeper{*this};
  Ratings ratings{store, rooms.events(), settings.calendar};
  Lobby lobby{*this};
  /// The answer that shows it, which anyone may ask for and is dear to make. Stale while `changes`
  /// touches the lobby.
  std::optional<Response> lobby_answer;
  Pusher pusher{store, settings, log};

 private:
  Millis started_ = settings.clock();
  Millis rows_forgotten_ = started_;
};

}  // namespace tafl::server
