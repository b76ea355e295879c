#include "cli/match_options.hpp"

#include <fmt/core.h>

#include "cli/rule_options.hpp"
#include "cli/run_options.hpp"
#include "engine/protocols/session.hpp"
#include "engine/protocols/words.hpp"
#include "lab/match/child_process.hpp"
#include "lab/match/pair_runner.hpp"
#include "notation/rules_string.hpp"

namespace tafl::cli {
namespace {

std::vector<Option> contestant_options(const std::string& which) {
  const std::string flag = "--" + which;
  return {
      {flag, "COMMAND", "The " + which + " engine's command line (default: this program's engine)"},
      {flag + "-protocol", "NAME", "Its protocol: uci (default), otep or bologna"},
      {.name = flag + "-option",
       .value = "NAME=VALUE",
       .help = "A UCI option for it",
       .repeatable = true},
      {flag + "-limit", "L", "Its limit, in place of --limit"},
      {flag + "-name", "NAME", "Its name in the report and the games"},
  };
}

/// By this path it stays the same program even if its file is replaced during the match.
std::vector<std::string> own_engine_command(const MatchEngine& contestant, const RuleSet& rules) {
  const std::string protocol(kEngineProtocolNames[static_cast<std::size_t>(contestant.protocol)]);
  std::vector<std::string> words{"/proc/self/exe", "engine", "--protocol", protocol};
  if (contestant.protocol == EngineProtocol::Bologna) {
    words.insert(words.end(), {"--rules", rules_string(rules), "--port", "{port}", "--movetime",
                               std::to_string(contestant.limit.amount)});
  }
  return words;
}

MatchEngine chosen_contestant(const Arguments& arguments, const std::string& flag,
                              const RuleSet& rules) {
  MatchEngine contestant{.name = "tafl"};
  const std::vector<std::string_view> protocols(kEngineProtocolNames.begin(),
                                                kEngineProtocolNames.end());
  contestant.protocol = static_cast<EngineProtocol>(
      std::ranges::find(protocols, arguments.choice(flag + "-protocol", protocols)) -
      protocols.begin());
  contestant.limit = value_or_fail(
      parse_thinking_limit(arguments.text(flag + "-limit", arguments.text("--limit", "100ms"))));
  if (arguments.has(flag)) {
    contestant.command = value_or_fail(split_command_line(arguments.text(flag)));
    contestant.name = contestant.command[0].substr(contestant.command[0].rfind('/') + 1);
  } else {
    contestant.command = own_engine_command(contestant, rules);
  }
  contestant.name = printable(arguments.text(flag + "-name", contestant.name));
  contestant.options = uci_options(arguments, flag + "-option");
  return contestant;
}

}  // namespace

std::vector<Option> match_options() {
  const std::vector<Option> games{
      {"--limit", "L", "100ms a move (default), a clock such as 1s+10ms, nodes=N or depth=N"},
      {"--grace", "MS",
       "How late a move may be (default: 0 on a clock, else 5 s, or 60 s untimed)"},
      {"--opening-plies", "N", "The random moves that begin each pair (default: 4)"},
      seed_option(),
      {"--trace", "", "Show every message to and from the engines"},
  };
  return contestant_options("first") + contestant_options("second") + games + rule_options();
}

MatchSettings chosen_match(const Arguments& arguments) {
  constexpr int kLongestOpening = 100;
  MatchSettings settings{.rules = playable_rules(arguments), .seed = chosen_seed(arguments)};
  if (settings.rules.move_limit == kNoMoveLimit) settings.rules.move_limit = kUnattendedMoveLimit;
  auto& [first, second] = settings.contestants;
  first = chosen_contestant(arguments, "--first", settings.rules);
  second = chosen_contestant(arguments, "--second", settings.rules);
  if (first.name == second.name) {
    first.name += "-1";
    second.name += "-2";
  }
  settings.opening_plies =
      arguments.integer("--opening-plies", settings.opening_plies, 0, kLongestOpening);
  if (arguments.has("--grace")) {
    settings.grace_milliseconds =
        arguments.integer<std::int64_t>("--grace", 0, 0, kLongestMilliseconds);
  }
  if (arguments.has("--trace")) {
    settings.trace = [](std::string_view line) { fmt::print(stderr, "{}\n", line); };
  }
  value_or_fail(check_match_settings(settings));
  return settings;
}

std::vector<std::pair<std::string, std::string>> uci_options(const Arguments& arguments,
                                                             const std::string& flag) {
  std::vector<std::pair<std::string, std::string>> options;
  for (const std::string& option : arguments.list(flag)) {
    const std::size_t equals = option.find('=');
    if (equals == 0 || equals == option.npos || option.find('\n') != option.npos) {
      throw Failure(fmt::format("{} must be NAME=VALUE, not '{}'", flag, excerpt(option)));
    }
    options.emplace_back(option.substr(0, equals), option.substr(equals + 1));
  }
  return options;
}

Option sprt_option() {
  return {"--sprt", "ELO0,ELO1[,ALPHA,BETA]",
          "Stop once the first engine's gain is shown to be one or the other (errors: 0.05)"};
}

std::optional<Sprt> chosen_sprt(const Arguments& arguments) {
  constexpr double kLargestElo = 1000;
  constexpr double kLeastError = 1e-6;
  constexpr double kLargestError = 0.4;
  if (!arguments.has("--sprt")) return std::nullopt;
  const std::vector<Arguments> parts = split_value(arguments, "--sprt", ",");
  if (parts.size() != 2 && parts.size() != 4) {
    throw Failure("--sprt must be two or four numbers, as in 0,10 or 0,10,0.05,0.1");
  }
  Sprt sprt{.elo0 = parts[0].number("--sprt", 0, -kLargestElo, kLargestElo),
            .elo1 = parts[1].number("--sprt", 0, -kLargestElo, kLargestElo)};
  if (sprt.elo0 >= sprt.elo1) throw Failure("--sprt must have the smaller Elo first");
  if (parts.size() == 4) {
    sprt.alpha = parts[2].number("--sprt", 0, kLeastError, kLargestError);
    sprt.beta = parts[3].number("--sprt", 0, kLeastError, kLargestError);
  }
  return sprt;
}

std::vector<Arguments> split_value(const Arguments& arguments, const std::string& name,
                                   std::string_view separator) {
  const std::string value = arguments.text(name);
  std::vector<Arguments> parts;
  for (WordReader words(value, separator); !words.at_end();) {
    parts.emplace_back(Arguments::Values{{name, {std::string(words.next())}}});
  }
  return parts;
}

}  // namespace tafl::cli
