#include <fmt/core.h>

#include "cli/net_options.hpp"
#include "cli/output_file.hpp"
#include "cli/rule_options.hpp"
#include "cli/run_options.hpp"
#include "cli/study/game_input.hpp"
#include "cli/study/reports.hpp"
#include "engine/protocols/words.hpp"
#include "notation/records/writer.hpp"
#include "search/player.hpp"
#include "study/balance/balance_run.hpp"
#include "study/stored_lines.hpp"
#include "variants/presets.hpp"

namespace tafl::cli::balance_command {
namespace {

constexpr std::int64_t kDefaultGames = 100;
constexpr std::array<std::uint64_t, 2> kDefaultStrengths{1'000, 5'000};
constexpr std::int64_t kMostGames = 1'000'000'000'000;
constexpr int kMostFinalists = 192;

/// The one value of a flag, read as the flag's own would be.
Arguments with_value(const std::string& flag, std::string value) {
  return Arguments(Arguments::Values{{flag, {std::move(value)}}});
}

/// The values of a flag that may be repeated, or given a list with commas.
std::vector<std::string> listed(const Arguments& arguments, const std::string& flag) {
  std::vector<std::string> values;
  for (const std::string& list : arguments.list(flag)) {
    for (std::size_t start = 0; start <= list.size();) {
      const std::size_t end = std::min(list.find(',', start), list.size());
      values.push_back(list.substr(start, end - start));
      start = end + 1;
    }
  }
  return values;
}

/// "1" for both sides, or "3:1" for the attackers and the defenders.
Strength levels_of(const std::string& text) {
  const auto level = [](const std::string& part) {
    return with_value("--level", part).integer("--level", 0, kBeginner, kStrongestLevel);
  };
  const std::size_t colon = text.find(':');
  return {.levels = std::array{level(text.substr(0, colon)),
                               level(colon == text.npos ? text : text.substr(colon + 1))}};
}

std::vector<Strength> chosen_strengths(const Arguments& arguments) {
  std::vector<Strength> strengths;
  const auto add = [&](Strength strength) {
    if (std::ranges::count(strengths, strength) == 0) strengths.push_back(strength);
  };
  for (const std::string& text : listed(arguments, "--level")) add(levels_of(text));
  for (const std::string& text : listed(arguments, "--nodes"))
    add({with_value("--nodes", text).integer<std::uint64_t>("--nodes", 0, 1, kMostGames)});
  if (strengths.empty()) {
    for (const std::uint64_t nodes : kDefaultStrengths) add({nodes});
  }
  return strengths;
}

NamedRules named(RuleSet rules) {
  std::string label = rules_label(rules);
  return {std::move(label), std::move(rules)};
}

/// Other rules, or after a plus sign, switches to add to the chosen ones.
NamedRules compared(const NamedRules& base, const std::string& text,
                    std::optional<int> move_limit) {
  if (text.starts_with('+')) {
    const std::vector<std::string> words{text.substr(1)};
    return value_or_fail(with_switches(base, value_or_fail(parse_switches(words))));
  }
  const RuleSet other = chosen_rules(with_value("--rules", text));
  return named(value_or_fail(apply_choices(other, {.move_limit = move_limit})));
}

BalancePlan chosen_plan(const Arguments& arguments) {
  NamedRules base = named(chosen_rules(arguments));
  if (arguments.has("--handicap")) base.label += ", handicap " + arguments.text("--handicap");
  BalancePlan plan{.rule_sets = {base},
                   .strengths = chosen_strengths(arguments),
                   .seed = chosen_seed(arguments),
                   .finalists = arguments.integer("--fairest", 0, 1, kMostFinalists),
                   .nets = chosen_nets(arguments)};
  plan.games.first = arguments.integer<std::int64_t>("--first-game", 0, 0, kMostGames);
  plan.games.end = plan.games.first + arguments.integer("--games", kDefaultGames, 1, kMostGames);
  if (arguments.has("--variations")) {
    plan.rule_sets = with_each_variation(base);
  } else if (plan.finalists > 0 && !arguments.has("--compare")) {
    plan.rule_sets = variation_combinations(base);
  }
  for (const std::string& text : arguments.list("--compare"))
    plan.rule_sets.push_back(compared(base, text, rule_choices(arguments).move_limit));
  return plan;
}

/// The flags that say which games to play.
std::vector<Option> plan_options() {
  const std::vector<Option> options{
      {"--games", "N",
       fmt::format("Games for each rule set and strength (default: {})", kDefaultGames)},
      {.name = "--nodes",
       .value = "N,N",
       .help = fmt::format("The strengths, in nodes a move (default: {},{})", kDefaultStrengths[0],
                           kDefaultStrengths[1]),
       .repeatable = true},
      {.name = "--level",
       .value = "N,A:D",
       .help = "Let levels play. 0 is a beginner, and 2:0 sets attackers of level 2 against one",
       .repeatable = true},
      {.name = "--compare",
       .value = "R",
       .help = "Also play other rules, or with +A,B the same rules with those switches",
       .repeatable = true},
      {"--variations", "", "Also play the rules with each of the eight variations"},
      {"--fairest", "N",
       "Find the N fairest combinations of the variations, or of the compared rules"},
      {"--first-game", "N",
       "Begin at this game of the seed's run, to share a run out (default: 0)"},
      {"--save", "FILE",
       "Save the games that count, as PGN if the name ends in .pgn and else as .otg"},
      seed_option(),
      net_option(),
  };
  return options + rule_options();
}

/// The file of --save, which grows by a game at a time.
class SavedGames {
 public:
  explicit SavedGames(const std::string& path)
      : file_(path), is_pgn_(ascii_lower(path).ends_with(".pgn")) {
    if (!file_.is_empty()) throw Failure(path + " is not empty: name a new file for the games");
  }

  void add(const BalanceRow& row, std::int64_t number, const Game& game) {
    Record record = record_of(game);
    record.set_tag("event", fmt::format("Balance of {}, seed {}", row.label, row.seed));
    record.set_tag("round", std::to_string(number));
    for (const Side side : kSides)
      record.set_tag(side_name(side),
                     row.measurer.text() + ", " +
                         (row.strength.levels ? fmt::format("level {}", row.strength.level_of(side))
                                              : fmt::format("{} nodes", row.strength.nodes)));
    file_.append((is_pgn_ ? pgn_text(record) : otg_text(record)) + '\n');
  }

 private:
  OutputFile file_;
  bool is_pgn_;
};

std::vector<BalanceRow> play(const Arguments& arguments, LongRun& run) {
  const BalancePlan plan = chosen_plan(arguments);
  BalanceRun balance = value_or_fail(BalanceRun::begin(plan));
  std::optional<SavedGames> saved;
  if (arguments.has("--save")) saved.emplace(arguments.text("--save"));
  const auto make_player = [&] {
    return [&, searcher = run.searcher(plan.nets, kBalanceTableMegabytes)](
               std::int64_t job) mutable { return balance.play(job, searcher); };
  };
  while (!balance.is_done()) {
    run_in_order(0, balance.job_count(), chosen_threads(arguments), make_player,
                 [&](std::int64_t job, const Game& game) {
                   if (run.is_cancelled()) return false;
                   balance.record(job, game);
                   if (saved && !balance.is_in_heats())
                     saved->add(balance.row_of(job), balance.number_of(job), game);
                   run.show(balance.games_played(), balance.games_in_all(), "games");
                   return true;
                 });
    if (run.is_cancelled()) break;
    balance.finish_round();
  }
  return balance.results();
}

std::vector<BalanceRow> merge(const Arguments& arguments) {
  arguments.refuse(plan_options(), "--merge plays no games");
  std::vector<BalanceRow> parts;
  for (const std::string& path : arguments.list("--merge")) {
    const std::size_t before = parts.size();
    for_each_json_line(path, [&](std::string_view line) {
      return parse_balance_json(line).map([&](BalanceRow row) { parts.push_back(std::move(row)); });
    });
    if (parts.size() == before) throw Failure(printable(path) + " holds no results");
  }
  return value_or_fail(merged(parts));
}

int run(const Arguments& arguments) {
  LongRun run;
  const std::vector<BalanceRow> rows =
      arguments.has("--merge") ? merge(arguments) : play(arguments, run);
  if (arguments.has("--json")) {
    for (const BalanceRow& row : rows) run.print(json_text(row));
  } else {
    run.print(balance_report(rows));
  }
  return run.finish(kExitDone);
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {.name = "--merge",
       .value = "FILE",
       .help = "Play nothing, but add up the results of --json runs",
       .repeatable = true},
      json_option(),
      threads_option(),
  };
  return {"balance", "Play the engine against itself, to see which side some rules favour",
          "tafl balance --rules classic --compare +weak-king --games 200", plan_options() + options,
          run};
}

}  // namespace tafl::cli::balance_command
