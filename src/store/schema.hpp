#pragma once

#include <span>
#include <string>

namespace SQLite {
class Database;
}

namespace tafl::store {

/// Step N takes a database from version N to N + 1. A released step never changes.
std::span<const char* const> migrations();

/// The version of a tafl database, or 0 for an empty one. Throws StoreError for another program's,
/// and for a version beyond `newest`.
int checked_version(SQLite::Database& database, int newest);
int checked_version(SQLite::Database& database);

/// Takes the steps that the database has yet to take: all of them or, on an error, none.
void migrate(SQLite::Database& database, std::span<const char* const> steps);

}  // namespace tafl::store
