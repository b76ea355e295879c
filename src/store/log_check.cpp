#include "store/log_check.hpp"

#include <fmt/core.h>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <optional>

#include "store/error.hpp"
#include "store/folder.hpp"
#include "store/reading.hpp"
#include "store/schema.hpp"

// SQLite has no call that tells how much of a log it has ignored. The offsets below are those of
// its file format, sqlite.org/fileformat2.html.

namespace tafl::store {
namespace {

constexpr std::size_t kLogHeaderBytes = 32;
constexpr std::size_t kFrameHeaderBytes = 24;

std::string next_bytes(std::istream& file, std::size_t count) {
  std::string bytes(count, '\0');
  file.read(bytes.data(), static_cast<std::streamsize>(count));
  if (file.bad()) throw StoreError(std::strerror(errno));
  bytes.resize(file.gcount());
  return bytes;
}

std::ifstream opened_bytes(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw StoreError(fmt::format("{}: {}", path, std::strerror(errno)));
  return file;
}

std::uint32_t word_at(std::string_view bytes, std::size_t offset, bool is_big_endian = true) {
  std::uint32_t word = 0;
  for (std::size_t i = 0; i < sizeof word; ++i) {
    word = word << 8 | static_cast<unsigned char>(bytes[offset + (is_big_endian ? i : 3 - i)]);
  }
  return word;
}

/// The checksum that runs through a log's header and all its frames.
class LogChecksum {
 public:
  explicit LogChecksum(bool is_big_endian) : is_big_endian_(is_big_endian) {}

  void add(std::string_view bytes) {
    for (std::size_t offset = 0; offset < bytes.size(); offset += 8) {
      first_ += word_at(bytes, offset, is_big_endian_) + second_;
      second_ += word_at(bytes, offset + 4, is_big_endian_) + first_;
    }
  }
  [[nodiscard]] bool is_at(std::string_view bytes, std::size_t offset) const {
    return word_at(bytes, offset) == first_ && word_at(bytes, offset + 4) == second_;
  }

 private:
  bool is_big_endian_;
  std::uint32_t first_ = 0;
  std::uint32_t second_ = 0;
};

/// A crash can leave the last commit half written. Any commit after that one was acknowledged.
bool hides_commits(const std::string& log) {
  constexpr std::uint32_t kMagic = 0x377f0682;  // Its lowest bit gives the checksum's byte order.
  constexpr std::uint32_t kLargestPage = 65536;
  std::ifstream file = opened_bytes(log);
  const std::string header = next_bytes(file, kLogHeaderBytes);
  const std::uint32_t page_bytes = word_at(header, 8);
  const std::string salt = header.substr(16, 8);
  LogChecksum sum((word_at(header, 0) & 1) != 0);
  sum.add(header.substr(0, 24));
  if ((word_at(header, 0) & ~1U) != kMagic || !sum.is_at(header, 24) || page_bytes > kLargestPage ||
      page_bytes % 8 != 0) {
    return true;
  }
  bool is_readable = true;
  int hidden = 0;
  for (;;) {
    const std::string bytes = next_bytes(file, kFrameHeaderBytes + page_bytes);
    const std::string_view frame = bytes;
    if (frame.size() < kFrameHeaderBytes + page_bytes) return hidden > 1;
    // A frame with another salt is left over from before the log last began again.
    const bool is_current = frame.substr(8, 8) == salt;
    sum.add(frame.substr(0, 8));
    sum.add(frame.substr(kFrameHeaderBytes));
    is_readable = is_readable && is_current && sum.is_at(frame, 16);
    const bool ends_commit = word_at(frame, 4) != 0;
    if (!is_readable && is_current && ends_commit) ++hidden;
  }
}

/// A backup does not say so, and nor does an empty file.
bool says_it_keeps_a_log(const std::string& database) {
  constexpr std::size_t kJournalKindOffset = 18;
  constexpr char kWriteAheadLog = 2;
  if (!std::filesystem::exists(database)) return false;
  std::ifstream file = opened_bytes(database);
  const std::string header = next_bytes(file, kJournalKindOffset + 1);
  return header.size() > kJournalKindOffset && header.back() == kWriteAheadLog;
}

std::optional<Stamp> stamp_if_readable(SQLite::Database database) {
  std::optional<Stamp> stamp;
  survives_damage([&] { stamp = read_stamp(database); });
  return stamp;
}

[[noreturn]] void refuse_log(const std::string& database) {
  const std::string name = std::filesystem::path(database).filename();
  std::error_code error;
  const bool is_gone = std::filesystem::file_size(database, error) == 0 || error;
  throw StoreError(fmt::format(
      "the log {1} holds the latest moves of a database, {2}. Nothing has been changed. Put "
      "that database back as {0}, or run 'tafl restore' with a backup, or move {1} away to do "
      "without those moves",
      name, log_path(name),
      fmt::format(fmt::runtime(is_gone ? "but {} is missing or empty" : "which is not this {}"),
                  name)));
}

}  // namespace

Stamp read_stamp(SQLite::Database& database) {
  constexpr int kFirstStampedVersion = 2;
  if (checked_version(database) < kFirstStampedVersion) return {};
  SQLite::Statement query(database, "SELECT identity, commits, merged FROM play_time");
  if (!query.executeStep()) return {};
  return {query.getColumn(0).getString(), query.getColumn(1).getInt64(),
          query.getColumn(2).getInt64()};
}

LogState check_log(const std::string& database) {
  const std::string log = log_path(database);
  if (!std::filesystem::exists(log) || std::filesystem::file_size(log) <= kLogHeaderBytes) {
    return LogState::None;
  }
  if (!says_it_keeps_a_log(database)) refuse_log(database);
  const std::optional<Stamp> logged = stamp_if_readable(open_to_read(database));
  const std::optional<Stamp> alone = stamp_if_readable(open_without_log(database));
  const bool is_stamped = logged && alone && (logged->commits > 0 || alone->commits > 0);
  if (is_stamped) {
    const bool is_same = alone->identity.empty() || alone->identity == logged->identity;
    if (!is_same || alone->commits < logged->merged || alone->commits > logged->commits) {
      refuse_log(database);
    }
  }
  if (hides_commits(log)) return LogState::Broken;
  return is_stamped ? LogState::Matching : LogState::Unproved;
}

}  // namespace tafl::store
