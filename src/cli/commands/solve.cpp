#include "study/solve.hpp"

#include <fmt/core.h>

#include "cli/study/game_input.hpp"
#include "search/prover.hpp"
#include "study/json.hpp"
#include "study/lines.hpp"

namespace tafl::cli::solve_command {
namespace {

constexpr int kDefaultDepth = 7;

int run(const Arguments& arguments) {
  const int depth = arguments.integer("--depth", kDefaultDepth, 1, kDeepestProof);
  const Game game = chosen_position(arguments);
  LongRun run;
  const Proof proof = solve(
      game,
      {.depth = depth,
       .should_stop = [&] { return run.is_cancelled(); },
       .progress = [&](const Proof& so_far) { run.show(so_far.depth, depth, "plies tried"); }});
  if (arguments.has("--json")) {
    run.print(json_text(proof_json(game, proof)));
  } else {
    run.print(english(proof_message(game, proof)));
    if (!proof.line.empty()) run.print(line_text(proof.line));
  }
  return run.finish(kExitDone);
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {"--depth", "PLIES",
       fmt::format("The longest win to look for, counting both sides' moves (default: {})",
                   kDefaultDepth)},
      json_option(),
  };
  return {"solve", "Prove a forced win, or that there is none so short",
          "tafl solve --position /7/1t5/7/3K3/7/5t1/7/ --turn defenders --depth 5",
          options + position_options(), run};
}

}  // namespace tafl::cli::solve_command
