#pragma once

#include <string>
#include <vector>

#include "store/error.hpp"

namespace SQLite {
class Database;
}

namespace tafl::store {

/// What a copy of a database holds, and what damage has kept out of it.
struct CopyReport {
  long long games = 0;
  std::vector<Damage> lost;
  /// Whether more is lost, of which not even the ids can be read.
  bool has_nameless_losses = false;

  [[nodiscard]] bool is_whole() const { return lost.empty() && !has_nameless_losses; }
};

/// Fills the empty file `target` with all that can be read of one moment of `source`, in the newest
/// schema and under a new identity. Throws if damage has left no game to copy.
CopyReport copy_readable(SQLite::Database& source, const std::string& target);

/// What the damage that a database was copied around has cost it, over all its life.
std::vector<Damage> read_losses(SQLite::Database& database);

}  // namespace tafl::store
