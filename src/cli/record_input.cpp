#include "cli/record_input.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <map>

#include "cli/files.hpp"
#include "cli/rule_options.hpp"
#include "notation/phrases.hpp"
#include "notation/records/replay_json.hpp"
#include "variants/presets.hpp"

namespace tafl::cli {
namespace {

/// The games of FILE, with what there is to say about them.
class GameFile {
 public:
  explicit GameFile(const Arguments& arguments)
      : file_(arguments.text("FILE")),
        reader_([this] { return file_.read_chunk(); }, read_options(arguments)) {}

  std::optional<GameOrProblem> next() { return reader_.next(); }

  [[nodiscard]] std::string about(std::string_view message) const {
    return fmt::format("{}: {}", file_.name(), message);
  }

  void say(std::string_view message) const {
    std::fflush(stdout);
    fmt::print(stderr, "tafl: {}\n", about(message));
  }

  void note(const LoadedGame& loaded) {
    for (const Problem& warning : loaded.warnings) say("warning: " + warning.message());
    if (loaded.rules_source == RulesSource::Guess) ++guesses_[loaded.game.rule_set().name];
  }

  void say_guesses() const {
    std::vector<std::string> taken;
    taken.reserve(guesses_.size());
    for (const auto& [name, games] : guesses_) {
      taken.push_back(fmt::format("{} for {}", name, counted(games, "game")));
    }
    if (!taken.empty()) say("no rules are named: took " + listed(taken) + " (--rules chooses)");
  }

 private:
  InputFile file_;
  RecordReader reader_;
  std::map<std::string, int> guesses_;
};

}  // namespace

std::vector<Option> record_options() {
  return std::vector<Option>{
             {"--from", "FORMAT", "otg, pgn, csv or text, where detection goes wrong"}} +
         rule_options();
}

ReadOptions read_options(const Arguments& arguments) {
  ReadOptions options;
  if (has_rule_options(arguments)) options.rules = chosen_rules(arguments);
  for (const Variant& preset : presets()) options.presets.push_back(preset.rules);
  if (arguments.has("--from")) {
    const std::vector<std::string_view> by_format{"otg", "pgn", "csv", "text"};
    const auto chosen = std::ranges::find(by_format, arguments.choice("--from", by_format));
    options.format = static_cast<RecordFormat>(chosen - by_format.begin());
  }
  return options;
}

int for_each_game(const Arguments& arguments, const std::function<void(const LoadedGame&)>& use) {
  GameFile file(arguments);
  int status = kExitDone;
  while (const std::optional<GameOrProblem> game = file.next()) {
    if (*game) {
      use(**game);
      file.note(**game);
      continue;
    }
    if (arguments.has("--json")) fmt::print("{}\n", problem_json(game->error()));
    file.say(game->error().message());
    status = kExitFailure;
  }
  file.say_guesses();
  return status;
}

LoadedGame numbered_game(const Arguments& arguments, int number) {
  GameFile file(arguments);
  int count = 0;
  while (std::optional<GameOrProblem> game = file.next()) {
    const bool is_about_file = !*game && game->error().game == 0;
    if (++count < number && !is_about_file) continue;
    if (!*game) throw Failure(file.about(game->error().message()));
    file.note(**game);
    file.say_guesses();
    return std::move(**game);
  }
  throw Failure(
      file.about(fmt::format("there is no game {}, only {}", number, counted(count, "game"))));
}

}  // namespace tafl::cli
