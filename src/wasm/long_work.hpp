#pragma once

#include <chrono>

#include "wasm/methods.hpp"

// What the methods that study have in common.

namespace tafl::wasm {

/// Spaces reports out. Reading the clock also tells the page that the worker is alive.
class ReportPace {
 public:
  bool is_due() {
    constexpr auto kPause = std::chrono::milliseconds(250);
    const auto now = std::chrono::steady_clock::now();
    if (now < next_) return false;
    next_ = now + kPause;
    return true;
  }

 private:
  std::chrono::steady_clock::time_point next_;
};

/// Answers with `work(game, searcher)` for the request's game, once the net is there.
template <typename Work>
Result<Json> with_searcher(const Request& request, std::size_t table_megabytes, Work work) {
  const Result<Game> game = game_in(request.params);
  if (!game) return tl::unexpected(game.error());
  if (!request.thinker.has_net()) return net_wanted();
  Searcher searcher(request.thinker.nets(), table_megabytes);
  return work(*game, searcher);
}

}  // namespace tafl::wasm
