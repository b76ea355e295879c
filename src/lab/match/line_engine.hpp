#pragma once

#include <string>

#include "lab/match/child_process.hpp"
#include "lab/match/settings.hpp"

namespace tafl {

/// Passes a message to the match's trace, if it has one. `arrow` is '>' to the engine, '<' from it.
void trace_message(const MatchSettings& settings, const MatchEngine& contestant, char arrow,
                   std::string_view message);

/// A running engine that talks in lines on its standard streams.
class LineEngine {
 public:
  /// `farewell` is the command that asks it to end, which it gets a moment to obey.
  LineEngine(const MatchSettings& settings, const MatchEngine& contestant, std::string farewell);
  LineEngine(const LineEngine&) = delete;
  LineEngine& operator=(const LineEngine&) = delete;
  ~LineEngine();

  /// The deadline for anything but a move.
  [[nodiscard]] Deadline patience() const { return deadline_in(settings_.patience_milliseconds); }

  void send(std::string_view line);
  std::string receive(Deadline deadline);

 private:
  const MatchSettings& settings_;
  const MatchEngine& contestant_;
  std::string farewell_;
  ChildProcess process_;
};

}  // namespace tafl
