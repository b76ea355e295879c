#pragma once

#include <map>
#include <memory>
#include <set>
#include <string_view>
#include <utility>

#include "store/error.hpp"
#include "store/player_rows.hpp"
#include "store/query.hpp"
#include "store/tournament_rows.hpp"

namespace tafl::store {

/// The server's database, for one thread. Saves gather in one transaction, and reads see them,
/// until commit or rollback. Any function but rollback may throw StoreError, after which the caller
/// must roll back.
class Store {
 public:
  /// Opens or makes the database in a folder, checks it, and brings its schema up to date. One with
  /// damaged pages is put aside, and replaced by a copy of all that can be read of it.
  explicit Store(const std::string& folder);
  ~Store();

  /// The folder that keeps the damaged database, if this start has had to replace one.
  [[nodiscard]] const std::string& damaged_original() const;

  /// Both throw Damaged, which calls for no rollback.
  std::optional<GameRow> game(std::string_view id);
  std::optional<Tournament> tournament(std::string_view id);
  /// For work that goes on without one that is damaged.
  std::optional<GameRow> sound_game(std::string_view id);
  std::optional<Tournament> sound_tournament(std::string_view id);
  /// The same without its pairings, which is quick enough for a list.
  std::optional<Tournament> sound_entry_list(std::string_view id);
  std::optional<tournament::Pairing> sound_pairing(std::string_view tournament, int number);

  struct RunningClock {
    std::string game;
    Millis deadline;
  };
  /// The clock whose flag falls first, if any is running in a game that is not damaged.
  std::optional<RunningClock> earliest_clock();

  /// For damage that only the caller can see. Reading it will throw Damaged from now on.
  void note(Damage damage);
  /// The same, and throws at once.
  [[noreturn]] void report(const Damage& damage);
  /// The damage that has come to light since the last call.
  std::vector<Damage> take_new_damage() { return std::exchange(new_damage_, {}); }
  [[nodiscard]] std::size_t damage_count() const { return damage_.size(); }

  /// The rows whose first column is `key`.
  template <typename Row>
  std::vector<Row> rows(std::string_view key);
  template <typename Row>
  std::vector<Row> all(Select<Row> query, Values values);
  std::vector<std::string> all(SelectTexts query, Values values);
  std::int64_t count(Count query, Values values);

  template <typename Row>
  std::optional<Row> row(std::string_view key) {
    return first(rows<Row>(key));
  }
  template <typename Row>
  std::optional<Row> one(Select<Row> query, Values values) {
    return first(all(query, values));
  }

  template <typename Row>
  void save(const Row& row);
  template <typename Row>
  void erase(const Row& row);
  void run(Change change, Values values);

  [[nodiscard]] bool has_changes() const { return has_changes_; }
  /// The play time of the last commit.
  [[nodiscard]] Millis play_time() const { return play_time_; }

  /// Returns only once the saves, if any, and the play time are on the disk.
  void commit(Millis play_time);
  void rollback();

 private:
  struct Connection;

  template <typename Row>
  static std::optional<Row> first(std::vector<Row> found) {
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
  }

  void begin();
  void merge_log();
  std::optional<Tournament> read_tournament(std::string_view id, bool with_pairings);
  template <typename Read>
  auto read_unless_damaged(Damage::Kind kind, std::string_view id, Read read);

  std::unique_ptr<Connection> connection_;
  bool has_changes_ = false;
  Millis play_time_{};
  // Whatever is known to be damaged is not read again, because SQLite fails any transaction in
  // which it meets a damaged page.
  std::map<std::pair<Damage::Kind, std::string>, Damage> damage_;
  std::set<std::int64_t> unreadable_game_rows_;
  std::vector<Damage> new_damage_;
};

}  // namespace tafl::store
