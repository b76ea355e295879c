#pragma once

#include <string>

namespace tafl::store {

std::string database_path(const std::string& folder);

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

/// Copies the database of a folder, which a server may be using, to a new file. Returns the number
/// of games in the copy.
long long back_up(const std::string& folder, const std::string& file);

}  // namespace tafl::store
