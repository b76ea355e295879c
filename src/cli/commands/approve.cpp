#include <fmt/core.h>

#include "cli/files.hpp"
#include "cli/rule_options.hpp"
#include "cli/run_options.hpp"
#include "eval/fingerprint.hpp"
#include "lab/training/duel.hpp"

namespace tafl::cli::approve_command {
namespace {

constexpr int kDefaultPairs = 100;
constexpr int kDefaultNodes = 3000;

int run(const Arguments& arguments) {
  const std::string path = arguments.text("NET");
  const std::string bytes = read_file(path);
  auto weights = read_net(bytes);
  if (!weights) throw Failure(path + ": " + weights.error().message);
  const RuleSet rules = playable_rules(arguments);

  const auto nodes = arguments.integer<std::uint64_t>("--nodes", kDefaultNodes, 1, kLargestCount);
  Duelist challenger{.limits = {.nodes = nodes}};
  value_or_fail(challenger.nets.add(bytes, NetLibrary::Use::WhereverItFits));
  if (!challenger.nets.find(*value_or_fail(Rules::compile(rules)))) {
    throw Failure(fmt::format("{} plays only games of soldiers and a king on a board of {}", path,
                              weights->size));
  }
  // The heuristic gets more nodes, since it searches them faster.
  const Duelist heuristic{.limits = {.nodes = nodes * 3 / 2}};
  const DuelResult result = play_duel(rules, challenger, heuristic,
                                      arguments.integer("--pairs", kDefaultPairs, 2, 1'000'000),
                                      chosen_seed(arguments), chosen_threads(arguments));

  const bool passes = result.low > 0.5;
  const std::uint64_t fingerprint = rules_fingerprint(rules);
  std::erase(weights->approved_rules, fingerprint);
  if (passes) weights->approved_rules.push_back(fingerprint);
  write_file(path, write_net(*weights));
  fmt::print("{}: {}\n", passes ? "Approved" : "Not approved", result.text());
  return passes ? kExitDone : kExitFailure;
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {.name = "NET", .help = "The net file, in which the verdict is stored", .required = true},
      {"--pairs", "N",
       fmt::format("Pairs of games, with the sides swapped (default: {})", kDefaultPairs)},
      {"--nodes", "N",
       fmt::format("The net's nodes a move; the other gets half as many again (default: {})",
                   kDefaultNodes)},
      seed_option(),
      threads_option(),
  };
  return {"approve", "Approve a net for a rule set, if it beats the hand-written evaluation there",
          "tafl approve new.nnue --rules copenhagen", options + rule_options(), run};
}

}  // namespace tafl::cli::approve_command
