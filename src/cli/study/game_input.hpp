#pragma once

#include <fmt/core.h>

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "cli/long_run.hpp"
#include "cli/record_input.hpp"

// How the study commands come by their games and positions.

namespace tafl::cli {

Option json_option();

/// --moves alone, and with it FILE, --game, --ply and the flags that choose rules.
Option moves_option();
std::vector<Option> position_options();

/// The game of FILE or else the start of the chosen rules, followed by --moves.
Game chosen_position(const Arguments& arguments);

/// for_each_game for a study, which needs the rules settled, and stops reading once the run is
/// cancelled.
int for_each_game_of_run(const Arguments& arguments, const LongRun& run,
                         const std::function<bool(const LoadedGame&)>& use_and_go_on);

/// Gathers games into batches large enough to keep every core busy.
class GameBatches {
 public:
  /// Returns false to have no more.
  using Use = std::function<bool(std::span<const Game>)>;

  explicit GameBatches(Use use) : use_(std::move(use)) {}

  bool add(Game game);
  /// Hands over the last, smaller batch.
  bool flush();

 private:
  Use use_;
  std::vector<Game> games_;
};

/// Throws "FILE, line 3: ..." for a failure.
template <typename T>
T value_of_line(Result<T> result, const std::string& name, int line) {
  return value_or_fail(std::move(result).map_error([&](const Error& error) {
    return Error{fmt::format("{}, line {}: {}", printable(name), line, error.message)};
  }));
}

/// Calls `use` with each line of a file that is not blank. Its errors gain the file and the line.
void for_each_json_line(const std::string& path,
                        const std::function<Result<void>(std::string_view)>& use);

}  // namespace tafl::cli
