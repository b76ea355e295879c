#pragma once

#include <functional>
#include <string>
#include <unordered_map>

#include "server/changes.hpp"
#include "server/games/events.hpp"
#include "server/players/players.hpp"
#include "store/store.hpp"

namespace tafl::server {

/// The games. The database is the truth: a room is only a replay of its row, kept while it is in
/// use. A reference to one holds until the next call of release, amend or forget_all.
class Rooms {
 public:
  Rooms(store::Store& store, Changes& changes, Players& players)
      : store_(store), changes_(changes), players_(players) {}

  GameEvents& events() { return events_; }

  /// Games with equal rules strings share one compiled copy.
  Result<std::shared_ptr<const Rules>> rules(const std::string& rules_string);

  /// Starts a game from its terms and seats, and gives it an id if it has none.
  const Room& create(GameRow row, Millis now);

  /// The game as it was last saved. Throws a Rejection if there is none, and store::Damaged if it
  /// cannot be read or replayed.
  const Room& find(const std::string& id, Millis now) { return open(id, now); }

  /// The same, brought up to the time and to its players' days off.
  const Room& up_to_date(const std::string& id, Millis now);

  /// Null if it is missing or damaged.
  const Room* find_if_sound(const std::string& id, Millis now) { return open_if_sound(id, now); }
  /// For a tournament. A damaged or missing game is left alone.
  void direct(const std::string& id, const Directions& directions, Millis now);
  /// The match that a game is part of, as its tournament has it if it has one.
  Match match_of(const Room& room, Millis now);

  /// Acts on a game, and saves what has changed and whatever follows from it.
  const Room& change(const std::string& id, Millis now, const std::function<void(Room&)>& action);

  /// Whether a game can be played on. It is not replayed unless its row says so.
  bool is_under_way(const std::string& id, Millis now);

  /// Changes a game's row without replaying it. A damaged or missing game is left alone.
  void amend(const std::string& id, const std::function<void(GameRow&)>& edit);

  /// Makes a guest's seat a player's, with what he has written there and with his days off.
  void give_seat(const std::string& id, Side side, const std::string& player, Millis now);

  /// Brings up to date every game in which something is due.
  void check_times(Millis now);

  /// Drops the rooms that were opened for a finished game or beyond capacity.
  void release();
  /// Drops the rooms that nobody has used for a while.
  void release_idle(Millis now);
  /// After a rollback, when any room may be ahead of its row.
  void forget_all();

  [[nodiscard]] std::size_t count() const { return open_.size(); }
  [[nodiscard]] std::size_t compiled_rules_count() const;

 private:
  struct Entry {
    Room room;
    Millis last_used;
    /// Of a return game outside a tournament, where it is final. It saves a replay at every move.
    std::optional<GameScore> first_score{};
  };

  void check_due(const std::string& id, Millis now);
  Room& open(const std::string& id, Millis now);
  Room* open_if_sound(const std::string& id, Millis now);
  Room& keep(Room room, Millis now);
  void apply(Room& room, Millis now, const std::function<void(Room&)>& action);
  void save(const GameChange& change);
  const Room& add(Room room, Millis now);

  store::Store& store_;
  Changes& changes_;
  Players& players_;
  GameEvents events_;
  std::unordered_map<std::string, Entry> open_;
  std::vector<std::string> to_release_;
  std::unordered_map<std::string, std::weak_ptr<const Rules>> compiled_;
};

}  // namespace tafl::server
