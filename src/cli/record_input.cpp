#include "cli/record_input.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "cli/english.hpp"
#include "cli/rule_options.hpp"
#include "cli/terminal/rules_question.hpp"
#include "notation/records/replay_json.hpp"
#include "variants/presets.hpp"
#include "words/catalogue.hpp"

namespace tafl::cli {
namespace {

ReadOptions read_options(const Arguments& arguments) {
  ReadOptions options;
  if (has_rule_options(arguments)) options.rules = chosen_rules(arguments);
  options.presets = preset_rules();
  if (arguments.has("--from")) {
    const std::vector<std::string_view> by_format{"otg", "pgn", "csv", "text", "json", "bologna"};
    const auto chosen = std::ranges::find(by_format, arguments.choice("--from", by_format));
    options.format = static_cast<RecordFormat>(chosen - by_format.begin());
  }
  return options;
}

}  // namespace

Option encoding_option() {
  return {"--encoding", "NAME",
          "That of a file which is not UTF-8, such as windows-1252 or utf-16"};
}

std::vector<Option> record_options() {
  return std::vector<Option>{{"--from", "FORMAT",
                              "otg, pgn, csv, text, json or bologna, where detection goes wrong"},
                             encoding_option()} +
         rule_options();
}

GameFile::GameFile(const std::string& path, const Arguments& arguments, OpenRules open_rules,
                   int only_game)
    : file_(path), as_json_(arguments.has("--json")), only_game_(only_game) {
  if (arguments.has("--encoding")) decoded_.emplace(file_, arguments.text("--encoding"));
  ReadOptions options = read_options(arguments);
  if (open_rules == OpenRules::Ask) {
    options.ask = [this](int game, const Record& record) -> std::optional<RuleSet> {
      if (only_game_ != 0 && game != only_game_) return std::nullopt;
      return settle_rules(game, record);
    };
  }
  reader_.emplace([this] { return decoded_ ? decoded_->read_chunk() : file_.read_chunk(); },
                  std::move(options));
}

RuleSet GameFile::settle_rules(int game, const Record& record) const {
  const PhraseList fitting = list_of(record.possible_rules);
  Problem problem{.game = game,
                  .reason = words::record::open_rules({.asks = true, .fitting = fitting})};
  if (auto answer = ask_which_rules(about(problem.message()), record.possible_rules))
    return *answer;
  problem.reason = words::record::open_rules({.asks = false, .fitting = fitting});
  if (as_json_) fmt::print("{}\n", json_text(problem));
  throw Failure(about(problem.message()));
}

std::optional<GameOrProblem> GameFile::next() {
  std::optional<GameOrProblem> game = reader_->next();
  if (!game) return game;
  if (!*game) {
    if (game->error().is_about_encoding) game->error().reason = words::record::name_encoding();
  } else if ((*game)->rules_source == RulesSource::Guess &&
             (only_game_ == 0 || (*game)->number == only_game_)) {
    ++guesses_[(*game)->record.possible_rules];
  }
  return game;
}

std::string GameFile::about(std::string_view message) const {
  return fmt::format("{}: {}", printable(file_.name()), message);
}

void GameFile::say(std::string_view message) const {
  std::fflush(stdout);
  fmt::print(stderr, "tafl: {}\n", about(message));
}

void GameFile::say_warnings(const LoadedGame& loaded) const {
  for (const Problem& warning : loaded.warnings) say("warning: " + warning.message());
}

void GameFile::say_guesses() const {
  for (const auto& [names, games] : guesses_) {
    const std::string others =
        names.size() == 1
            ? ""
            : ", but " + english(list_of(std::span(names).subspan(1), PhraseList::Joint::Or)) +
                  " would fit too";
    say(fmt::format("no rules are named: took {} for {}{} (--rules chooses)", names[0],
                    counted(games, "game"), others));
  }
}

int for_each_game(const Arguments& arguments, OpenRules open_rules,
                  const std::function<void(const LoadedGame&)>& use) {
  GameFile file(arguments.text("FILE"), arguments, open_rules);
  int status = kExitDone;
  while (const std::optional<GameOrProblem> game = file.next()) {
    if (*game) {
      file.say_warnings(**game);
      use(**game);
      continue;
    }
    if (arguments.has("--json")) fmt::print("{}\n", json_text(game->error()));
    file.say(game->error().message());
    status = kExitFailure;
  }
  file.say_guesses();
  return status;
}

LoadedGame numbered_game(const Arguments& arguments, int number, OpenRules open_rules) {
  GameFile file(arguments.text("FILE"), arguments, open_rules, number);
  int count = 0;
  while (std::optional<GameOrProblem> game = file.next()) {
    const bool is_about_file = !*game && game->error().game == 0;
    if (++count < number && !is_about_file) continue;
    if (!*game) throw Failure(file.about(game->error().message()));
    file.say_warnings(**game);
    file.say_guesses();
    return std::move(**game);
  }
  throw Failure(
      file.about(fmt::format("there is no game {}, only {}", number, counted(count, "game"))));
}

}  // namespace tafl::cli
