#include "store/folder.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>

#include "store/error.hpp"
#include "store/schema.hpp"

namespace tafl::store {
namespace {

namespace fs = std::filesystem;

constexpr int kBackupPatienceMs = 5000;

void sync_to_disk(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool is_synced = descriptor >= 0 && fsync(descriptor) == 0;
  const int cause = errno;
  if (descriptor >= 0) close(descriptor);
  if (!is_synced) throw StoreError(std::strerror(cause));
}

bool is_writable(const fs::path& folder) {
  return faccessat(AT_FDCWD, folder.c_str(), W_OK, AT_EACCESS) == 0;
}

int open_data_folder(const std::string& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) {
    fs::permissions(folder, fs::perms::owner_all, error);
    sync_to_disk(fs::path(folder) / "..");
  }
  if (error) throw StoreError(error.message());
  if (!is_writable(folder)) throw StoreError(std::strerror(errno));
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) throw StoreError(std::strerror(errno));
  return descriptor;
}

/// Even to read, SQLite makes files beside the database, unless told that nobody can be writing it.
SQLite::Database open_to_read(const std::string& path) {
  if (is_writable(fs::path(path).parent_path()) || fs::exists(path + "-wal")) {
    return {path, SQLite::OPEN_READONLY, kBackupPatienceMs};
  }
  std::string uri = "file:";
  for (const char c : path) uri += fmt::format("%{:02x}", static_cast<unsigned char>(c));
  return {uri + "?immutable=1", SQLite::OPEN_READONLY | SQLite::OPEN_URI};
}

long long copy_database(const std::string& source, const std::string& target) {
  SQLite::Database database = open_to_read(source);
  if (checked_version(database, static_cast<int>(migrations().size())) == 0) {
    throw StoreError("the database is empty");
  }
  // One read transaction: the copy is of a single moment, and the server does not wait for it.
  SQLite::Statement vacuum(database, "VACUUM INTO ?");
  vacuum.bind(1, target);
  vacuum.exec();
  return SQLite::Database(target).execAndGet("SELECT count(*) FROM games").getInt64();
}

}  // namespace

std::string database_path(const std::string& folder) {
  // Absolute, since SQLite would read a name that begins with "file:" as a URI.
  return (fs::absolute(folder) / "tafl.db").string();
}

FolderLock::FolderLock(const std::string& folder) : descriptor_(open_data_folder(folder)) {
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
  const int cause = errno;
  close(descriptor_);
  throw StoreError(cause == EWOULDBLOCK
                       ? "another tafl server is using it: stop that one, or choose another --data"
                       : std::strerror(cause));
}

FolderLock::~FolderLock() {
  close(descriptor_);
}

long long back_up(const std::string& folder, const std::string& file) {
  const std::string source = database_path(folder);
  std::error_code ignored;
  if (!fs::exists(source, ignored)) {
    throw StoreError(
        fmt::format("there is no database in {}: name its folder with --data", folder));
  }
  if (fs::exists(file, ignored)) {
    throw StoreError(fmt::format("{} exists already: name a new file for the backup", file));
  }
  // The copy takes its name only when it is whole.
  std::string partial = fs::absolute(file).string() + ".partial-XXXXXX";
  try {
    const int descriptor = mkstemp(partial.data());
    if (descriptor < 0) throw StoreError(std::strerror(errno));
    close(descriptor);
    const long long games = copy_database(source, partial);
    sync_to_disk(partial);
    fs::rename(partial, file);
    sync_to_disk(fs::path(partial).parent_path());
    return games;
  } catch (const std::runtime_error& error) {
    fs::remove(partial, ignored);
    throw StoreError(fmt::format("cannot back up {} to {}: {}", source, file, error.what()));
  }
}

}  // namespace tafl::store
