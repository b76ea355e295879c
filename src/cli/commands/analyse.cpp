#include <fmt/core.h>

#include "cli/net_options.hpp"
#include "cli/run_options.hpp"
#include "cli/study/game_input.hpp"
#include "cli/study/reports.hpp"
#include "notation/game_words.hpp"
#include "study/json.hpp"

namespace tafl::cli::analyse_command {
namespace {

constexpr std::uint64_t kDefaultNodes = 3'000'000;
constexpr int kDefaultLines = 3;

int run(const Arguments& arguments) {
  const Game game = chosen_position(arguments);
  if (game.is_over()) throw Failure("there is no move to find. " + outcome_text(game));
  LongRun run;
  const SearchLimits limits{.nodes = arguments.integer("--nodes", kDefaultNodes, 1, kLargestCount),
                            .lines = arguments.integer("--lines", kDefaultLines, 1, kMaxMoves),
                            .should_stop = [&](std::uint64_t) { return run.is_cancelled(); }};
  Searcher searcher(chosen_nets(arguments));
  const SearchReport report = analyse(game, limits, searcher, [&](const SearchReport& so_far) {
    run.show(fmt::format("depth {}, {} nodes", so_far.depth, so_far.nodes));
  });
  run.print(arguments.has("--json") ? json_text(analysis_json(game, report))
                                    : analysis_report(game, report));
  return run.finish(kExitDone);
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {"--nodes", "N", fmt::format("How many nodes to search (default: {})", kDefaultNodes)},
      {"--lines", "N", fmt::format("How many of the best moves (default: {})", kDefaultLines)},
      json_option(),
      net_option(),
  };
  return {"analyse", "Show the win chance and the best lines in a position",
          "tafl analyse --rules brandubh --moves d2-e2", options + position_options(), run};
}

}  // namespace tafl::cli::analyse_command
