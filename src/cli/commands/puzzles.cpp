#include <fmt/core.h>

#include "cli/english.hpp"
#include "cli/net_options.hpp"
#include "cli/rule_options.hpp"
#include "cli/run_options.hpp"
#include "cli/study/game_input.hpp"
#include "cli/study/reports.hpp"
#include "cli/training_files.hpp"
#include "notation/records/writer.hpp"
#include "rules/rules_key.hpp"
#include "study/lines.hpp"
#include "study/puzzles/miner.hpp"
#include "study/stored_lines.hpp"

namespace tafl::cli::puzzles_command {
namespace {

constexpr std::int64_t kDefaultGames = 200;
constexpr int kLongestPuzzlePlies = 15;

PuzzleWish chosen_wish(const Arguments& arguments) {
  PuzzleWish wish{arguments.integer("--depth", kDefaultPuzzlePlies, 1, kLongestPuzzlePlies)};
  if (arguments.has("--side")) {
    const bool attackers = arguments.choice("--side", {"attackers", "defenders"}) == "attackers";
    wish.side = attackers ? Side::Attackers : Side::Defenders;
  }
  if (arguments.has("--theme")) {
    const std::string name = arguments.choice("--theme", {kThemeNames.begin(), kThemeNames.end()});
    wish.theme = static_cast<Theme>(std::ranges::find(kThemeNames, name) - kThemeNames.begin());
  }
  return wish;
}

/// Mines numbered games on every core, and prints each puzzle as it is found.
class Hunt {
 public:
  explicit Hunt(const Arguments& arguments)
      : arguments_(arguments),
        nets_(chosen_nets(arguments)),
        wish_(chosen_wish(arguments)),
        sieve_(arguments.integer("--each", kLargestCount, 1, kLargestCount)),
        wanted_(arguments.integer("--count", kLargestCount, 1, kLargestCount)) {
    for (const std::string& path : arguments.list("--unlike")) {
      for_each_json_line(path, [&](std::string_view line) {
        return parse_puzzle_json(line).map([&](const Puzzle& known) { sieve_.exclude(known); });
      });
    }
  }

  [[nodiscard]] const LongRun& run() const { return run_; }
  [[nodiscard]] bool goes_on() const { return found_ < wanted_ && !run_.is_cancelled(); }

  template <typename Mine>
  bool mine(std::int64_t games, Mine mine_game) {
    const auto make_miner = [&] {
      return [&, miner = PuzzleMiner(run_.searcher(nets_, kMinerTableMegabytes), wish_)](
                 std::int64_t number) mutable { return mine_game(miner, number); };
    };
    run_in_order(0, goes_on() ? games : 0, chosen_threads(arguments_), make_miner,
                 [&](std::int64_t, const std::vector<Puzzle>& puzzles) {
                   if (run_.is_cancelled()) return false;
                   ++games_;
                   for (const Puzzle& puzzle : puzzles) offer(puzzle);
                   run_.show(count_text());
                   return goes_on();
                 });
    return goes_on();
  }

  int finish(int status) {
    status = run_.finish(status);
    fmt::print(stderr, "{}\n", count_text());
    return status;
  }

 private:
  [[nodiscard]] std::string count_text() const {
    return fmt::format("{} in {}", counted(found_, "puzzle"), counted(games_, "game"));
  }

  void offer(const Puzzle& puzzle) {
    if (found_ == wanted_ || !sieve_.admit(puzzle)) return;
    ++found_;
    run_.print(arguments_.has("--json")  ? json_text(puzzle)
               : arguments_.has("--otg") ? otg_text(puzzle_record(puzzle))
                                         : puzzle_report(puzzle, found_));
  }

  const Arguments& arguments_;
  NetLibrary nets_;
  PuzzleWish wish_;
  PuzzleSieve sieve_;
  std::int64_t wanted_;
  int found_ = 0;
  int games_ = 0;
  LongRun run_;
};

int mine_records(const Arguments& arguments, Hunt& hunt) {
  GameBatches batches([&](std::span<const Game> games) {
    return hunt.mine(std::ssize(games), [&](PuzzleMiner& miner, std::int64_t number) {
      return miner.mine(games[number]);
    });
  });
  const int status = for_each_game_of_run(
      arguments, hunt.run(), [&](const LoadedGame& loaded) { return batches.add(loaded.game); });
  batches.flush();
  return status;
}

void mine_training_games(const Arguments& arguments, Hunt& hunt) {
  GameBatches batches([&](std::span<const Game> games) {
    return hunt.mine(std::ssize(games), [&](PuzzleMiner& miner, std::int64_t number) {
      return miner.mine_ending(games[number]);
    });
  });
  const bool takes_any_rules = !has_rule_options(arguments);
  const RuleSet rules = chosen_rules(arguments);
  std::int64_t left = arguments.integer("--games", kLargestCount, 1, kLargestCount);
  for (const std::string& path : arguments.list("--selfplay")) {
    read_training_file(path, [&](const TrainingGame& played) -> Result<void> {
      const bool fits = takes_any_rules || RulesKey(played.rules).plays_like(RulesKey(rules));
      if (!fits || !hunt.goes_on() || left-- <= 0) return {};
      return Game::start(played.rules).map([&](Game game) {
        for (const TrainingGame::Step& step : played.steps) game.play(step.move);
        batches.add(std::move(game));
      });
    });
  }
  batches.flush();
}

void mine_new_games(const Arguments& arguments, Hunt& hunt) {
  const RuleSet rules = playable_rules(arguments);
  const std::uint64_t seed = chosen_seed(arguments);
  // A count sets no limit on the games, but an impossible wish must not run for ever.
  constexpr std::int64_t kGamesPerWantedPuzzle = 200;
  const std::int64_t usual =
      arguments.has("--count")
          ? arguments.integer<std::int64_t>("--count", 1, 1, INT32_MAX) * kGamesPerWantedPuzzle
          : kDefaultGames;
  hunt.mine(arguments.integer("--games", usual, 1, kLargestCount),
            [&](PuzzleMiner& miner, std::int64_t number) {
              return miner.mine_ending(miner.play_game(rules, seed, number));
            });
}

int run(const Arguments& arguments) {
  if (arguments.has("--json") && arguments.has("--otg"))
    throw Failure("--json and --otg are two formats: choose one");
  Hunt hunt(arguments);
  int status = kExitDone;
  if (arguments.has("FILE")) status = mine_records(arguments, hunt);
  if (arguments.has("--selfplay")) mine_training_games(arguments, hunt);
  if (!arguments.has("FILE") && !arguments.has("--selfplay")) mine_new_games(arguments, hunt);
  return hunt.finish(status);
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {"FILE", "", "Games to mine, or - for standard input. Without it, the engine plays some"},
      {"--games", "N", fmt::format("How many games the engine plays (default: {})", kDefaultGames)},
      {.name = "--selfplay",
       .value = "FILE",
       .help = "Mine the games that tafl selfplay wrote, or those of them with the chosen rules",
       .repeatable = true},
      {"--count", "N", "Stop at so many puzzles"},
      {"--depth", "PLIES", fmt::format("The longest solution (default: {})", kDefaultPuzzlePlies)},
      {"--side", "SIDE", "Only wins for the attackers or the defenders"},
      {"--theme", "NAME",
       "Only one theme, such as double-threat, shieldwall, fort, ring, zugzwang"},
      {"--each", "N", "At most so many with the same side, length and rarest theme"},
      {.name = "--unlike",
       .value = "FILE",
       .help = "Leave out the puzzles of an earlier --json run, and their mirror images",
       .repeatable = true},
      {"--otg", "", "Write OpenTafl puzzle records"},
      json_option(),
      seed_option(),
      threads_option(),
      net_option(),
  };
  return {"puzzles", "Find positions with one proven winning move at each step",
          "tafl puzzles my-games.otg --otg > my-puzzles.otg", options + record_options(), run};
}

}  // namespace tafl::cli::puzzles_command
