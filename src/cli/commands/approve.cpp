#include <fmt/core.h>

#include "cli/net_options.hpp"
#include "cli/rule_options.hpp"
#include "cli/run_options.hpp"
#include "lab/training/duel.hpp"
#include "lab/training/mixture.hpp"

namespace tafl::cli::approve_command {
namespace {

constexpr int kDefaultPairs = 100;
constexpr int kDefaultNodes = 3000;

/// The rules of the flags, or else the mixture.
RuleDraw rules_to_try(const Arguments& arguments, const Net& net) {
  const std::optional<int> size = net.only_size();
  if (!has_rule_options(arguments) && !size) return draw_from_mixture;
  RuleSet rules = playable_rules(arguments);
  if (size && !net.fits(*value_or_fail(Rules::compile(rules)))) {
    throw Failure(fmt::format("{} plays only games of soldiers and a king on a board of {}",
                              arguments.text("NET"), *size));
  }
  return [chosen = std::move(rules)](Random& /*random*/) { return RuleSet(chosen); };
}

int run(const Arguments& arguments) {
  const Net net = read_net_file(arguments.text("NET"));
  const auto nodes = arguments.integer<std::uint64_t>("--nodes", kDefaultNodes, 1, kLargestCount);
  Duelist challenger{.limits = {.nodes = nodes}};
  challenger.nets.add(net);
  // The heuristic gets more nodes, since it searches them faster.
  const bool is_heuristic = arguments.text("--against") == "none";
  const Duelist holder{.nets = chosen_nets(arguments, "--against"),
                       .limits = {.nodes = is_heuristic ? nodes * 3 / 2 : nodes}};
  const DuelResult result = play_duel(rules_to_try(arguments, net), challenger, holder,
                                      arguments.integer("--pairs", kDefaultPairs, 2, 1'000'000),
                                      chosen_seed(arguments), chosen_threads(arguments));
  const bool passes = result.low > 0.5;
  fmt::print("{}: {}\n", passes ? "Approved" : "Not approved", result.text());
  return passes ? kExitDone : kExitFailure;
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {.name = "NET", .help = "The net file", .required = true},
      {"--against", "FILE",
       "The net that it must beat, or 'none' for the hand-written evaluation (default: the "
       "built-in net)"},
      {"--pairs", "N",
       fmt::format("Pairs of games, with the sides swapped (default: {})", kDefaultPairs)},
      {"--nodes", "N", fmt::format("Nodes a move (default: {})", kDefaultNodes)},
      seed_option(),
      threads_option(),
  };
  return {"approve", "Test a new net, under the given rules or a mixture of all",
          "tafl approve new.nnue --pairs 1000 --nodes 1000", options + rule_options(), run};
}

}  // namespace tafl::cli::approve_command
