#include "store/reading.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "store/folder.hpp"

namespace tafl::store {
namespace {

constexpr int kReadersPatienceMs = 5000;

SQLite::Database for_looking(SQLite::Database database) {
  // The first lets SQLite open a file that has been cut short. The second makes it notice damage
  // when it first reads a page.
  database.exec("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON");
  return database;
}

}  // namespace

SQLite::Database open_to_read(const std::string& path) {
  // Even to read, SQLite makes files beside the database, unless told that nobody is writing it.
  const bool can_make_files = is_writable(std::filesystem::path(path).parent_path());
  if (!can_make_files && !std::filesystem::exists(log_path(path))) return open_without_log(path);
  return for_looking({path, SQLite::OPEN_READONLY, kReadersPatienceMs});
}

SQLite::Database open_without_log(const std::string& path) {
  std::string uri = "file:";
  for (const char c : path) uri += fmt::format("%{:02x}", static_cast<unsigned char>(c));
  return for_looking({uri + "?immutable=1", SQLite::OPEN_READONLY | SQLite::OPEN_URI});
}

bool is_sound(SQLite::Database& database) {
  // It looks each row up in each index, so room for the indexes saves much reading. In KiB.
  std::string verdict;
  survives_damage([&] {
    database.exec("PRAGMA cache_size = -131072");
    verdict = database.execAndGet("PRAGMA integrity_check(1)").getString();
  });
  return verdict == "ok";
}

}  // namespace tafl::store
