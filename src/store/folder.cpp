#include "store/folder.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <ctime>
#include <filesystem>
#include <tuple>
#include <vector>

#include "store/error.hpp"

namespace tafl::store {
namespace {

namespace fs = std::filesystem;

void sync_to_disk(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool is_synced = descriptor >= 0 && fsync(descriptor) == 0;
  const int cause = errno;
  if (descriptor >= 0) close(descriptor);
  if (!is_synced) throw StoreError(std::strerror(cause));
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

/// A restore is often run as root, for a server that is not.
void give_to_owner_of(const std::string& folder, const std::string& path) {
  struct stat owner{};
  if (geteuid() != 0 || stat(folder.c_str(), &owner) != 0) return;
  // Some file systems have no owners, and there it does not matter.
  std::ignore = chown(path.c_str(), owner.st_uid, owner.st_gid);
}

/// Gives those of the files that exist a second home in a new subfolder, and returns its path.
std::string keep_aside(const std::string& folder, std::vector<fs::path> files,
                       std::string_view label) {
  std::erase_if(files, [](const fs::path& file) { return !fs::exists(file); });
  if (files.empty()) return "";
  std::string aside = fs::path(folder) /
                      fmt::format("{}-{:%Y-%m-%d}-XXXXXX", label, fmt::gmtime(std::time(nullptr)));
  if (mkdtemp(aside.data()) == nullptr) throw StoreError(std::strerror(errno));
  give_to_owner_of(folder, aside);
  for (const fs::path& file : files) {
    const fs::path kept = aside / file.filename();
    std::error_code cannot_link;
    fs::create_hard_link(file, kept, cannot_link);
    if (cannot_link) fs::copy_file(file, kept);
    sync_to_disk(kept);
  }
  sync_to_disk(aside);
  sync_to_disk(folder);
  return aside;
}

}  // namespace

std::string database_path(const std::string& folder) {
  // Absolute, since SQLite would read a name that begins with "file:" as a URI.
  return (fs::absolute(folder) / "tafl.db").string();
}

std::string log_path(const std::string& database) {
  return database + "-wal";
}

bool is_writable(const std::string& folder) {
  return faccessat(AT_FDCWD, folder.c_str(), W_OK, AT_EACCESS) == 0;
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

bool is_locked(const std::string& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool is_held = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  close(descriptor);
  return is_held;
}

PartialFile::PartialFile(const std::string& path)
    : path_(fs::absolute(path)), name_(path_ + ".partial-XXXXXX") {
  const int descriptor = mkstemp(name_.data());
  if (descriptor < 0) throw StoreError(std::strerror(errno));
  close(descriptor);
}

PartialFile::~PartialFile() {
  unlink(name_.c_str());
}

void PartialFile::finish() {
  sync_to_disk(name_);
  fs::rename(name_, path_);
  sync_to_disk(fs::path(path_).parent_path());
}

std::string replace_database(const std::string& folder, PartialFile& fresh,
                             std::string_view label) {
  const std::string database = database_path(folder);
  const std::string log = log_path(database);
  const std::string journal = database + "-journal";
  std::string aside = keep_aside(folder, {database, log, journal}, label);
  give_to_owner_of(folder, fresh.name());
  // In this order, a crash can leave the new database beside the old log, which a server refuses.
  // The old database without its log would be served, and lack the latest moves.
  fs::remove(journal);
  fresh.finish();
  for (const std::string& stale : {log, database + "-shm"}) fs::remove(stale);
  sync_to_disk(folder);
  return aside;
}

}  // namespace tafl::store
