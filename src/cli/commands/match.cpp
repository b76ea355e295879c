#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>
#include <future>
#include <mutex>

#include "cli/files.hpp"
#include "cli/long_run.hpp"
#include "cli/match_files.hpp"
#include "cli/match_options.hpp"
#include "engine/parallel.hpp"
#include "lab/match/game_records.hpp"
#include "lab/match/pair_runner.hpp"

namespace tafl::cli::match_command {
namespace {

constexpr std::int64_t kMostPairs = 1'000'000;

struct PairRange {
  std::int64_t first;
  std::int64_t last;
};

PairRange chosen_range(const Arguments& arguments) {
  constexpr std::int64_t kDefaultPairs = 50;
  if (!arguments.has("--range")) {
    const std::int64_t fallback = arguments.has("--sprt") ? kMostPairs : kDefaultPairs;
    return {1, arguments.integer("--pairs", fallback, 1, kMostPairs)};
  }
  const std::vector<Arguments> ends = split_value(arguments, "--range", "-");
  if (ends.size() != 2) throw Failure("--range must be two numbers, as in 101-200");
  const std::int64_t most = arguments.integer("--pairs", kMostPairs, 1, kMostPairs);
  const auto first = ends[0].integer<std::int64_t>("--range", 1, 1, most);
  return {first, ends[1].integer("--range", first, first, most)};
}

/// Sums the pairs as they come, and prints the results.
class Report {
 public:
  Report(const MatchSettings& settings, const Arguments& arguments)
      : settings_(settings), sprt_(chosen_sprt(arguments)), as_json_(arguments.has("--json")) {
    if (as_json_) print_now(settings_json(settings_));
  }

  void add(const MatchPair& pair) {
    standings_.add(pair);
    if (as_json_) print_now(pair_json(pair));
  }

  [[nodiscard]] bool is_decided() const {
    return sprt_ && sprt_->verdict(standings_.pairs) != SprtVerdict::Undecided;
  }

  void show_progress(const MatchPair& pair, std::int64_t last_number) {
    constexpr std::int64_t kMillisecondsBetweenLines = 2000;
    for (const MatchGame& game : pair.games) {
      if (!game.fault) continue;
      fmt::print(stderr, "Pair {}, ply {}, {}\n", pair.number, game.moves.size(),
                 fault_text(settings_, *game.fault));
    }
    if (std::chrono::steady_clock::now() < next_line_) return;
    next_line_ = deadline_in(kMillisecondsBetweenLines);
    fmt::print(stderr, "Pair {}{}: {}\n", pair.number,
               last_number < kMostPairs ? fmt::format(" of {}", last_number) : "",
               standings_line(standings_, sprt_));
  }

  void finish() const {
    const auto& [first, second] = settings_.contestants;
    fmt::print("{}", as_json_ ? standings_json(standings_, sprt_) + '\n'
                              : standings_report(standings_, {first.name, second.name}, sprt_));
  }

 private:
  static void print_now(std::string_view line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
  }

  const MatchSettings& settings_;
  std::optional<Sprt> sprt_;
  bool as_json_;
  Standings standings_;
  Deadline next_line_;
};

int merge(const Arguments& arguments) {
  arguments.refuse(match_options() + std::vector<Option>{{"--pairs"}, {"--range"}, {"--resume"}},
                   "--merge plays no games");
  MatchLog log;
  for (const std::string& path : arguments.list("--merge")) {
    const auto read = log.read(read_text_file(path, kLargestMatchFile));
    if (!read) throw Failure(path + ": " + read.error().message);
  }
  if (!log.settings) throw Failure("there is no match in the files to merge");
  MatchFiles files(*log.settings, "", arguments.text("--save"));
  Report report(*log.settings, arguments);
  for (const auto& [number, pair] : log.pairs) {
    if (report.is_decided()) break;
    files.add(pair);
    report.add(pair);
  }
  report.finish();
  return kExitDone;
}

int play(const Arguments& arguments) {
  constexpr int kMostAtOnce = 256;
  constexpr auto kPauseBetweenLooks = std::chrono::milliseconds(20);
  const MatchSettings settings = chosen_match(arguments);
  const PairRange range = chosen_range(arguments);
  const int concurrency = arguments.integer("--concurrency", 1, 1, kMostAtOnce);
  Report report(settings, arguments);
  MatchFiles files(settings, arguments.text("--resume"), arguments.text("--save"));
  const std::map<std::int64_t, MatchPair>& earlier = files.earlier_pairs();
  if (!earlier.empty()) fmt::print(stderr, "Resuming with {} pairs played\n", earlier.size());

  LongRun run;
  // Earlier pairs take their turn with the new, so a test stops where an unbroken run would.
  const auto make_worker = [&] {
    return [&, runner = PairRunner(settings)](std::int64_t number) mutable {
      return earlier.contains(number) ? earlier.at(number) : runner.play_pair(number);
    };
  };
  std::mutex taking;
  const auto take = [&](std::int64_t number, const MatchPair& pair) {
    const std::lock_guard lock(taking);
    const bool is_new = !earlier.contains(number);
    if (is_new) files.add(pair);
    report.add(pair);
    if (is_new) report.show_progress(pair, range.last);
    return !report.is_decided() && !run.is_cancelled();
  };
  std::future<void> games = std::async(std::launch::async, [&] {
    run_in_order(range.first, range.last + 1, concurrency, make_worker, take);
  });
  while (games.wait_for(kPauseBetweenLooks) != std::future_status::ready) {
    if (!run.is_cancelled()) continue;
    // Not every protocol can call off a move, so the engines end with this program.
    const std::lock_guard lock(taking);
    report.finish();
    std::_Exit(run.finish(kExitDone));
  }
  games.get();
  report.finish();
  return run.finish(kExitDone);
}

int run(const Arguments& arguments) {
  return (arguments.has("--merge") ? merge : play)(arguments);
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {"--pairs", "N", "How many pairs of games to play (default: 50, or until --sprt decides)"},
      {"--range", "A-B", "Play only these pairs of the run, counted from 1"},
      sprt_option(),
      {"--concurrency", "N", "How many games to play at once (default: 1)"},
      {"--save", "FILE", "Save the games, as PGN if the name ends in .pgn and else as .otg"},
      {"--resume", "FILE", "Keep the results in this file, and go on from what it holds"},
      {"--json", "", "Print the settings, each pair and the summary as JSON"},
      {.name = "--merge",
       .value = "FILE",
       .help = "Play nothing, and report on the pairs in these --json or --resume files",
       .repeatable = true},
  };
  return {"match", "Play two engines against each other, and measure the difference",
          "tafl match --rules brandubh --first-limit nodes=4000 --second-limit nodes=1000",
          options + match_options(), run};
}

}  // namespace tafl::cli::match_command
