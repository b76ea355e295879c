#include "study/review/review.hpp"

#include <fmt/core.h>

#include "cli/net_options.hpp"
#include "cli/replacing.hpp"
#include "cli/run_options.hpp"
#include "cli/study/game_input.hpp"
#include "cli/study/reports.hpp"
#include "notation/records/writer.hpp"
#include "study/json.hpp"
#include "study/review/annotation.hpp"

namespace tafl::cli::review_command {
namespace {

struct Effort {
  NetLibrary nets;
  std::uint64_t nodes;
  int threads;

  /// For run_in_order: `work(number, searcher)`, with a searcher for each thread.
  template <typename Work>
  auto workers(const LongRun& run, Work work) const {
    return [this, &run, work] {
      return [work, searcher = run.searcher(nets, kReviewTableMegabytes)](
                 std::int64_t number) mutable { return work(static_cast<int>(number), searcher); };
    };
  }
};

void carry_out(Review& review, const Effort& effort, LongRun& run) {
  run_in_order(0, review.position_count(), effort.threads,
               effort.workers(run,
                              [&](int number, Searcher& searcher) {
                                return review.examine(number, effort.nodes, searcher);
                              }),
               [&](std::int64_t number, Examination examination) {
                 if (run.is_cancelled()) return false;
                 review.add(std::move(examination));
                 run.show(number, review.game().ply(), "moves");
                 return true;
               });
}

int review_games(const Arguments& arguments, const Effort& effort, LongRun& run) {
  const bool json = arguments.has("--json");
  const bool prints_record = arguments.text("--out") == "-";
  std::optional<OutputFile> file;
  if (arguments.has("--out") && !prints_record) {
    require_replaceable(file.emplace(arguments.text("--out")), OutputKind::Games, arguments,
                        arguments.list("FILE"));
  }
  // Games that take the place of their input do so only once all are there.
  const bool is_in_place = file && file->is_at(arguments.text("FILE"));
  std::string held;
  bool has_written = false;
  int status = kExitDone;
  status |= for_each_game_of_run(arguments, run, [&](const LoadedGame& loaded) {
    Result<Review> review = game_of(loaded.record).and_then(Review::begin);
    if (!review) {
      const std::string message = fmt::format("game {}: {}", loaded.number, review.error().message);
      if (json) run.print(json_text({{"error", message}, {"code", review.error().words.id}}));
      fmt::print(stderr, "tafl: {}\n", message);
      status = kExitFailure;
      return true;
    }
    carry_out(*review, effort, run);
    if (!prints_record) {
      run.print(json ? json_text(*review)
                     : review_report(*review, fmt::format("Game {}", loaded.number)));
    }
    if (!arguments.has("--out")) return true;
    const std::string record = otg_text(annotated(loaded.record, english_annotations(*review)));
    if (prints_record) {
      run.print(record);
    } else if (is_in_place) {
      held += record + '\n';
    } else if (std::exchange(has_written, true)) {
      file->append('\n' + record);
    } else {
      file->replace(record);
    }
    return true;
  });
  if (!is_in_place) return status;
  if (status != kExitDone || run.is_cancelled())
    throw Failure(printable(file->path()) +
                  " is left as it was, since not every game was reviewed");
  file->replace(held);
  return status;
}

int fit_games(const Arguments& arguments, const Effort& effort, LongRun& run) {
  std::vector<Forecast> forecasts;
  GameBatches batches([&](std::span<const Game> games) {
    run_in_order(0, std::ssize(games), effort.threads,
                 effort.workers(run,
                                [&](int number, Searcher& searcher) {
                                  return forecasts_of(games[number], effort.nodes, searcher);
                                }),
                 [&](std::int64_t, const std::vector<Forecast>& more) {
                   if (run.is_cancelled()) return false;
                   forecasts.insert(forecasts.end(), more.begin(), more.end());
                   run.show(fmt::format("{} positions", forecasts.size()));
                   return true;
                 });
    return !run.is_cancelled();
  });
  const int status = for_each_game_of_run(arguments, run, [&](const LoadedGame& loaded) {
    return batches.add(value_or_fail(game_of(loaded.record)));
  });
  batches.flush();
  if (forecasts.empty()) throw Failure("no game has both a result and enough moves to forecast it");
  run.print(arguments.has("--json") ? json_text(forecasts_json(forecasts))
                                    : forecasts_report(forecasts));
  return status;
}

int run(const Arguments& arguments) {
  const Effort effort{chosen_nets(arguments),
                      arguments.integer("--nodes", kReviewNodes, 1, kLargestCount),
                      chosen_threads(arguments)};
  if (arguments.has("--fit")) arguments.refuse({{"--out"}}, "--fit annotates no games");
  LongRun run;
  return run.finish((arguments.has("--fit") ? fit_games : review_games)(arguments, effort, run));
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {.name = "FILE", .help = "The games, or - for standard input", .required = true},
      {"--nodes", "N", fmt::format("Nodes to search in each position (default: {})", kReviewNodes)},
      {"--out", "FILE", "Write the annotated games as .otg; with -, in place of the report"},
      force_option(),
      {"--fit", "", "Instead, measure how well the win chance foretells these games' results"},
      json_option(),
      threads_option(),
      net_option(),
  };
  return {"review", "Show where a game was won and lost",
          "tafl review game.otg --out annotated.otg", options + record_options(), run};
}

}  // namespace tafl::cli::review_command
