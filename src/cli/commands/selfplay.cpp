#include "lab/training/selfplay.hpp"

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <filesystem>
#include <fstream>

#include "cli/net_options.hpp"
#include "cli/rule_options.hpp"
#include "cli/run_options.hpp"
#include "cli/training_files.hpp"

namespace tafl::cli::selfplay_command {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kTableMegabytes = 1;
constexpr auto kProgressInterval = std::chrono::seconds(10);

struct Tally {
  std::int64_t games = 0;
  std::int64_t positions = 0;
  std::array<std::int64_t, 4> by_winner{};

  void add(const TrainingGame& game) {
    ++games;
    positions += std::ssize(game.steps);
    ++by_winner.at(static_cast<std::size_t>(game.winner));
  }

  [[nodiscard]] std::string text() const {
    const auto count = [&](Winner winner) { return by_winner[static_cast<std::size_t>(winner)]; };
    return fmt::format("{} games, {} positions: attackers {}, defenders {}, drawn {}", games,
                       positions, count(Winner::Attackers), count(Winner::Defenders),
                       count(Winner::Draw));
  }
};

/// Counts the games that the file has already, and drops any unfinished one after them.
Tally resume(const std::string& path) {
  Tally tally;
  if (!std::filesystem::exists(path)) return tally;
  const std::size_t length = read_training_file(path, [&](const TrainingGame& game) {
    tally.add(game);
    return Result<void>{};
  });
  std::filesystem::resize_file(path, length);
  fmt::print(stderr, "Resuming after {}\n", tally.text());
  return tally;
}

int run(const Arguments& arguments) {
  SelfplaySettings settings{.seed = chosen_seed(arguments)};
  if (has_rule_options(arguments)) settings.rules = playable_rules(arguments);
  settings.nodes = arguments.integer("--nodes", settings.nodes, 1, kLargestCount);
  settings.variation_chance = arguments.number("--vary", 0, 0, 1);
  const auto games = arguments.integer<std::int64_t>("--games", 1, 1, kLargestCount);
  const auto first = arguments.integer<std::int64_t>("--first-game", 0, 0, kLargestCount);
  const int threads = chosen_threads(arguments);
  const NetLibrary nets = chosen_nets(arguments);
  const std::string path = arguments.text("--out");

  Tally tally = resume(path);
  std::ofstream file(path, std::ios::binary | std::ios::app);
  Clock::time_point reported = Clock::now();
  const auto make_player = [&] {
    return [&, searcher = Searcher(nets, kTableMegabytes)](std::int64_t number) mutable {
      return play_training_game(settings, number, searcher);
    };
  };
  run_in_order(first + tally.games, first + games, threads, make_player,
               [&](std::int64_t, const TrainingGame& game) {
                 if (!(file << encode_training_game(game) << std::flush))
                   throw Failure("cannot write to " + path);
                 tally.add(game);
                 if (Clock::now() - reported > kProgressInterval) {
                   reported = Clock::now();
                   fmt::print(stderr, "{}\n", tally.text());
                 }
                 return true;
               });
  fmt::print("{}\n", tally.text());
  return kExitDone;
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {.name = "--out",
       .value = "FILE",
       .help = "Where the games go. The same command again resumes",
       .required = true},
      {.name = "--games",
       .value = "N",
       .help = "How many games the file should hold",
       .required = true},
      {"--nodes", "N",
       fmt::format("About how many nodes to search for a move (default: {})",
                   SelfplaySettings{}.nodes)},
      {"--vary", "CHANCE",
       "Turn each of the eight variations on for a game with this chance, from 0 to 1"},
      {"--first-game", "N",
       "Begin at this game of the seed's run, to share a run out (default: 0)"},
      net_option(),
      seed_option(),
      threads_option(),
  };
  return {"selfplay", "Play games to train on, under the given rules or a mixture of all",
          "tafl selfplay --games 10000 --out games.selfplay", options + rule_options(), run};
}

}  // namespace tafl::cli::selfplay_command
