#include "cli/study/game_input.hpp"

#include <fmt/core.h>

#include <climits>

#include "cli/files.hpp"
#include "cli/rule_options.hpp"
#include "study/lines.hpp"
#include "study/stored_lines.hpp"

namespace tafl::cli {
namespace {

constexpr std::size_t kGamesPerBatch = 256;

struct EnoughRead {};

Game game_of_file(const Arguments& arguments) {
  Game game =
      numbered_game(arguments, arguments.integer("--game", 1, 1, INT_MAX), OpenRules::Ask).game;
  const int ply = arguments.integer("--ply", game.ply(), 0, game.ply());
  while (game.ply() > ply) game.undo();
  return game;
}

}  // namespace

Option json_option() {
  return {"--json", "", "Write one JSON object a line"};
}

Option moves_option() {
  return {"--moves", "LIST", "Play these moves first, as in \"d1-d3 f4-c4\""};
}

std::vector<Option> position_options() {
  return std::vector<Option>{
             {"FILE", "", "A game whose last position is meant, or - for standard input"},
             {"--game", "N", "Which game of FILE (default: 1)"},
             {"--ply", "N", "The position after so many of its moves"},
             moves_option(),
         } +
         record_options();
}

Game chosen_position(const Arguments& arguments) {
  if (!arguments.has("FILE") && (arguments.has("--game") || arguments.has("--ply")))
    throw Failure("--game and --ply choose a position of FILE, and there is no FILE");
  Game game = arguments.has("FILE") ? game_of_file(arguments)
                                    : value_or_fail(Game::start(chosen_rules(arguments)));
  return value_or_fail(after_written_line(std::move(game), arguments.text("--moves")));
}

int for_each_game_of_run(const Arguments& arguments, const LongRun& run,
                         const std::function<bool(const LoadedGame&)>& use_and_go_on) {
  try {
    return for_each_game(arguments, OpenRules::Ask, [&](const LoadedGame& loaded) {
      if (!use_and_go_on(loaded) || run.is_cancelled()) throw EnoughRead{};
    });
  } catch (const EnoughRead&) {
    return kExitDone;
  }
}

bool GameBatches::add(Game game) {
  games_.push_back(std::move(game));
  return games_.size() < kGamesPerBatch || flush();
}

bool GameBatches::flush() {
  const bool goes_on = games_.empty() || use_(games_);
  games_.clear();
  return goes_on;
}

void for_each_json_line(const std::string& path,
                        const std::function<Result<void>(std::string_view)>& use) {
  const std::string text = read_text_file(path);
  for (const auto [number, line] : json_lines(text)) value_of_line(use(line), path, number);
}

}  // namespace tafl::cli
