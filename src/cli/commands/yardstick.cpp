#include "solver/yardstick.hpp"

#include <fmt/core.h>

#include "cli/net_options.hpp"
#include "cli/rule_options.hpp"
#include "cli/run_options.hpp"
#include "cli/solving/table_cache.hpp"
#include "cli/study/game_input.hpp"
#include "solver/exact.hpp"

namespace tafl::cli::yardstick_command {
namespace {

constexpr int kDefaultPositions = 1000;
constexpr int kMostPositions = 1'000'000;
constexpr std::int64_t kDefaultSearch = 1000;
constexpr std::size_t kTrialTableMegabytes = 2;
constexpr std::array<std::string_view, kStakes.size()> kStakeNames{"short-win", "long-win",
                                                                   "endless"};

struct Tally {
  int positions = 0;
  int kept = 0;
  double kept_by_chance = 0;
  Json failures = Json::array();
};

std::string tally_text(Stake stake, const Tally& tally) {
  const std::array labels{fmt::format("Wins of up to {} plies", kLongestShortWin),
                          std::string("Longer wins"), std::string("Endless play")};
  const std::string& label = labels[static_cast<std::size_t>(stake)];
  if (tally.positions == 0) return fmt::format("{:<23} no such position found", label);
  return fmt::format("{:<23} kept in {} of {} ({:.1f}%); a random move keeps {:.0f}%", label,
                     tally.kept, tally.positions, 100.0 * tally.kept / tally.positions,
                     100 * tally.kept_by_chance / tally.positions);
}

int run(const Arguments& arguments) {
  const std::shared_ptr<const Rules> rules =
      value_or_fail(Rules::compile(playable_rules(arguments)));
  value_or_fail(check_rules_for_exact_answer(*rules));
  if (rules->set().move_limit != kNoMoveLimit)
    throw Failure("the yardstick knows no move limit: give --move-limit 0");
  const int positions = arguments.integer("--positions", kDefaultPositions, 1, kMostPositions);
  const std::uint64_t nodes = arguments.integer("--nodes", kDefaultSearch, 1, kLargestCount);
  const std::uint64_t seed = chosen_seed(arguments);
  const NetLibrary nets = chosen_nets(arguments);
  LongRun run;
  const Material most{Position(*rules)};
  const std::vector<Material> materials = most.with_remnants();
  TableSet tables(rules, most);
  TableCache(arguments, run).fill(tables, materials);

  for (const Stake stake : kStakes) {
    const auto make_worker = [&] {
      return [&, searcher = run.searcher(nets, kTrialTableMegabytes)](std::int64_t number) mutable {
        const std::optional<Trial> trial =
            random_trial(tables, materials, stake, Random::for_part(seed, number));
        return std::pair(trial, trial && passes(searcher, rules->set(), *trial, nodes));
      };
    };
    Tally tally;
    run_in_order(0, positions, chosen_threads(arguments), make_worker,
                 [&](std::int64_t, const auto& result) {
                   const auto& [trial, is_kept] = result;
                   if (!trial || run.is_cancelled()) return false;
                   run.show(++tally.positions, positions, "positions");
                   tally.kept += is_kept ? 1 : 0;
                   tally.kept_by_chance +=
                       static_cast<double>(trial->sound_moves.size()) / trial->move_count;
                   if (!is_kept)
                     tally.failures.push_back(
                         {{"position", position_text(trial->setup)}, {"turn", trial->setup.turn}});
                   return true;
                 });
    if (run.is_cancelled() && tally.positions == 0) break;
    const Json json{{"stake", kStakeNames[static_cast<std::size_t>(stake)]},
                    {"positions", tally.positions},
                    {"kept", tally.kept},
                    {"kept_by_chance", tally.kept_by_chance},
                    {"failures", tally.failures}};
    run.print(arguments.has("--json") ? json_text(json) : tally_text(stake, tally));
  }
  return run.finish(kExitDone);
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {"--positions", "N",
       fmt::format("How many of each kind to try (default: {})", kDefaultPositions)},
      {"--nodes", "N", fmt::format("The engine's nodes a move (default: {})", kDefaultSearch)},
      net_option(),
      seed_option(),
      json_option()};
  return {"yardstick", "Measure how often the engine keeps the exact result",
          "tafl yardstick --position /1t1t1/tT3/2K2/t4/5/ --nodes 1000",
          options + table_options() + rule_options(), run};
}

}  // namespace tafl::cli::yardstick_command
