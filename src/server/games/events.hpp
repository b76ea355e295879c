#pragma once

#include <functional>
#include <vector>

#include "server/games/room.hpp"

namespace tafl::server {

/// Tells any number of listeners, within the transaction in which it happens.
template <typename What>
class Event {
 public:
  void listen(std::function<void(const What&)> listener) {
    listeners_.push_back(std::move(listener));
  }
  void publish(const What& what) const {
    for (const auto& listener : listeners_) listener(what);
  }

 private:
  std::vector<std::function<void(const What&)>> listeners_;
};

/// A new version of a game, and what is new in it.
struct GameChange {
  const GameRow& row;
  bool seats_or_stage = false;
  bool turn = false;  // A turn has begun.
  bool offer = false;
  bool warning = false;  // The time of the side to move has become short.
};

struct GameEnd {
  const Room& room;
  Millis now;
};

struct GameEvents {
  Event<GameChange> changed;
  /// With a result. An aborted game has none, and a ruling is no news to the tournament that made
  /// it.
  Event<GameEnd> ended;
};

}  // namespace tafl::server
