#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "search/searcher.hpp"

namespace tafl::cli {

/// While one exists, a first Ctrl-C or SIGTERM cancels the run, which drops the work in hand and
/// prints what it has. A second ends the program. Shows progress on standard error.
class LongRun {
 public:
  LongRun();
  LongRun(const LongRun&) = delete;
  LongRun& operator=(const LongRun&) = delete;
  ~LongRun();

  [[nodiscard]] bool is_cancelled() const;

  /// A searcher that stops at once when the run is cancelled.
  [[nodiscard]] Searcher searcher(NetLibrary nets, std::size_t table_megabytes) const;

  /// Rewrites one line of a terminal. Anywhere else, writes a line every few seconds.
  void show(std::string_view progress);
  /// "12 of 200 games".
  void show(std::int64_t done, std::int64_t total, std::string_view things);

  /// Prints a line of results, out of the way of the progress.
  void print(std::string_view line);

  /// The same on standard error, for what is no result.
  void say(std::string_view line);

  /// The exit status. After a cancellation it is a failure, with a note that the results are
  /// partial.
  int finish(int status);

 private:
  void erase();

  bool is_terminal_;
  bool is_showing_ = false;
  std::chrono::steady_clock::time_point shown_ = std::chrono::steady_clock::now();
};

}  // namespace tafl::cli
