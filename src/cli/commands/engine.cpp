#include "engine/engine.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "cli/net_options.hpp"
#include "cli/rule_options.hpp"
#include "engine/protocols/bologna_messages.hpp"
#include "engine/protocols/session.hpp"
#include "engine/protocols/words.hpp"
#include "engine/transport/tcp.hpp"
#include "notation/game_words.hpp"
#include "notation/records/encoding.hpp"
#include "search/player.hpp"

namespace tafl::cli::engine_command {
namespace {

constexpr int kLargestPort = 65535;

/// Runs one of the command line's readers on a value that came by the protocol.
template <typename Reader>
auto as_flag(const std::string& flag, std::string_view value, Reader reader)
    -> Result<decltype(reader(Arguments({})))> {
  Arguments::Values values;
  if (value != "default") values[flag] = {std::string(value)};
  // Standard input is the protocol's.
  if (value.empty() || value == "-") return fail("the value is missing");
  try {
    return reader(Arguments(std::move(values)));
  } catch (const Failure& failure) {
    return fail(failure.what());
  }
}

SessionHost session_host(const Arguments& arguments) {
  const auto send = [](std::string_view message) {
    // One call, so that the lines of two threads never mix.
    const std::string line = std::string(message) + '\n';
    std::fwrite(line.data(), 1, line.size(), stdout);
    std::fflush(stdout);
  };
  return {
      .send = send,
      .warn = [](std::string_view fault) { fmt::print(stderr, "tafl: {}\n", fault); },
      .find_rules = [](std::string_view name) { return as_flag("--rules", name, chosen_rules); },
      .find_nets =
          [](std::string_view name) {
            return as_flag("--net", name,
                           [](const Arguments& flags) { return chosen_nets(flags); });
          },
      .version = TAFL_VERSION,
      .move_milliseconds =
          arguments.integer<std::int64_t>("--movetime", 0, 1, kLongestMilliseconds),
  };
}

/// Two protocols belong to one game each, and have no way to name another.
RuleSet starting_rules(const Arguments& arguments, const std::string& protocol) {
  if (arguments.has("--rules") || protocol == "uci" || protocol == "otep") {
    return chosen_rules(arguments);
  }
  const char* const preset = protocol == "htp" ? "org-11" : "ashton";
  return value_or_fail(as_flag("--rules", preset, chosen_rules).and_then([&](RuleSet rules) {
    return apply_choices(std::move(rules), rule_choices(arguments));
  }));
}

void converse_on_standard_input(ProtocolSession& session) {
  using records::kByteOrderMark;
  Channel input{Descriptor(dup(STDIN_FILENO))};
  try {
    std::string line = input.read_line();
    if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
    while (session.handle(line)) line = input.read_line();
  } catch (const ChannelClosed&) {
    session.end_of_input();
  }
}

void play_in_contest(Engine& engine, SessionHost host, const Arguments& arguments) {
  constexpr int kContestSeconds = 60;
  constexpr std::int64_t kLeastSpareMilliseconds = 250;
  constexpr int kSpareShare = 20;
  value_or_fail(check_fits_bologna(engine.game().rule_set()));
  const std::string colour = ascii_lower(arguments.text("SIDE", "white"));
  const Side side =
      kSides[WordReader(colour).choice("side", {"black", "white", "attackers", "defenders"}) % 2];
  const auto seconds =
      arguments.integer<std::int64_t>("SECONDS", kContestSeconds, 1, kLongestMilliseconds / 1000);
  const std::int64_t allowed =
      1000 * seconds - std::max(kLeastSpareMilliseconds, 1000 * seconds / kSpareShare);
  if (host.move_milliseconds == 0 || host.move_milliseconds > allowed) {
    host.move_milliseconds = allowed;
  }

  Channel referee = connect_to(arguments.text("HOST", arguments.text("--host", "127.0.0.1")),
                               arguments.integer("--port", bologna_port(side), 1, kLargestPort));
  host.send = [&](std::string_view message) { referee.write_frame(message); };
  try {
    const auto session = bologna_session(engine, std::move(host), side);
    while (session->handle(referee.read_frame())) continue;
  } catch (const ChannelClosed& closed) {
    throw Failure(fmt::format("lost the referee before the game's end: {}", closed.what()));
  }
}

/// The host says nothing at the end of a game: it closes the connection.
void play_under_htp_host(Engine& engine, SessionHost host, const Arguments& arguments) {
  constexpr int kHtpPort = 49152;
  Channel connection = connect_to(arguments.text("--host", "127.0.0.1"),
                                  arguments.integer("--port", kHtpPort, 1, kLargestPort));
  host.send = [&](std::string_view line) { connection.write_line(line); };
  const auto session = hosted_htp_session(engine, std::move(host));
  std::string line;
  try {
    do line = connection.read_line();
    while (session->handle(line));
    session->end_of_input();
  } catch (const ChannelClosed&) {
    session->end_of_input();
  } catch (const BadMessage& fault) {
    throw Failure(fmt::format("cannot follow the host's '{}': {}", excerpt(line), fault.what()));
  }
  const Game& game = engine.game();
  fmt::print("{}\n", game.is_over()
                         ? outcome_text(game)
                         : fmt::format("The host has stopped the game at ply {}.", game.ply()));
}

int run(const Arguments& arguments) {
  const std::string protocol = arguments.choice("--protocol", {"uci", "otep", "htp", "bologna"});
  const bool connects = arguments.has("--host") || arguments.has("--port");
  if (protocol != "bologna" && arguments.has("SIDE")) {
    throw Failure("SIDE, SECONDS and HOST are for --protocol bologna");
  }
  if (connects && protocol != "htp" && protocol != "bologna") {
    throw Failure("--host and --port are for --protocol htp and --protocol bologna");
  }
  if (arguments.has("HOST") && arguments.has("--host")) {
    throw Failure("give the referee's address once, as HOST or as --host");
  }
  if (protocol == "uci" && arguments.has("--movetime")) {
    throw Failure("--movetime is not for --protocol uci, which has 'go movetime'");
  }
  Engine engine(value_or_fail(Game::start(starting_rules(arguments, protocol))),
                chosen_nets(arguments));
  engine.set_threads(arguments.integer("--threads", 1, 1, Engine::kMostThreads));
  value_or_fail(engine.set_table_megabytes(
      arguments.integer("--hash", engine.table_megabytes(), 1, Engine::kMostTableMegabytes)));
  engine.set_level(
      arguments.integer("--level", Engine::kFullStrength, kWeakestLevel, kStrongestLevel));

  if (protocol == "bologna") {
    play_in_contest(engine, session_host(arguments), arguments);
  } else if (connects) {
    play_under_htp_host(engine, session_host(arguments), arguments);
  } else {
    const auto open = protocol == "uci"    ? uci_session
                      : protocol == "otep" ? otep_session
                                           : htp_session;
    converse_on_standard_input(*open(engine, session_host(arguments)));
  }
  return kExitDone;
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {"--protocol", "NAME", "uci (default), otep, htp or bologna"},
      {"--threads", "N", "How many threads search (default: 1)"},
      {"--hash", "MB", "The size of the search's table (default: 32)"},
      {"--level", "N", "Play as the computer's level from 1 to 8 (default: full strength)"},
      {"--movetime", "MS", "The longest to think about a move, in otep, htp and bologna"},
      net_option(),
      {"SIDE", "", "Bologna: white (default) or black"},
      {"SECONDS", "", "Bologna: the referee's limit for a move (default: 60)"},
      {"HOST", "", "Bologna: the referee's address (default: 127.0.0.1)"},
      {"--host", "ADDRESS", "HTP: play under the host at this address, over TCP"},
      {"--port", "N",
       "The host's port (default: 49152; in Bologna 5800 for white, 5801 for black)"},
  };
  return {"engine", "Play or analyse for another program, in one of four protocols",
          "tafl engine --rules copenhagen --threads 2", options + rule_options(), run};
}

}  // namespace tafl::cli::engine_command
