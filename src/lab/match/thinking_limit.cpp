#include "lab/match/thinking_limit.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <optional>

#include "engine/protocols/session.hpp"

namespace tafl {
namespace {

/// A number and then `unit`, times `scale`, if that is a whole amount within reason.
std::optional<std::int64_t> scaled_amount(std::string_view text, std::string_view unit, int scale) {
  constexpr double kRoundingError = 1e-3;
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  value *= scale;
  const bool is_sound = error == std::errc{} && text.substr(end - text.data()) == unit &&
                        value >= 0 && value <= static_cast<double>(kLongestMilliseconds) &&
                        std::abs(value - std::round(value)) < kRoundingError;
  return is_sound ? std::optional(std::llround(value)) : std::nullopt;
}

std::optional<std::int64_t> duration_milliseconds(std::string_view text) {
  if (text == "0") return 0;
  return text.ends_with("ms") ? scaled_amount(text, "ms", 1) : scaled_amount(text, "s", 1000);
}

}  // namespace

Result<ThinkingLimit> parse_thinking_limit(std::string_view text) {
  using Kind = ThinkingLimit::Kind;
  const std::size_t mark = text.find_first_of("=+");
  const std::string_view before = text.substr(0, mark);
  const std::string_view after = text.substr(mark + 1);
  Kind kind = Kind::MoveTime;
  std::optional<std::int64_t> amount;
  std::optional<std::int64_t> increment = 0;
  if (mark == text.npos) {
    amount = duration_milliseconds(text);
  } else if (text[mark] == '+') {
    kind = Kind::Clock;
    amount = duration_milliseconds(before);
    increment = duration_milliseconds(after);
  } else if (before == "nodes" || before == "depth") {
    kind = before == "nodes" ? Kind::Nodes : Kind::Depth;
    amount = scaled_amount(after, "", 1);
  }
  if (amount > 0 && increment) return ThinkingLimit{kind, *amount, *increment};
  return fail(fmt::format(
      "'{}' is not a limit: write 100ms (a move), 1s+10ms (a clock), nodes=5000 or depth=6",
      excerpt(text)));
}

std::string thinking_limit_text(const ThinkingLimit& limit) {
  switch (limit.kind) {
    case ThinkingLimit::Kind::MoveTime: return fmt::format("{}ms", limit.amount);
    case ThinkingLimit::Kind::Clock:
      return fmt::format("{}ms+{}ms", limit.amount, limit.increment_milliseconds);
    case ThinkingLimit::Kind::Nodes: return fmt::format("nodes={}", limit.amount);
    case ThinkingLimit::Kind::Depth: break;
  }
  return fmt::format("depth={}", limit.amount);
}

}  // namespace tafl
