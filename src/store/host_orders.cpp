#include "store/host_orders.hpp"

#include <sqlite3.h>

#include <filesystem>

#include "store/folder.hpp"
#include "store/row_statements.hpp"
#include "store/schema.hpp"
#include "store/store.hpp"

namespace tafl::store {

struct HostOrders::Connection {
  static constexpr int kPatienceMs = 10'000;

  explicit Connection(const std::string& folder)
      : stand_in(is_locked(folder) ? nullptr : std::make_unique<Store>(folder)),
        database(database_path(folder), SQLite::OPEN_READWRITE, kPatienceMs) {
    // Only a Store may merge the log, since it keeps count of what the file itself holds.
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    database.exec("PRAGMA wal_autocheckpoint = 0; PRAGMA synchronous = FULL");
    if (checked_version(database) < std::ssize(migrations()))
      throw StoreError("an older tafl is serving from that folder: restart it with this one first");
  }

  std::unique_ptr<Store> stand_in;  // Checks and migrates the database if no server has.
  SQLite::Database database;
};

HostOrders::HostOrders(const std::string& folder) {
  if (!std::filesystem::exists(database_path(folder))) {
    throw StoreError(fmt::format(
        "no server has used '{}': run 'tafl serve' first, or name its folder with --data", folder));
  }
  connection_ = std::make_unique<Connection>(folder);
}

HostOrders::~HostOrders() = default;

bool HostOrders::set_moderator(const std::string& name_key, bool is_moderator) {
  SQLite::Database& database = connection_->database;
  const auto found = RowStatements<PlayerRow>(database).select({"WHERE name_key = ?"}, {name_key});
  if (found.empty()) return false;
  SQLite::Statement change(database, is_moderator ? "INSERT OR IGNORE INTO moderators VALUES (?)"
                                                  : "DELETE FROM moderators WHERE player = ?");
  change.bind(1, found.front().id);
  change.exec();
  return true;
}

std::vector<std::string> HostOrders::moderator_names() {
  std::vector<std::string> names;
  for (const PlayerRow& player : RowStatements<PlayerRow>(connection_->database)
                                     .select({"WHERE id IN moderators ORDER BY name_key"}, {}))
    names.push_back(player.name);
  return names;
}

void HostOrders::add(const std::vector<InvitationRow>& invitations) {
  // In one transaction, since the server waits for each.
  SQLite::Transaction all(connection_->database, SQLite::TransactionBehavior::IMMEDIATE);
  RowStatements<InvitationRow> table(connection_->database);
  for (const InvitationRow& invitation : invitations) table.save(invitation);
  all.commit();
}

}  // namespace tafl::store
