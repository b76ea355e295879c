#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/games/room.hpp"
#include "store/tournament_rows.hpp"

namespace tafl::server {

struct World;
using store::EditRow;
using store::Tournament;

/// None is kept in memory. The caller checks who is asking.
class Tournaments {
 public:
  explicit Tournaments(World& world);
  Tournaments(const Tournaments&) = delete;
  Tournaments& operator=(const Tournaments&) = delete;

  Tournament create(Tournament tournament);
  /// Throws a Rejection if there is none.
  Tournament find(const std::string& id);

  /// Works on a copy, and may throw a Rejection.
  using Action = std::function<void(Tournament&)>;
  /// The one way to change a tournament. It completes what `action` has begun, saves the
  /// difference, and makes the games and the ratings agree with it. With an `edit`, that goes into
  /// the log. If it throws a Rejection, nothing has changed.
  void change(Tournament& tournament, Millis now, const Action& action,
              const std::optional<EditRow>& edit = {});

  /// The id of the pairing's game that is to be played now, which is made if need be.
  std::string open_game(Tournament& tournament, int pairing, Millis now);

 private:
  void record(const Room& room, Millis now);
  void complete(const Tournament& before, Tournament& after, Millis now);
  void defer_to_boards(const Tournament& before, Tournament& after, Millis now);
  void protect_games_under_way(const Tournament& before, const Tournament& after);
  void save(const Tournament& before, const Tournament& after);

  World& world_;
};

}  // namespace tafl::server
