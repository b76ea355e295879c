#include "search/bench.hpp"
#include "study/json.hpp"
#include "study/reasons/hints.hpp"
#include "wasm/methods.hpp"
#include "words/catalogue.hpp"

namespace tafl::wasm {
namespace {

/// Covers the way from the worker to the page, and the saving of the move.
constexpr std::int64_t kMoveOverheadMilliseconds = 150;

Json decision_json(const Decision& decision) {
  return {{"move", decision.move}, {"offersDraw", decision.offers_draw}};
}

std::optional<ClockState> own_clock_in(const Fields& params) {
  if (!params.has("clock")) return std::nullopt;
  const Fields clock = params.object("clock", {"leftMs", "incrementMs"});
  return ClockState{.remaining_milliseconds = clock.get<int>("leftMs"),
                    .increment_milliseconds = clock.get<int>("incrementMs"),
                    .overhead_milliseconds = kMoveOverheadMilliseconds};
}

/// Puts a question about a game that is going on to the computer player.
template <typename Question>
Result<Json> consult(const Request& request, bool uses_net, Question question) {
  const auto game = game_in(request.params);
  if (!game) return tl::unexpected(game.error());
  if (game->is_over()) return fail(words::refusal::game_over());
  if (uses_net && !request.thinker.has_net()) return net_wanted();
  return question(request.thinker.player(), *game);
}

Result<Json> net_method(const Request& request) {
  return request.thinker.take_net(request.bytes).map([] { return Json::object(); });
}

Result<Json> think_method(const Request& request) {
  const double level = request.params.number("level", 0, kStrongestLevel);
  const auto seed = request.params.get<std::uint64_t>("seed");
  const std::optional<ClockState> clock = own_clock_in(request.params);
  const bool uses_net = level_limits(static_cast<int>(std::ceil(level)), seed).handicap.uses_net;
  return consult(request, uses_net, [&](ComputerPlayer& player, const Game& game) {
    return decision_json(player.decide_at(game, level, seed, {.clock = clock}));
  });
}

/// With a `move`, it gives the reason for that one.
Result<Json> hint_method(const Request& request) {
  const std::optional<Move> given = request.params.find<Move>("move");
  return consult(request, !given, [&](ComputerPlayer& player, const Game& game) {
    const Decision advice = given ? Decision{*given, kDrawScore} : player.hint(game);
    const std::optional<Explanation> reason = explain_hint(game, advice);
    return Json{
        {"move", advice.move}, {"reason", reason ? reason->words : Message{}}, {"shownBy", reason}};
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
      run_bench(request.thinker.nets(), request.params.find<int>("depth").value_or(kBenchDepth));
  return Json{{"nodes", result.nodes}, {"milliseconds", result.milliseconds}};
}

}  // namespace

Methods search_methods() {
  return {{"net", net_method, {}},
          {"think", think_method, {"rules", "moves", "level", "seed", "clock"}},
          {"hint", hint_method, {"rules", "moves", "move"}},
          {"draw", draw_method, {"rules", "moves"}},
          {"bench", bench_method, {"depth"}}};
}

}  // namespace tafl::wasm
