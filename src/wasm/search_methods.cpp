#include <fmt/core.h>

#include "search/bench.hpp"
#include "wasm/methods.hpp"
#include "wasm/thinker.hpp"
#include "wasm/values.hpp"

namespace tafl::wasm {
namespace {

/// Covers the way from the worker to the page, and the saving of the move.
constexpr std::int64_t kMoveOverheadMilliseconds = 150;

Json decision_json(const Decision& decision) {
  Json json = move_json(decision.move);
  json["offersDraw"] = decision.offers_draw;
  return json;
}

std::optional<ClockState> clock_of(const Params& clock) {
  const auto left = clock.integer("leftMs");
  if (!left) return std::nullopt;
  return ClockState{.remaining_milliseconds = *left,
                    .increment_milliseconds = clock.integer("incrementMs").value_or(0),
                    .overhead_milliseconds = kMoveOverheadMilliseconds};
}

/// Puts a question about a game that is going on to the computer player.
template <typename Question>
Result<Json> consult(const Request& request, bool uses_net, Question question) {
  const auto game = request.params.game();
  if (!game) return tl::unexpected(game.error());
  if (game->is_over()) return fail("the game is over");
  if (uses_net && !request.thinker.has_net()) return net_wanted();
  return question(request.thinker.player(), *game);
}

}  // namespace

Json net_wanted() {
  return {{"netWanted", true}};
}

Result<Json> net_method(const Request& request) {
  return request.thinker.take_net(request.bytes).map([] { return Json::object(); });
}

Result<Json> think_method(const Request& request) {
  const Params& params = request.params;
  const int level = params.integer("level").value_or(kDefaultLevel);
  if (level < kWeakestLevel || level > kStrongestLevel) {
    return fail(fmt::format("the level must be from {} to {}", kWeakestLevel, kStrongestLevel));
  }
  const auto seed = static_cast<std::uint64_t>(params.integer("seed").value_or(0));
  const bool uses_net = level_limits(level, seed).handicap.uses_net;
  return consult(request, uses_net, [&](ComputerPlayer& player, const Game& game) {
    return decision_json(player.decide(game, level, seed, {.clock = clock_of(params.at("clock"))}));
  });
}

Result<Json> hint_method(const Request& request) {
  return consult(request, true, [](ComputerPlayer& player, const Game& game) {
    return decision_json(player.hint(game));
  });
}

Result<Json> draw_method(const Request& request) {
  return consult(request, true, [](ComputerPlayer& player, const Game& game) {
    return Json{{"accepted", player.accepts_draw(game, opponent(game.turn()))}};
  });
}

Result<Json> bench_method(const Request& request) {
  if (!request.thinker.has_net()) return net_wanted();
  const BenchResult result =
      run_bench(request.thinker.nets(), request.params.integer("depth").value_or(kBenchDepth));
  return Json{{"nodes", result.nodes}, {"milliseconds", result.milliseconds}};
}

}  // namespace tafl::wasm
