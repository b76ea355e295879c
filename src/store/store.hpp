#pragma once

#include <memory>
#include <string_view>

#include "store/error.hpp"
#include "store/rows.hpp"

namespace tafl::store {

/// The server's database, for one thread. Saves gather in one transaction, and reads see them,
/// until commit or rollback. Any function but rollback may throw StoreError, after which the caller
/// must roll back.
class Store {
 public:
  /// Opens or makes the database in a folder, and brings its schema up to date.
  explicit Store(const std::string& folder);
  ~Store();

  std::optional<GameRow> game(std::string_view id);
  std::optional<Tournament> tournament(std::string_view id);

  struct RunningClock {
    std::string game;
    Millis deadline;
  };
  /// The clock whose flag falls first, if any is running.
  std::optional<RunningClock> earliest_clock();

  void save(const GameRow& row);
  void save(const TournamentRow& row);
  void save(const EntrantRow& row);
  void save(const PairingRow& row);

  [[nodiscard]] bool has_changes() const { return has_changes_; }
  /// The play time of the last commit.
  [[nodiscard]] Millis play_time() const { return play_time_; }

  /// Returns only once the saves, if any, and the play time are on the disk.
  void commit(Millis play_time);
  void rollback();

 private:
  struct Connection;

  void begin();

  std::unique_ptr<Connection> connection_;
  bool has_changes_ = false;
  Millis play_time_{};
};

}  // namespace tafl::store
