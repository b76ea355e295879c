#include <fmt/format.h>

#include <map>

#include "cli/net_options.hpp"
#include "cli/run_options.hpp"
#include "cli/study/game_input.hpp"
#include "cli/study/player_text.hpp"
#include "notation/records/day.hpp"
#include "server/players/name_rules.hpp"
#include "study/json.hpp"
#include "words/user_text.hpp"

namespace tafl::cli::report_command {
namespace {

/// Fewer than a review's, since there may be hundreds of games.
constexpr std::uint64_t kReportNodes = 10'000;
constexpr std::size_t kNamesOffered = 8;

/// The player's games, and how often each name occurs in the file.
class Gathered {
 public:
  Gathered(std::string_view player, bool keeps_moves)
      : key_(server::name_key(player)), keeps_moves_(keeps_moves) {}

  void add(const LoadedGame& loaded) {
    for (const Side side : kSides) {
      const std::string name(loaded.record.tag(side_name(side)));
      if (name.empty()) continue;
      ++names_[name];
      if (server::name_key(name) == key_) add(loaded, side);
    }
  }

  /// Reviews the games in their order, until the run is cancelled.
  void review(std::uint64_t nodes, const Arguments& arguments, LongRun& run) {
    const NetLibrary nets = chosen_nets(arguments);
    const auto make_reviewer = [&] {
      return
          [&, searcher = run.searcher(nets, kReviewTableMegabytes)](std::int64_t number) mutable {
            Result<Review> review = Review::begin(played_[number]);
            for (int place = 0; review && place < review->position_count() && !run.is_cancelled();
                 ++place)
              review->add(review->examine(place, nodes, searcher));
            return review ? std::optional(errors_of(*review, games_[number].side)) : std::nullopt;
          };
    };
    run_in_order(0, std::ssize(played_), chosen_threads(arguments), make_reviewer,
                 [&](std::int64_t number, auto errors) {
                   if (run.is_cancelled()) return false;
                   games_[number].errors = std::move(errors);
                   run.show(number + 1, std::ssize(played_), "games");
                   return true;
                 });
  }

  [[nodiscard]] const std::vector<ReportedGame>& games() const { return games_; }

  [[nodiscard]] std::string whom_it_names() const {
    std::multimap<int, std::string, std::greater<>> by_games;
    for (const auto& [name, games] : names_) by_games.emplace(games, name);
    std::vector<std::string> offered;
    for (const auto& [games, name] : by_games) {
      if (offered.size() < kNamesOffered) offered.push_back(excerpt(name));
    }
    if (offered.empty()) return "The games name no players";
    return fmt::format("The games name {}{}", fmt::join(offered, ", "),
                       names_.size() > offered.size() ? " and others" : "");
  }

 private:
  void add(const LoadedGame& loaded, Side side) {
    const Game game = value_or_fail(game_of(loaded.record));
    ReportedGame reported{game.shared_rules(), side, game.outcome().winner,
                          day_of(loaded.record.tag("date"))};
    const std::string_view date = loaded.record.tag("date");
    if (reported.day.empty() && date.find_first_not_of("?.") != date.npos &&
        !std::exchange(has_doubted_a_date_, true))
      fmt::print(stderr,
                 "tafl: game {}: the date '{}' is unclear, so such games come first in the trend. "
                 "Write it as 2025-12-31\n",
                 loaded.number, excerpt(date));
    reported.first_move = first_move_of(game, side);
    games_.push_back(std::move(reported));
    if (keeps_moves_) played_.push_back(game);
  }

  std::string key_;
  bool keeps_moves_;
  bool has_doubted_a_date_ = false;
  std::map<std::string, int> names_;
  std::vector<ReportedGame> games_;
  std::vector<Game> played_;
};

int run(const Arguments& arguments) {
  const std::string player = arguments.text("--player");
  const auto nodes = arguments.integer<std::uint64_t>("--nodes", kReportNodes, 0, kLargestCount);
  LongRun run;
  Gathered gathered(player, nodes > 0);
  const int status = for_each_game_of_run(arguments, run, [&](const LoadedGame& loaded) {
    gathered.add(loaded);
    return true;
  });
  if (gathered.games().empty() && !run.is_cancelled())
    throw Failure(fmt::format("no game has a player named '{}'. {}", excerpt(player),
                              gathered.whom_it_names()));
  gathered.review(nodes, arguments, run);
  const PlayerReport report = report_on(gathered.games());
  Json json = report;
  json["player"] = player;
  run.print(arguments.has("--json") ? json_text(json) : player_text(report, player));
  return run.finish(status);
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {.name = "FILE", .help = "The games, or - for standard input", .required = true},
      {.name = "--player",
       .value = "NAME",
       .help = "Whose games, in any letter case",
       .required = true},
      {"--nodes", "N",
       fmt::format("Nodes for each position, or 0 to look for no errors (default: {})",
                   kReportNodes)},
      json_option(),
      threads_option(),
      net_option(),
  };
  return {"report", "Sum up a player's games: score, trend, openings and errors",
          "tafl report club.otg --player Ann", options + record_options(), run};
}

}  // namespace tafl::cli::report_command
