#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "cli/command.hpp"
#include "cli/files.hpp"
#include "cli/named_encoding.hpp"
#include "notation/records/reader.hpp"

// How every command reads the games of its FILE.

namespace tafl::cli {

Option encoding_option();

/// --from, --encoding and the flags that choose rules. The command adds FILE itself.
std::vector<Option> record_options();

/// What to do with a game that several rules fit.
enum class OpenRules : std::uint8_t {
  Guess,  // Take one, and list the others.
  Ask,    // Ask the person at the terminal, or else fail.
};

/// The games of a file, read as those flags say.
class GameFile {
 public:
  /// With `only_game`, no question is asked about any other.
  GameFile(const std::string& path, const Arguments& arguments, OpenRules open_rules,
           int only_game = 0);

  std::optional<GameOrProblem> next();

  /// "club.txt: `message`".
  [[nodiscard]] std::string about(std::string_view message) const;
  /// On standard error.
  void say(std::string_view message) const;
  void say_warnings(const LoadedGame& loaded) const;
  /// Which rules were taken for the games so far that named none.
  void say_guesses() const;

 private:
  [[nodiscard]] RuleSet settle_rules(int game, const Record& record) const;

  InputFile file_;
  std::optional<NamedEncoding> decoded_;
  std::optional<RecordReader> reader_;
  bool as_json_;
  int only_game_;
  std::map<std::vector<std::string>, int> guesses_;  // By the presets that fitted.
};

/// Streams the games of FILE to `use`, and returns the exit status. Warnings, faults and any rules
/// that were guessed go to standard error. With --json a fault is also a line of standard output.
int for_each_game(const Arguments& arguments, OpenRules open_rules,
                  const std::function<void(const LoadedGame&)>& use);

/// The game of FILE with this number, from 1. Throws a Failure if it is faulty or missing.
LoadedGame numbered_game(const Arguments& arguments, int number, OpenRules open_rules);

}  // namespace tafl::cli
