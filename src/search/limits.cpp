#include "search/limits.hpp"

#include <algorithm>

namespace tafl {

SearchLimits within_clock(SearchLimits limits, const ClockState& clock) {
  constexpr int kExpectedMovesLeft = 30;
  const int moves =
      clock.moves_to_go > 0 ? std::min(clock.moves_to_go, kExpectedMovesLeft) : kExpectedMovesLeft;
  const std::int64_t usable =
      std::max<std::int64_t>(0, clock.remaining_milliseconds - 2 * clock.overhead_milliseconds);
  const std::int64_t share = usable / moves + clock.increment_milliseconds * 3 / 4;
  const auto tighten = [](std::int64_t& limit, std::int64_t allowed) {
    allowed = std::max<std::int64_t>(1, allowed);
    limit = limit == 0 ? allowed : std::min(limit, allowed);
  };
  // The next depth takes about as long as all before it, so half a share is the time to stop.
  tighten(limits.milliseconds, std::min(3 * share, usable / 2));
  tighten(limits.soft_milliseconds, std::min(share * 6 / 10, limits.milliseconds));
  return limits;
}

}  // namespace tafl
