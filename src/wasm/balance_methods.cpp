#include "notation/rules_string.hpp"
#include "study/balance/balance_run.hpp"
#include "study/stored_lines.hpp"
#include "wasm/long_work.hpp"

namespace tafl::wasm {
namespace {

Result<BalancePlan> balance_plan(const Fields& params) {
  BalancePlan plan{.games = {0, params.get<int>("games")}};
  plan.seed = params.get<std::uint64_t>("seed");
  for (const Fields& levels : params.objects("levels", {"attackers", "defenders"}))
    plan.strengths.push_back(levels_in(levels));
  for (const auto nodes : params.get<std::vector<std::uint64_t>>("strengths"))
    plan.strengths.push_back({nodes});
  for (const Fields& named : params.objects("ruleSets", {"label", "rules"})) {
    Result<RuleSet> rules = parse_rules_string(named.get<std::string>("rules"));
    if (!rules) return tl::unexpected(rules.error());
    plan.rule_sets.push_back({named.get<std::string>("label"), std::move(*rules)});
  }
  if (plan.rule_sets.empty()) return plan;
  plan.finalists = params.get_if_any<int>("fairest");
  if (params.get_if_any<bool>("variations"))
    plan.rule_sets = with_each_variation(plan.rule_sets.front());
  if (plan.finalists > 0) plan.rule_sets = variation_combinations(plan.rule_sets.front());
  return params.checked(std::move(plan));
}

Json balance_progress(const BalanceRun& run) {
  return {{"done", run.games_played()},
          {"total", run.games_in_all()},
          {"inHeats", run.is_in_heats()},
          {"rows", run.results()}};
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

}  // namespace

Methods balance_methods() {
  return {{"balance",
           balance_method,
           {"ruleSets", "strengths", "levels", "games", "seed", "variations", "fairest"}}};
}

}  // namespace tafl::wasm
