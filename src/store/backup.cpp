#include "store/backup.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "store/folder.hpp"
#include "store/log_check.hpp"
#include "store/reading.hpp"

namespace tafl::store {
namespace {

/// A running server has checked its own log, and is changing it.
bool has_broken_log(const std::string& database) {
  return !is_locked(std::filesystem::path(database).parent_path()) &&
         check_log(database) == LogState::Broken;
}

CopyReport copy_file(const std::string& database, const PartialFile& target) {
  SQLite::Database source = open_to_read(database);
  return copy_readable(source, target.name());
}

}  // namespace

BackupReport back_up(const std::string& folder, const std::string& file) {
  const std::string source = database_path(folder);
  std::error_code ignored;
  if (!std::filesystem::exists(source, ignored) &&
      !std::filesystem::exists(log_path(source), ignored)) {
    throw StoreError(
        fmt::format("there is no database in {}: name its folder with --data", folder));
  }
  if (std::filesystem::exists(file, ignored)) {
    throw StoreError(fmt::format("{} exists already: name a new file for the backup", file));
  }
  try {
    BackupReport report{.has_broken_log = has_broken_log(source)};
    PartialFile copy(file);
    report.copy = copy_file(source, copy);
    copy.finish();
    return report;
  } catch (const std::runtime_error& error) {
    throw StoreError(fmt::format("cannot back up {} to {}: {}", source, file, error.what()));
  }
}

BackupReport restore(const std::string& folder, const std::string& file, DamagedBackup damaged) {
  try {
    if (!std::filesystem::is_regular_file(file)) throw StoreError("there is no such file");
    const std::string source = std::filesystem::canonical(file);
    BackupReport report{.has_broken_log = has_broken_log(source)};
    if (is_locked(folder)) throw StoreError("a tafl server is using that folder: stop it first");
    const FolderLock lock(folder);
    PartialFile copy(database_path(folder));
    report.copy = copy_file(source, copy);
    if (damaged == DamagedBackup::Refuse && (!report.copy.is_whole() || report.has_broken_log)) {
      throw StoreError(fmt::format(
          "it is damaged. Choose another backup, or add --force to restore what can be read of "
          "this one ({} of its games)",
          report.copy.games));
    }
    report.replaced = replace_database(folder, copy, "replaced");
    return report;
  } catch (const std::runtime_error& error) {
    throw StoreError(fmt::format("cannot restore {} to {}: {}", file, folder, error.what()));
  }
}

}  // namespace tafl::store
