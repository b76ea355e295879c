#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "lab/match/thinking_limit.hpp"
#include "rules/rule_set.hpp"

namespace tafl {

enum class EngineProtocol : std::uint8_t { Uci, Otep, Bologna };

inline constexpr std::array<std::string_view, 3> kEngineProtocolNames{"uci", "otep", "bologna"};

/// One of a match's two engines.
struct MatchEngine {
  std::string name;
  std::vector<std::string> command;
  EngineProtocol protocol = EngineProtocol::Uci;
  std::vector<std::pair<std::string, std::string>> options;  // For UCI's setoption.
  ThinkingLimit limit;
};

/// All that decides how a numbered pair of games is played.
struct MatchSettings {
  RuleSet rules;  // With a move limit.
  std::array<MatchEngine, 2> contestants;
  std::uint64_t seed = 1;
  int opening_plies = 4;
  /// How late a move may be. Without a value, what suits the engine's limit.
  std::optional<std::int64_t> grace_milliseconds;
  /// The time for anything but a move, such as starting up.
  std::int64_t patience_milliseconds = 20'000;
  /// Hears every message to or from an engine, on any thread.
  std::function<void(std::string_view)> trace;
};

}  // namespace tafl
