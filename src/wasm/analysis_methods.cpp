#include "search/prover.hpp"
#include "study/json.hpp"
#include "wasm/long_work.hpp"

namespace tafl::wasm {
namespace {

constexpr std::size_t kAnalysisTableMegabytes = 16;
constexpr int kAnalysisLines = 3;
constexpr std::uint64_t kAnalysisNodes = 10'000'000;
constexpr int kFirstReportedDepth = 3;

Result<Json> analyse_method(const Request& request) {
  return with_searcher(request, kAnalysisTableMegabytes, [&](const Game& game, Searcher& searcher) {
    const auto report = [&](const SearchReport& so_far) {
      if (so_far.depth >= kFirstReportedDepth) request.report(analysis_json(game, so_far));
    };
    const SearchLimits limits{.nodes = kAnalysisNodes, .lines = kAnalysisLines};
    return analysis_json(game, analyse(game, limits, searcher, report));
  });
}

Result<Json> solve_method(const Request& request) {
  const int depth = request.params.integer("depth", 1, kDeepestProof);
  return game_in(request.params).map([&](const Game& game) {
    ReportPace pace;
    const auto stay_alive = [&] {
      pace.is_due();
      return false;
    };
    const auto report = [&](const Proof& so_far) { request.report(proof_json(game, so_far)); };
    return proof_json(game,
                      solve(game, {.depth = depth, .should_stop = stay_alive, .progress = report}));
  });
}

Result<Json> review_method(const Request& request) {
  const std::uint64_t nodes =
      request.params.has("nodes") ? request.params.integer("nodes", 1) : kReviewNodes;
  return with_searcher(request, kReviewTableMegabytes, [&](const Game& game, Searcher& searcher) {
    return Review::begin(game).map([&](Review review) {
      for (int number = 0; number < review.position_count(); ++number) {
        review.add(review.examine(number, nodes, searcher));
        request.report(review);
      }
      return Json(review);
    });
  });
}

Result<Json> review_move_method(const Request& request) {
  return with_searcher(request, kReviewTableMegabytes, [&](const Game& game, Searcher& searcher) {
    return Review::begin(game).map(
        [&](const Review& review) { return Json(review.last_move(kReviewNodes, searcher)); });
  });
}

}  // namespace

Methods analysis_methods() {
  return {{"analyse", analyse_method, {"rules", "moves"}},
          {"solve", solve_method, {"rules", "moves", "depth"}},
          {"review", review_method, {"rules", "moves", "ending", "nodes"}},
          {"reviewMove", review_move_method, {"rules", "moves"}}};
}

}  // namespace tafl::wasm
