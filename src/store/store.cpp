#include "store/store.hpp"

#include <unistd.h>

#include "store/folder.hpp"
#include "store/row_statements.hpp"
#include "store/schema.hpp"

namespace tafl::store {
namespace {

/// Only an outside tool can hold a lock, and every game waits while the server does.
constexpr int kPatienceMs = 200;

/// Gives SQLite's errors the store's type.
template <typename Work>
auto guarded(Work work) {
  try {
    return work();
  } catch (const SQLite::Exception& error) {
    throw StoreError(error.what());
  }
}

SQLite::Database open_database(const std::string& path) {
  const int newest = static_cast<int>(migrations().size());
  if (access((path + "-wal").c_str(), F_OK) == 0 && access(path.c_str(), F_OK) == 0) {
    // A connection that may write would merge this log on closing, even into a refused database.
    SQLite::Database reader(path, SQLite::OPEN_READONLY, kPatienceMs);
    checked_version(reader, newest);
  }
  SQLite::Database database(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, kPatienceMs);
  checked_version(database, newest);
  // FULL syncs the log at each commit. On macOS only fullfsync reaches the disk itself.
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
  // Every game waits while the log is merged into the database, so merge little and often.
  database.exec("PRAGMA wal_autocheckpoint = 250");
  // In KiB when negative, and in bytes. The log outgrows its usual size only during a backup.
  database.exec("PRAGMA cache_size = -16384; PRAGMA journal_size_limit = 16777216");
  migrate(database, migrations());
  return database;
}

}  // namespace

struct Store::Connection {
  explicit Connection(const std::string& folder)
      : lock(folder), database(open_database(database_path(folder))) {}

  FolderLock lock;
  SQLite::Database database;
  RowStatements<GameRow> games{database};
  RowStatements<TournamentRow> tournaments{database};
  RowStatements<EntrantRow> entrants{database};
  RowStatements<PairingRow> pairings{database};
  SQLite::Statement earliest{
      database, "SELECT id, deadline FROM games WHERE deadline NOT NULL ORDER BY deadline LIMIT 1"};
  SQLite::Statement set_time{database, "UPDATE play_time SET ms = ?"};
};

Store::Store(const std::string& folder) {
  try {
    connection_ = std::make_unique<Connection>(folder);
    play_time_ = Millis(connection_->database.execAndGet("SELECT ms FROM play_time").getInt64());
    // SQLite opens a read-only file without a word. Find out now, and not at the first move.
    commit(play_time_);
  } catch (const std::runtime_error& error) {
    throw StoreError(fmt::format("cannot keep games in '{}': {}", folder, error.what()));
  }
}

Store::~Store() = default;

std::optional<GameRow> Store::game(std::string_view id) {
  std::vector<GameRow> rows = guarded([&] { return connection_->games.find(id); });
  if (rows.empty()) return std::nullopt;
  return std::move(rows.front());
}

std::optional<Tournament> Store::tournament(std::string_view id) {
  return guarded([&]() -> std::optional<Tournament> {
    std::vector<TournamentRow> rows = connection_->tournaments.find(id);
    if (rows.empty()) return std::nullopt;
    return Tournament{std::move(rows.front()), connection_->entrants.find(id),
                      connection_->pairings.find(id)};
  });
}

std::optional<Store::RunningClock> Store::earliest_clock() {
  return guarded([&]() -> std::optional<RunningClock> {
    SQLite::Statement& query = connection_->earliest;
    const InUse use(query);
    if (!query.executeStep()) return std::nullopt;
    return RunningClock{query.getColumn(0).getString(), Millis(query.getColumn(1).getInt64())};
  });
}

void Store::begin() {
  if (has_changes_) return;
  guarded([&] { connection_->database.exec("BEGIN IMMEDIATE"); });
  has_changes_ = true;
}

void Store::save(const GameRow& row) {
  begin();
  guarded([&] { connection_->games.save(row); });
}

void Store::save(const TournamentRow& row) {
  begin();
  guarded([&] { connection_->tournaments.save(row); });
}

void Store::save(const EntrantRow& row) {
  begin();
  guarded([&] { connection_->entrants.save(row); });
}

void Store::save(const PairingRow& row) {
  begin();
  guarded([&] { connection_->pairings.save(row); });
}

void Store::commit(Millis play_time) {
  begin();
  guarded([&] {
    const InUse use(connection_->set_time);
    bind_value(connection_->set_time, 1, play_time);
    connection_->set_time.exec();
    connection_->database.exec("COMMIT");
  });
  has_changes_ = false;
  play_time_ = play_time;
}

void Store::rollback() {
  // After some errors SQLite has rolled back already, and this fails harmlessly.
  if (has_changes_) connection_->database.tryExec("ROLLBACK");
  has_changes_ = false;
}

}  // namespace tafl::store
