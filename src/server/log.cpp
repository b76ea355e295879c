#include "server/log.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <ctime>
#include <nlohmann/json.hpp>

#include "notation/json/json.hpp"

namespace tafl::server {
namespace {

/// So that a flood of bad requests cannot fill the disk.
constexpr int kMostLinesPerSecond = 100;

std::string timestamp(std::time_t time) {
  std::tm parts{};
  gmtime_r(&time, &parts);
  std::array<char, sizeof "2000-01-01T00:00:00Z"> text{};
  std::strftime(text.data(), text.size(), "%FT%TZ", &parts);
  return text.data();
}

}  // namespace

bool Log::to_standard_error(const std::string& line) {
  pollfd output{STDERR_FILENO, POLLOUT, 0};
  return poll(&output, 1, 0) == 1 && ::write(STDERR_FILENO, line.data(), line.size()) > 0;
}

void Log::write(std::string_view level, std::string_view event, Fields fields) {
  const std::time_t now = std::time(nullptr);
  if (std::exchange(second_, now) != now) lines_this_second_ = 0;
  if (++lines_this_second_ > kMostLinesPerSecond) {
    ++dropped_;
    return;
  }
  Json line{{"time", timestamp(now)}, {"level", level}, {"event", event}};
  for (const auto& [name, value] : fields) line[std::string(name)] = value;
  if (dropped_ > 0) line["lines_dropped"] = dropped_;
  dropped_ = sink_(json_text(line) + '\n') ? 0 : dropped_ + 1;
}

}  // namespace tafl::server
