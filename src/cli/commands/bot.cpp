#include "cli/bot/bot.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "cli/data_folder.hpp"
#include "cli/match_options.hpp"
#include "cli/rule_options.hpp"
#include "lab/match/child_process.hpp"
#include "notation/rules_string.hpp"
#include "search/player.hpp"
#include "server/api/terms.hpp"
#include "server/http/origins.hpp"
#include "server/players/name_rules.hpp"
#include "server/secrets.hpp"
#include "variants/presets.hpp"

namespace tafl::cli::bot_command {

namespace {

constexpr int kDefaultGames = 8;

MatchEngine chosen_engine(const Arguments& arguments) {
  MatchEngine engine{.command = value_or_fail(split_command_line(arguments.text("--engine"))),
                     .options = uci_options(arguments, "--option"),
                     .limit = value_or_fail(parse_thinking_limit(arguments.text("--limit", "1s")))};
  if (engine.limit.kind == ThinkingLimit::Kind::Clock)
    throw Failure("--limit is for one move, such as 1s, nodes=5000 or depth=6");
  engine.name = std::filesystem::path(engine.command.front()).filename();
  return engine;
}

Json chosen_clock(const Arguments& arguments) {
  const std::vector<Arguments> parts =
      split_value(Arguments({{"--clock", {arguments.text("--clock", "10+5")}}}), "--clock", "+");
  if (parts.empty() || parts.size() > 2)
    throw Failure("--clock must be minutes and seconds a move, as in 10+5");
  return {{"seconds", 60 * parts[0].integer("--clock", 0, 1, 720)},
          {"increment", parts.size() > 1 ? parts[1].integer("--clock", 0, 0, 600) : 0}};
}

std::vector<RuleSet> chosen_games(const Arguments& arguments) {
  std::vector<std::string> names = arguments.list("--rules");
  // An engine that cannot be told the rules most likely plays Copenhagen.
  if (names.empty()) names = {"copenhagen"};
  if (!arguments.has("--rules") && !arguments.has("--engine"))
    names.insert(names.end(), {"classic", "brandubh"});
  std::vector<RuleSet> games;
  games.reserve(names.size());
  for (const std::string& name : names)
    games.push_back(value_or_fail(resolve_rules(name, read_rules_text)));
  return games;
}

/// Each server gets a password of its own.
std::string password_path(const Arguments& arguments, const std::string& origin,
                          const std::string& name) {
  if (arguments.has("--password-file")) return arguments.text("--password-file");
  const std::optional<std::string> home = default_data_folder();
  if (!home)
    throw Failure("HOME is not set: name a file for the bot's password with --password-file");
  // A server that is started later keeps its games there, and makes only a new folder private.
  if (std::filesystem::create_directories(*home))
    std::filesystem::permissions(*home, std::filesystem::perms::owner_all);
  return fmt::format("{}/bot-{}.password", *home,
                     server::derived_secret(origin, server::name_key(name)).substr(0, 12));
}

int run(const Arguments& arguments) {
  const std::string origin = value_or_fail(server::parse_public_url(arguments.text("--server")));
  const bool has_engine = arguments.has("--engine");
  if (has_engine)
    arguments.refuse({{"--level"}}, "--engine has a strength of its own");
  else
    arguments.refuse({{"--limit"}, {"--option"}}, "a bot without --engine plays at a level");
  const int level = arguments.integer("--level", kDefaultLevel, kWeakestLevel, kStrongestLevel);
  const MatchEngine engine = has_engine ? chosen_engine(arguments)
                                        : MatchEngine{.name = fmt::format("Tafl level {}", level)};
  const std::string name =
      value_or_fail(server::player_name(arguments.text("--name", engine.name)));

  LongRun long_run;
  const MindMaker minds = has_engine ? engine_minds(engine)
                                     : level_minds(level, [&] { return long_run.is_cancelled(); });
  Bot::Plan plan{.plays_any_rules = !has_engine,
                 .weighs_draws = !has_engine,
                 .plays_rated = !arguments.has("--casual"),
                 .most_live_games = arguments.integer("--games", kDefaultGames, 1, 100)};
  for (const RuleSet& rules : chosen_games(arguments)) {
    // An engine that cannot start must not keep somebody waiting at the board.
    minds(value_or_fail(Game::start(rules)), Side::Attackers);
    const std::string text = rules_string(rules);
    plan.offers.push_back({{"rules", text},
                           {"clock", chosen_clock(arguments)},
                           {"rated", plan.plays_rated && !server::preset_of({text}).empty()}});
  }
  ServerLink link({origin, name, password_in(password_path(arguments, origin, name)),
                   arguments.text("--invitation")});
  Bot(link, std::move(plan), minds, long_run).play();
  return kExitDone;
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {.name = "--server",
       .value = "URL",
       .help = "Its address, such as https://tafl.example.org",
       .required = true},
      {"--level", "N",
       fmt::format("The strength, from {} to {} (default {})", kWeakestLevel, kStrongestLevel,
                   kDefaultLevel)},
      {"--engine", "COMMAND", "A UCI engine's command line, to play in place of a level"},
      {"--limit", "L", "That engine's limit for a move: 1s (default), nodes=N or depth=N"},
      {.name = "--option",
       .value = "NAME=VALUE",
       .help = "A UCI option for it",
       .repeatable = true},
      {.name = "--rules",
       .value = "RULES",
       .help = "A game to offer (default copenhagen, and for a level classic and brandubh too)",
       .repeatable = true},
      {"--clock", "MINUTES+SECONDS", "The clock of its offers (default 10+5)"},
      {"--casual", "", "Play only unrated games"},
      {"--games", "N", fmt::format("The most live games at a time (default {})", kDefaultGames)},
      {"--name", "NAME",
       "The account, which is made if need be (default: the level or the engine)"},
      {"--password-file", "FILE",
       "Holds its password, and is made if missing (default: in ~/.local/share/tafl)"},
      {"--invitation", "CODE", "For a server that takes new players by invitation"},
  };
  return {"bot", "Play in a server's lobby, at a level or with a UCI engine",
          "tafl bot --server http://127.0.0.1:8235 --level 3", options, run};
}

}  // namespace tafl::cli::bot_command
