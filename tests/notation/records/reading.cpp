#include "reading.hpp"

#include "notation/records/writer.hpp"
#include "support/games.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "variants/presets.hpp"

namespace tafl::test {

std::string sample(const std::string& name) {
  return file_text(source_path("tests/notation/samples/" + name));
}

ReadOptions with_presets() {
  ReadOptions options;
  for (const Variant& preset : presets()) options.presets.push_back(preset.rules);
  return options;
}

LoadedGame only_game(std::string_view text, ReadOptions options) {
  std::vector<LoadedGame> games = must(read_games(text, std::move(options)));
  if (games.size() != 1) throw std::runtime_error(std::to_string(games.size()) + " games");
  return std::move(games[0]);
}

std::vector<std::string> readings(std::string_view text, ReadOptions options) {
  RecordReader reader(text, std::move(options));
  std::vector<std::string> all;
  while (const auto game = reader.next()) {
    all.push_back(*game ? lines_of(list_text((*game)->record))[0] : game->error().message());
    if (!*game) continue;
    for (const Problem& warning : (*game)->warnings) all.push_back("warning: " + warning.message());
  }
  return all;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace tafl::test
