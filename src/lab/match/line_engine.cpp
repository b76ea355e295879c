#include "lab/match/line_engine.hpp"

#include <fmt/core.h>

namespace tafl {

void trace_message(const MatchSettings& settings, const MatchEngine& contestant, char arrow,
                   std::string_view message) {
  if (!settings.trace) return;
  settings.trace(printable(fmt::format("{} {} {}", contestant.name, arrow, message)));
}

LineEngine::LineEngine(const MatchSettings& settings, const MatchEngine& contestant,
                       std::string farewell)
    : settings_(settings),
      contestant_(contestant),
      farewell_(std::move(farewell)),
      process_(contestant.command, ChildProcess::Streams::Connected) {}

LineEngine::~LineEngine() {
  constexpr std::int64_t kFarewellMilliseconds = 200;
  const Deadline deadline = deadline_in(kFarewellMilliseconds);
  try {
    process_.channel().write_line(farewell_, deadline);
    std::ignore = process_.wait_for_exit(deadline);
  } catch (const std::exception&) {
    return;  // It has gone already, or hangs and is killed.
  }
}

void LineEngine::send(std::string_view line) {
  trace_message(settings_, contestant_, '>', line);
  process_.channel().write_line(line, patience());
}

std::string LineEngine::receive(Deadline deadline) {
  std::string line = process_.channel().read_line(deadline);
  trace_message(settings_, contestant_, '<', line);
  return line;
}

}  // namespace tafl
