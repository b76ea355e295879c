#include "lab/training/selfplay.hpp"

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <map>

#include "cli/net_options.hpp"
#include "cli/output_file.hpp"
#include "cli/rule_options.hpp"
#include "cli/run_options.hpp"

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

/// Counts the games that the file has already, and drops any unfinished one after them. The file
/// holds no settings, but they decide every move, so its first and last games are played again.
Tally resume(OutputFile& file, const std::function<TrainingGame(std::int64_t)>& play) {
  Tally tally;
  if (file.is_empty()) return tally;
  std::map<std::int64_t, TrainingGame> ends;
  const auto length = read_training_games(file.read(), [&](const TrainingGame& game) {
    if (tally.games > 1) ends.erase(tally.games - 1);
    ends[tally.games] = game;
    tally.add(game);
    return Result<void>{};
  });
  if (!length) throw Failure(file.path() + ": " + length.error().message);
  for (const auto& [index, game] : ends) {
    if (encode_training_game(play(index)) == encode_training_game(game)) continue;
    throw Failure(file.path() +
                  " holds games of a run with other rules, seed, nodes, net, first game or version "
                  "of tafl: give that run's settings, or name a new file");
  }
  file.cut_to(*length);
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
  OutputFile file(arguments.text("--out"));

  Clock::time_point reported = Clock::now();
  const auto make_player = [&] {
    return [&, searcher = Searcher(nets, kTableMegabytes)](std::int64_t number) mutable {
      return play_training_game(settings, number, searcher);
    };
  };
  Tally tally = resume(file, [&](std::int64_t index) { return make_player()(first + index); });
  run_in_order(first + tally.games, first + games, threads, make_player,
               [&](std::int64_t, const TrainingGame& game) {
                 file.append(encode_training_game(game));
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
