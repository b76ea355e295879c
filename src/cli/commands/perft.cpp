#include "rules/perft.hpp"

#include <fmt/core.h>

#include <ctime>

#include "cli/rule_options.hpp"

namespace tafl::cli::perft_command {
namespace {

constexpr int kDeepest = 64;

int run(const Arguments& arguments) {
  const Game game = value_or_fail(Game::start(chosen_rules(arguments)));
  const int depth = arguments.integer("--depth", 1, 0, kDeepest);
  const bool full = arguments.has("--full");

  const std::clock_t started = std::clock();
  const PerftCount count = perft(game, depth, full ? PerftLeaves::Played : PerftLeaves::Counted);
  const double seconds = static_cast<double>(std::clock() - started + 1) / CLOCKS_PER_SEC;

  fmt::print(stderr, "{:.3f} s of processor time, {:.1f} M leaves/s{}\n", seconds,
             static_cast<double>(count.leaves) / seconds / 1e6,
             full ? fmt::format(", {} of them end the game", count.endings) : "");
  fmt::print("{}\n", count.leaves);
  return kExitDone;
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {.name = "--depth", .value = "N", .help = "The length of the sequences", .required = true},
      {"--full", "", "Play every last move too, with its captures and the test for the game's end"},
  };
  return {"perft", "Count the sequences of legal moves, to check the rules or time them",
          "tafl perft --depth 4 --full", options + rule_options(), run};
}

}  // namespace tafl::cli::perft_command
