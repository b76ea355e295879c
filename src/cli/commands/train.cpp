#include <fmt/core.h>

#include "cli/net_options.hpp"
#include "cli/replacing.hpp"
#include "cli/run_options.hpp"
#include "cli/training_files.hpp"
#include "lab/training/lessons.hpp"
#include "lab/training/trainer.hpp"

namespace tafl::cli::train_command {
namespace {

/// One game in so many is kept out of the training, to show when the net starts to learn by rote.
constexpr int kGamesPerHeldOut = 40;

struct Samples {
  SampleSet training;
  SampleSet held_out;
};

Samples load_samples(const Arguments& arguments) {
  const double result_share = arguments.number("--result-share", kDefaultResultShare, 0, 1);
  Samples samples;
  std::int64_t games = 0;
  for (const std::string& path : arguments.list("GAMES")) {
    read_training_file(path, [&](const TrainingGame& game) {
      return (++games % kGamesPerHeldOut == 0 ? samples.held_out : samples.training)
          .add(game, result_share);
    });
  }
  if (samples.training.size() == 0) throw Failure("there are no positions to train on");
  fmt::print(stderr, "{} games, {} positions\n", games, samples.training.size());
  return samples;
}

Model starting_model(const Arguments& arguments, std::uint64_t seed) {
  Random random(seed);
  return arguments.has("--from") ? Model::from_net(read_net_file(arguments.text("--from")))
                                 : Model::random(random);
}

void require_free_for_net(const OutputFile& file, const Arguments& arguments) {
  std::vector<std::string> inputs = arguments.list("GAMES");
  if (arguments.has("--from")) inputs.push_back(arguments.text("--from"));
  require_replaceable(file, OutputKind::Net, arguments, inputs);
}

int run(const Arguments& arguments) {
  TrainingSettings settings{.seed = chosen_seed(arguments)};
  settings.epochs = arguments.integer("--epochs", settings.epochs, 1, 100'000);
  settings.learning_rate = arguments.number("--rate", settings.learning_rate, 0, 1);
  settings.weight_decay = arguments.number("--decay", settings.weight_decay, 0, 10);
  const double kept = arguments.number("--keep", 0, 0, 1);
  if (kept > 0 && !arguments.has("--from"))
    throw Failure("--keep needs --from: it keeps a share of that net");
  const std::string path = arguments.text("--out");
  // The net's own file is held only at the end, so that a killed run leaves no empty one.
  require_free_for_net(OutputFile(path), arguments);
  OutputFile checkpoint(path + ".checkpoint");
  const Model start = starting_model(arguments, settings.seed);
  auto [training, held_out] = load_samples(arguments);
  Trainer trainer(start, std::move(training), settings);

  if (!checkpoint.is_empty()) {
    if (const auto resumed = trainer.resume(checkpoint.read()); !resumed) {
      throw Failure(fmt::format("{}: {}. Remove it to start afresh", checkpoint.path(),
                                resumed.error().message));
    }
    fmt::print(stderr, "Resuming after epoch {}\n", trainer.epochs_done());
  }
  while (trainer.epochs_done() < settings.epochs) {
    const double error = trainer.run_epoch().mean_value();
    checkpoint.replace(trainer.checkpoint());
    std::string line = fmt::format("Epoch {}: error {:.5f}", trainer.epochs_done(), error);
    if (held_out.size() > 0) {
      const Loss unseen = loss_of(trainer.model(), held_out);
      line += fmt::format(", on held-out games {:.5f}, and of their draw chances {:.5f}",
                          unseen.mean_value(), unseen.mean_draw());
    }
    fmt::print(stderr, "{}\n", line);
  }
  Model trained = trainer.model();
  trained.move_towards(start, static_cast<float>(kept));
  OutputFile net(path);
  require_free_for_net(net, arguments);
  net.replace(write_net(trained.quantised()));
  checkpoint.remove();
  fmt::print("Wrote {}\n", path);
  return kExitDone;
}

}  // namespace

Command command() {
  const TrainingSettings defaults;
  return {
      "train",
      "Train a net on self-play games",
      "tafl train games.selfplay --out new.nnue",
      {
          {.name = "GAMES",
           .help = "Self-play files, of any boards and rules",
           .required = true,
           .repeatable = true},
          {.name = "--out",
           .value = "FILE",
           .help = "Where the net goes. The same command again resumes",
           .required = true},
          force_option(),
          {"--from", "NET", "Start from this net instead of from random weights"},
          {"--keep", "SHARE",
           "Average the result with that net, which counts for this share, from 0 to 1 (default: "
           "0)"},
          {"--epochs", "N",
           fmt::format("Passes over the positions (default: {})", defaults.epochs)},
          {"--rate", "X",
           fmt::format("The learning rate at the start (default: {})", defaults.learning_rate)},
          {"--decay", "X", fmt::format("Weight decay (default: {})", defaults.weight_decay)},
          {"--result-share", "X",
           fmt::format("How much a game's result counts against the search's score (default: {})",
                       kDefaultResultShare)},
          seed_option(),
      },
      run};
}

}  // namespace tafl::cli::train_command
