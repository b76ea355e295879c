#pragma once

#include <string>

#include "store/copy.hpp"

namespace tafl::store {

struct BackupReport {
  CopyReport copy;
  /// Whether the latest moves are missing because the source's log is damaged.
  bool has_broken_log = false;
  /// After a restore: the folder that keeps the database which it replaced, if there was one.
  std::string replaced;
};

/// Copies all that can be read of a folder's database, which a server may be using, to a new file.
BackupReport back_up(const std::string& folder, const std::string& file);

enum class DamagedBackup : bool { Refuse, Accept };

/// Makes a copy of `file` the database of a folder that no server is using. If it throws, the
/// folder's database is as it was.
BackupReport restore(const std::string& folder, const std::string& file, DamagedBackup damaged);

}  // namespace tafl::store
