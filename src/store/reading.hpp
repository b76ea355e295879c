#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <string>

// Looking into a database that may be damaged, without changing it or its log.

namespace tafl::store {

/// The database as its log has left it. A server may be using it.
SQLite::Database open_to_read(const std::string& path);

/// The file alone, whatever log lies beside it. Nobody may be writing it.
SQLite::Database open_without_log(const std::string& path);

inline bool is_damage(const SQLite::Exception& error) {
  return error.getErrorCode() == SQLITE_CORRUPT;
}

/// Returns false if `work` has met with a damaged page. Any other error is passed on.
template <typename Work>
bool survives_damage(Work work) {
  try {
    work();
    return true;
  } catch (const SQLite::Exception& error) {
    if (!is_damage(error)) throw;
    return false;
  }
}

/// Reads every page, and holds every index against its table.
bool is_sound(SQLite::Database& database);

}  // namespace tafl::store
