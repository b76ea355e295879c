#pragma once

#include <cstdint>
#include <string>

// SQLite keeps the latest commits in a log beside the database, and takes any log that it finds
// there for that database's own. One that it cannot read it drops in silence.

namespace SQLite {
class Database;
}

namespace tafl::store {

/// What ties a log to its database. Every commit stores it.
struct Stamp {
  std::string identity;  // Of the database. Empty in version 1 of the schema.
  std::int64_t commits = 0;
  /// The commits that the database's file is known to hold. The log has all the later ones.
  std::int64_t merged = 0;
};

Stamp read_stamp(SQLite::Database& database);

enum class LogState : std::uint8_t {
  None,
  Matching,
  Unproved,  // Nothing shows that it is another database's, but there is no stamp to go by.
  Broken,    // Some commits in it can no longer be read.
};

/// Looks at the log of a database that nobody is writing, and changes neither. Throws StoreError
/// if the two do not belong together.
LogState check_log(const std::string& database);

}  // namespace tafl::store
