#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "rules/result.hpp"

namespace tafl {

/// How long an engine may think.
struct ThinkingLimit {
  enum class Kind : std::uint8_t { MoveTime, Clock, Nodes, Depth };

  Kind kind = Kind::MoveTime;
  std::int64_t amount = 0;  // Milliseconds a move, milliseconds a game, nodes or plies.
  std::int64_t increment_milliseconds = 0;

  [[nodiscard]] bool is_time() const { return kind == Kind::MoveTime || kind == Kind::Clock; }
  bool operator==(const ThinkingLimit&) const = default;
};

/// Reads "100ms" or "0.5s" (a move), "1s+10ms" (a clock), "nodes=5000" or "depth=6".
Result<ThinkingLimit> parse_thinking_limit(std::string_view text);

std::string thinking_limit_text(const ThinkingLimit& limit);

}  // namespace tafl
