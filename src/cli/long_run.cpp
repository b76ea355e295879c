#include "cli/long_run.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

#include "cli/command.hpp"

namespace tafl::cli {
namespace {

constexpr auto kTerminalPause = std::chrono::milliseconds(100);
constexpr auto kLogPause = std::chrono::milliseconds(5000);
constexpr std::array kCancelSignals{SIGINT, SIGTERM};

std::atomic<bool> cancel_requested = false;

void request_cancel(int signal) {
  cancel_requested = true;
  std::signal(signal, SIG_DFL);
}

}  // namespace

LongRun::LongRun() : is_terminal_(isatty(STDERR_FILENO) != 0) {
  for (const int signal : kCancelSignals) std::signal(signal, request_cancel);
}

LongRun::~LongRun() {
  erase();
  for (const int signal : kCancelSignals) std::signal(signal, SIG_DFL);
}

bool LongRun::is_cancelled() const {
  return cancel_requested;
}

Searcher LongRun::searcher(NetLibrary nets, std::size_t table_megabytes) const {
  Searcher searcher(std::move(nets), table_megabytes);
  searcher.stop_when([this] { return is_cancelled(); });
  return searcher;
}

void LongRun::erase() {
  if (is_showing_) std::fputs("\r\x1b[K", stderr);
  is_showing_ = false;
}

void LongRun::show(std::string_view progress) {
  const auto now = std::chrono::steady_clock::now();
  if (now - shown_ < (is_terminal_ ? kTerminalPause : kLogPause)) return;
  shown_ = now;
  erase();
  fmt::print(stderr, "{}{}", progress, is_terminal_ ? "" : "\n");
  is_showing_ = is_terminal_;
}

void LongRun::show(std::int64_t done, std::int64_t total, std::string_view things) {
  show(fmt::format("{} of {} {}", done, total, things));
}

void LongRun::print(std::string_view line) {
  erase();
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

void LongRun::say(std::string_view line) {
  erase();
  fmt::print(stderr, "{}\n", line);
}

int LongRun::finish(int status) {
  erase();
  if (!is_cancelled()) return status;
  std::fflush(stdout);
  fmt::print(stderr, "tafl: cancelled: the results are those reached so far\n");
  return kExitFailure;
}

}  // namespace tafl::cli
