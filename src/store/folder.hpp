#pragma once

#include <string>
#include <string_view>

namespace tafl::store {

std::string database_path(const std::string& folder);
/// Where SQLite keeps the latest commits of that database.
std::string log_path(const std::string& database);

bool is_writable(const std::string& folder);

/// Makes the data folder, private to its owner, if it is not there, and keeps other servers out of
/// it. The system lets go when the process ends, however it ends.
class FolderLock {
 public:
  explicit FolderLock(const std::string& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

/// Whether a FolderLock is held on the folder, by any process.
bool is_locked(const std::string& folder);

/// A new, empty file that takes the name `path` only when it is whole, and is otherwise removed.
class PartialFile {
 public:
  explicit PartialFile(const std::string& path);
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  ~PartialFile();

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Returns once the file is on the disk under its final name.
  void finish();

 private:
  std::string path_;
  std::string name_;
};

/// Makes `fresh`, a PartialFile for the database of a locked folder, that database. The old one and
/// its log are kept in a new subfolder whose name starts with `label`. Returns that subfolder, or
/// nothing if there was nothing to keep.
std::string replace_database(const std::string& folder, PartialFile& fresh, std::string_view label);

}  // namespace tafl::store
