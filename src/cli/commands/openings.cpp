#include <fmt/core.h>

#include "cli/net_options.hpp"
#include "cli/rule_options.hpp"
#include "cli/run_options.hpp"
#include "cli/study/game_input.hpp"
#include "cli/study/reports.hpp"
#include "study/json.hpp"
#include "study/lines.hpp"
#include "study/openings/book.hpp"

namespace tafl::cli::openings_command {
namespace {

constexpr std::size_t kTableMegabytes = 1;

Result<void> show(const Arguments& arguments, const OpeningIndex& index, std::string_view source,
                  LongRun& run) {
  return after_written_line(Game(index.rules()), arguments.text("--moves"))
      .map([&](const Game& game) {
        run.print(arguments.has("--json") ? json_text(opening_json(index, game, source))
                                          : opening_report(index, game, source));
      });
}

int explore_file(const Arguments& arguments, LongRun& run) {
  OpeningLibrary library;
  const int status = for_each_game_of_run(arguments, run, [&](const LoadedGame& loaded) {
    library.add(loaded);
    run.show(fmt::format("{} games", loaded.number));
    return true;
  });
  // In a file of several kinds of game, --moves need only fit one.
  Result<void> shown;
  bool any_shown = false;
  for (const OpeningIndex& index : library.indexes()) {
    shown = show(arguments, index, "your games", run);
    any_shown = any_shown || shown.has_value();
  }
  if (!any_shown) value_or_fail(shown);
  return status;
}

OpeningIndex play_games(const Arguments& arguments, const std::shared_ptr<const Rules>& rules,
                        LongRun& run) {
  const int games = arguments.integer("--games", kBookGames, 1, INT32_MAX);
  const std::uint64_t nodes = arguments.integer("--nodes", kBookNodes, 1, kLargestCount);
  const std::uint64_t seed = chosen_seed(arguments);
  const NetLibrary nets = chosen_nets(arguments);
  OpeningIndex index(rules);
  const auto make_player = [&] {
    return [&, searcher = run.searcher(nets, kTableMegabytes)](std::int64_t number) mutable {
      return play_book_game(rules, nodes, seed, number, searcher);
    };
  };
  run_in_order(0, games, chosen_threads(arguments), make_player,
               [&](std::int64_t number, IndexedGame game) {
                 if (run.is_cancelled()) return false;
                 index.add(std::move(game));
                 run.show(number + 1, games, "games");
                 return true;
               });
  return index;
}

int explore_engine_games(const Arguments& arguments, LongRun& run) {
  const Game start = value_or_fail(playable_game(chosen_rules(arguments)));
  value_or_fail(after_written_line(start, arguments.text("--moves")));
  const bool wants_new_games = arguments.has("--games") || arguments.has("--nodes") ||
                               arguments.has("--seed") || arguments.has("--book");
  if (const auto book = book_index(start.shared_rules()); book && !wants_new_games) {
    value_or_fail(show(arguments, *book, kBookSource, run));
    return kExitDone;
  }
  const OpeningIndex index = play_games(arguments, start.shared_rules(), run);
  if (arguments.has("--book")) {
    run.print(book_source(index));
  } else {
    value_or_fail(show(arguments, index, "new games of the engine against itself", run));
  }
  return kExitDone;
}

int run(const Arguments& arguments) {
  if (arguments.has("FILE") && arguments.has("--book"))
    throw Failure("--book is made of the engine's own games, so it takes no FILE");
  LongRun run;
  return run.finish((arguments.has("FILE") ? explore_file : explore_engine_games)(arguments, run));
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {"FILE", "", "The games, or - for standard input. Without it, the engine's book"},
      moves_option(),
      {"--games", "N",
       fmt::format("Have the engine play so many new games (default, where it has no book: {})",
                   kBookGames)},
      {"--nodes", "N",
       fmt::format("Nodes for each of their opening moves (default: {})", kBookNodes)},
      {"--book", "", "Write the new games as source text for the built-in book"},
      json_option(),
      seed_option(),
      threads_option(),
      net_option(),
  };
  return {"openings", "Show what was played in a position, and how it scored",
          "tafl openings games.csv --rules copenhagen --moves d1-d3", options + record_options(),
          run};
}

}  // namespace tafl::cli::openings_command
