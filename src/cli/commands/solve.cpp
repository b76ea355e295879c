#include "study/solve.hpp"

#include <fmt/core.h>

#include "cli/solving/table_cache.hpp"
#include "cli/study/game_input.hpp"
#include "notation/move_text.hpp"
#include "search/prover.hpp"
#include "solver/exact.hpp"
#include "study/json.hpp"
#include "study/lines.hpp"

namespace tafl::cli::solve_command {
namespace {

constexpr int kDefaultDepth = 7;
constexpr double kSecondsWorthSaving = 200;

Option depth_option() {
  return {"--depth", "PLIES",
          fmt::format("The longest win to look for, counting both sides' moves (default: {})",
                      kDefaultDepth)};
}

ExactAnswer exact_answer(const Game& game, const Arguments& arguments, LongRun& run) {
  if (game.is_over()) return answer_of_finished(game);
  value_or_fail(check_rules_for_exact_answer(game.rules()));
  const Material material(game.position());
  TableCache cache(arguments, run);
  TableSet tables(game.shared_rules(), material);
  const std::vector<Material> materials = material.with_remnants();
  if (cost_of(*tables.cells(), materials).core_seconds > kSecondsWorthSaving) {
    if (const std::optional<ExactAnswer> answer = answer_by_search(game)) return *answer;
  }
  cache.fill(tables, materials);

  ExactSolver solver(game, tables);
  if (solver.history_matters()) {
    cache.announce("This game's repetitions need a table of their own",
                   cost_of(solver.cells_for_history(), {&material, 1}));
  }
  return solver.answer(cache.work("This game's table"));
}

int run_exact(const Arguments& arguments) {
  arguments.refuse({depth_option()}, "--exact has no limit");
  const Game game = chosen_position(arguments);
  LongRun run;
  const ExactAnswer answer = exact_answer(game, arguments, run);
  if (arguments.has("--json")) {
    run.print(json_text(exact_json(game, answer)));
    return kExitDone;
  }
  run.print(verdict_text(game, answer));
  if (!answer.line.empty()) run.print(line_text(answer.line));
  for (const auto& [move, verdict] : answer.moves)
    run.print(fmt::format("  {:<8} {}", move_text(move), short_verdict_text(verdict)));
  return kExitDone;
}

int run(const Arguments& arguments) {
  if (arguments.has("--exact")) return run_exact(arguments);
  arguments.refuse(table_options(), "solve without --exact builds no tables");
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
      depth_option(),
      {"--exact", "",
       "Give the result of best play, and of every move, from tables of all positions"},
      json_option(),
  };
  return {"solve", "Find a forced win, or solve a position exactly",
          "tafl solve --position /7/1t5/7/3K3/7/5t1/7/ --turn defenders --depth 5",
          options + table_options() + position_options(), run};
}

}  // namespace tafl::cli::solve_command
