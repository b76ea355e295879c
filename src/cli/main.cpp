#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>

#include "cli/command.hpp"
#include "words/unknown_name.hpp"

namespace tafl::cli {
namespace {

void describe(CLI::App& app, const Command& command) {
  CLI::App* const parser = app.add_subcommand(command.name, command.summary);
  parser->footer("Example:\n  " + command.example);
  parser->allow_extras();
  for (const Option& option : command.options) {
    const std::string help = option.help + (option.required ? " (required)" : "");
    if (option.value.empty() && !option.is_positional()) {
      parser->add_flag(option.name)->description(help);
      continue;
    }
    CLI::Option* const added = parser->add_option(option.name)->description(help);
    added->type_name(option.value)->expected(1);
    if (option.repeatable && option.is_positional()) added->expected(1, -1)->allow_extra_args();
    added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
}

int complain(std::string_view message, int status) {
  std::fflush(stdout);
  fmt::print(stderr, "tafl: {}\n", message);
  return status;
}

int refuse_extra(const Command& command, const std::string& word) {
  if (!word.starts_with('-')) {
    return complain(fmt::format("unexpected '{}': see tafl {} --help", word, command.name),
                    kExitUnknownWord);
  }
  std::vector<std::string_view> flags{"--help"};
  for (const Option& option : command.options) {
    if (!option.is_positional()) flags.emplace_back(option.name);
  }
  const std::string flag = word.substr(0, word.find('='));
  return complain(english_clause(unknown_name("flag", flag, flags)), kExitUnknownWord);
}

void check_values(const Command& command, const Option& option,
                  const std::vector<std::string>& values) {
  if (option.value.empty()) {
    // CLI11 gives a plain flag the value "true", and would let "--json=false" pass as "--json".
    const auto is_plain = [](const std::string& value) { return value == "true"; };
    if (option.is_positional() || std::ranges::all_of(values, is_plain)) return;
    throw Failure(option.name + " takes no value");
  }
  if (values.size() > 1 && !option.repeatable) throw Failure(option.name + " is given twice");
  // CLI11 takes the next word whatever it is, so "--save --match" would name a file.
  for (const Option& other : command.options) {
    if (!other.is_positional() && std::ranges::count(values, other.name) > 0)
      throw Failure(option.name + " needs a value");
  }
}

int run_command(const Command& command, const CLI::App& parser) {
  if (const auto extras = parser.remaining(); !extras.empty()) {
    return refuse_extra(command, extras.front());
  }
  Arguments::Values values;
  for (const Option& option : command.options) {
    const CLI::Option* const given = parser.get_option(option.name);
    if (given->count() > 0) {
      check_values(command, option, given->results());
      values[option.name] = given->results();
    } else if (option.required) {
      throw Failure(
          fmt::format("{} needs {}, as in: {}", command.name, option.name, command.example));
    }
  }
  const int status = command.run(Arguments(std::move(values)));
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw Failure("could not write to standard output");
  }
  return status;
}

int run_program(int argc, char** argv) {
  CLI::App app("Hnefatafl: play it, study it and serve it.", "tafl");
  app.set_version_flag("--version", "tafl " TAFL_VERSION);
  app.footer("Example:\n  tafl play\n\nEach command has its own --help.");
  app.allow_extras();
  app.require_subcommand(0, 1);
  const std::vector<Command> commands = all_commands();
  std::vector<std::string_view> names;
  for (const Command& command : commands) {
    describe(app, command);
    names.emplace_back(command.name);
  }

  std::vector<std::string> words(argv + 1, argv + argc);
  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ArgumentMismatch&) {
    throw Failure(words.back() + " needs a value");
  }
  if (const auto extras = app.remaining(); !extras.empty()) {
    const std::string& word = extras.front();
    if (word.starts_with('-')) names = {"--help", "--version"};
    const auto unknown =
        fail(unknown_name(word.starts_with('-') ? "flag" : "command", word, names));
    return complain(unknown.value().message, kExitUnknownWord);
  }
  for (const Command& command : commands) {
    const CLI::App* const parser = app.get_subcommand(command.name);
    if (parser->parsed()) return run_command(command, *parser);
  }
  fmt::print("{}", app.help());
  return kExitDone;
}

}  // namespace
}  // namespace tafl::cli

int main(int argc, char** argv) {
  try {
    return tafl::cli::run_program(argc, argv);
  } catch (const std::exception& failure) {
    std::fflush(stdout);
    std::fprintf(stderr, "tafl: %s\n", failure.what());
    return tafl::cli::kExitFailure;
  }
}
