#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/training_files.hpp"
#include "lab/training/term_fit.hpp"

namespace tafl::cli::tune_command {
namespace {

constexpr std::array<std::string_view, kGameKindCount> kKindNames{
    "Corner escape, strong king", "Corner escape, weak king", "Edge escape, strong king",
    "Edge escape, weak king"};

int run(const Arguments& arguments) {
  std::array<TermFit, kGameKindCount> fits;
  for (const std::string& path : arguments.list("GAMES")) {
    read_training_file(path, [&](const TrainingGame& game) {
      return fits[static_cast<std::size_t>(game_kind(game.rules))].add(game);
    });
  }
  for (int kind = 0; kind < kGameKindCount; ++kind) {
    const TermFit& fit = fits[kind];
    const Terms& before = term_weights(static_cast<GameKind>(kind));
    const Terms after = fit.solve(before);
    if (fit.positions() > 0) {
      fmt::print(stderr, "{}: {} positions, error {:.5f} before and {:.5f} after\n",
                 kKindNames[kind], fit.positions(), fit.error(before), fit.error(after));
    }
    fmt::print("// {}\n{{{}}},\n", kKindNames[kind], fmt::join(after, ", "));
  }
  return kExitDone;
}

}  // namespace

Command command() {
  return {
      "tune",
      "Fit the weights of the hand-written evaluation to self-play games, and print them as C++",
      "tafl tune games.selfplay",
      {{.name = "GAMES",
        .help = "Self-play files, of any rules and sizes",
        .required = true,
        .repeatable = true}},
      run};
}

}  // namespace tafl::cli::tune_command
