#include "wasm/study_methods.hpp"

#include <chrono>

#include "notation/move_text.hpp"
#include "notation/records/writer.hpp"
#include "notation/rules_string.hpp"
#include "search/prover.hpp"
#include "study/balance/balance_run.hpp"
#include "study/json.hpp"
#include "study/lines.hpp"
#include "study/puzzles/attempt.hpp"
#include "study/puzzles/miner.hpp"
#include "wasm/records.hpp"

namespace tafl::wasm {
namespace {

constexpr std::size_t kAnalysisTableMegabytes = 16;
constexpr int kAnalysisLines = 3;
constexpr std::uint64_t kAnalysisNodes = 10'000'000;
constexpr int kFirstReportedDepth = 3;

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

std::int64_t count_param(const Params& params, std::string_view key, std::int64_t usual) {
  const auto given = params.integer(key);
  return given ? std::max(*given, 0) : usual;
}

Result<Json> analyse_method(const Request& request) {
  return with_searcher(request, kAnalysisTableMegabytes, [&](const Game& game, Searcher& searcher) {
    const auto report = [&](const SearchReport& so_far) {
      if (so_far.depth >= kFirstReportedDepth) request.report(parsed(analysis_json(game, so_far)));
    };
    const SearchLimits limits{.nodes = kAnalysisNodes, .lines = kAnalysisLines};
    return parsed(analysis_json(game, analyse(game, limits, searcher, report)));
  });
}

Result<Json> solve_method(const Request& request) {
  return request.params.game().map([&](const Game& game) {
    ReportPace pace;
    const SolveLimits limits{
        .depth = std::clamp(request.params.integer("depth").value_or(1), 1, kDeepestProof),
        .should_stop =
            [&] {
              pace.is_due();
              return false;
            },
        .progress = [&](const Proof& so_far) { request.report(parsed(proof_json(game, so_far))); }};
    return parsed(proof_json(game, solve(game, limits)));
  });
}

Result<Json> review_method(const Request& request) {
  const std::uint64_t nodes =
      std::max<std::int64_t>(count_param(request.params, "nodes", kReviewNodes), 1);
  return with_searcher(request, kReviewTableMegabytes, [&](const Game& game, Searcher& searcher) {
    return Review::begin(game).map([&](Review review) {
      for (int number = 0; number < review.position_count(); ++number) {
        review.add(review.examine(number, nodes, searcher));
        request.report(parsed(review_json(review)));
      }
      Json json = parsed(review_json(review));
      json["annotated"] = otg_text(annotated(record_from(request.params, game), review));
      return json;
    });
  });
}

Result<Json> attempt_method(const Request& request) {
  return with_searcher(request, 1, [&](const Game& game, Searcher& searcher) -> Result<Json> {
    const Result<Game> tried = after_written_line(game, request.params.text("move"));
    if (!tried) return tl::unexpected(tried.error());
    if (tried->ply() != game.ply() + 1) return fail("an attempt is one move");
    std::vector<Move> solution;
    for (const std::string& text : request.params.texts("solution")) {
      if (const Result<Move> move = parse_move(text)) solution.push_back(*move);
    }
    const Attempt attempt = judge_attempt(game, solution, tried->moves().back().move, searcher);
    constexpr std::array kVerdicts{"right", "slower", "wrong"};
    Json json{{"verdict", kVerdicts[static_cast<std::size_t>(attempt.verdict)]},
              {"line", Json::array()}};
    for (const Move move : attempt.line) json["line"].push_back(move_text(move));
    return json;
  });
}

/// Mines the given `games` or, with `play`, so many new games under the rules of each.
Result<Json> mine_method(const Request& request) {
  if (!request.thinker.has_net()) return net_wanted();
  std::vector<Game> games;
  for (const Params params : request.params.list("games")) {
    Result<Game> game = params.game();
    if (!game) return tl::unexpected(game.error());
    games.push_back(std::move(*game));
  }
  const std::int64_t played = count_param(request.params, "play", 0);
  const std::int64_t total = std::ssize(games) * std::max<std::int64_t>(played, 1);
  const std::uint64_t seed = count_param(request.params, "seed", 1);
  PuzzleMiner miner(request.thinker.nets(), {});
  PuzzleSieve sieve;
  for (std::int64_t number = 0; number < total; ++number) {
    const Game& game = games[number % std::ssize(games)];
    Json found = Json::array();
    for (const Puzzle& puzzle :
         played > 0 ? miner.mine_ending(miner.play_game(game.rule_set(), seed, number))
                    : miner.mine(game)) {
      if (sieve.admit(puzzle)) found.push_back(parsed(puzzle_json(puzzle)));
    }
    request.report({{"done", number + 1}, {"total", total}, {"found", std::move(found)}});
  }
  return Json::object();
}

Result<BalancePlan> balance_plan(const Params& params) {
  BalancePlan plan{.games = {0, count_param(params, "games", 0)}};
  plan.seed = count_param(params, "seed", 1);
  for (const Params strength : params.list("strengths"))
    plan.strengths.push_back(count_param(strength, "nodes", 0));
  for (const Params named : params.list("ruleSets")) {
    Result<RuleSet> rules = parse_rules_string(named.text("rules"));
    if (!rules) return tl::unexpected(rules.error());
    plan.rule_sets.push_back({named.text("label"), std::move(*rules)});
  }
  if (plan.rule_sets.empty()) return plan;
  plan.finalists = static_cast<int>(count_param(params, "fairest", 0));
  if (params.flag("variations")) plan.rule_sets = with_each_variation(plan.rule_sets.front());
  if (plan.finalists > 0) plan.rule_sets = variation_combinations(plan.rule_sets.front());
  return plan;
}

Json balance_progress(const BalanceRun& run) {
  Json json{{"done", run.games_played()},
            {"total", run.games_in_all()},
            {"inHeats", run.is_in_heats()},
            {"rows", Json::array()}};
  for (const BalanceRow& row : run.results()) json["rows"].push_back(parsed(balance_json(row)));
  return json;
}

Result<Json> balance_method(const Request& request) {
  Result<BalancePlan> plan = balance_plan(request.params);
  if (!plan) return tl::unexpected(plan.error());
  if (!request.thinker.has_net()) return net_wanted();
  plan->nets = request.thinker.nets();
  return BalanceRun::begin(std::move(*plan)).map([&](BalanceRun run) {
    Searcher searcher(request.thinker.nets(), kBalanceTableMegabytes);
    ReportPace pace;
    for (; !run.is_done(); run.finish_round()) {
      for (std::int64_t job = 0; job < run.job_count(); ++job) {
        run.record(job, run.play(job, searcher));
        if (pace.is_due()) request.report(balance_progress(run));
      }
    }
    return balance_progress(run);
  });
}

constexpr auto kStudyMethods = std::to_array<std::pair<std::string_view, Method>>({
    {"analyse", analyse_method},
    {"solve", solve_method},
    {"review", review_method},
    {"readPuzzles", read_puzzles_method},
    {"attempt", attempt_method},
    {"mine", mine_method},
    {"shelve", shelve_method},
    {"openings", openings_method},
    {"balance", balance_method},
});

}  // namespace

Method study_method(std::string_view name) {
  for (const auto& [known, method] : kStudyMethods) {
    if (known == name) return method;
  }
  return nullptr;
}

}  // namespace tafl::wasm
