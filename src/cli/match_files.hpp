#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/transport/channel.hpp"
#include "lab/match/match_log.hpp"

// The files that a match adds to after each pair. Every failure throws a Failure.

namespace tafl::cli {

/// A log of a million long games fits.
inline constexpr std::size_t kLargestMatchFile = std::size_t{4} << 30;

/// A file that one run at a time adds to. It is created if there is none.
class GrowingFile {
 public:
  explicit GrowingFile(std::string path);

  [[nodiscard]] std::string read() const;
  void append(std::string_view bytes) const;
  void cut_to(std::size_t length) const;

 private:
  [[noreturn]] void fail_to(std::string_view action) const;

  std::string path_;
  Descriptor file_;
};

class MatchFiles {
 public:
  /// Either path may be empty, for no file. Reads what an earlier run of the same match left in the
  /// log, and brings the games up to date with it. It never overwrites anything else.
  MatchFiles(const MatchSettings& settings, const std::string& log_path,
             const std::string& games_path);

  [[nodiscard]] const std::map<std::int64_t, MatchPair>& earlier_pairs() const {
    return log_.pairs;
  }

  void add(const MatchPair& pair) const;

 private:
  void resume_log(const std::string& path);
  void resume_games(const std::string& path);
  [[nodiscard]] std::string games_text(const MatchPair& pair) const;

  MatchLog log_;
  std::optional<GrowingFile> log_file_;
  std::optional<GrowingFile> games_file_;
  bool saves_pgn_;
};

}  // namespace tafl::cli
