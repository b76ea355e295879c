#include "checks.hpp"

#include "fuzzer.hpp"
#include "notation/records/encoding.hpp"
#include "notation/records/replay_json.hpp"
#include "notation/records/writer.hpp"
#include "notation/rules_string.hpp"
#include "variants/presets.hpp"

namespace tafl::fuzz {
namespace {

/// Compiling every preset for every input would leave little time for the parsers.
std::vector<RuleSet> some_presets() {
  return {find_preset("brandubh")->rules, find_preset("berserk")->rules};
}

void round_times_down(MoveLine& line) {
  for (RecordedMove& move : line) {
    if (move.time_left) move.time_left->milliseconds -= move.time_left->milliseconds % 1000;
    for (MoveLine& variation : move.variations) round_times_down(variation);
  }
}

Record read_back(const std::string& text, ReadOptions options = {}) {
  auto games = read_games(text, std::move(options));
  require(games.has_value(), games ? "" : games.error().message, text);
  require(games->size() == 1, "one game is written as one", text);
  return std::move(games->front().record);
}

/// Writers add the rules' result where none is stated, and put its reason in a tag.
void require_same_record(Record record, const std::string& text, bool compare_tags) {
  Record again = read_back(text);
  require(!record.result.is_over() || again.result.winner == record.result.winner,
          "the result survives", text);
  again.result = record.result;
  if (!compare_tags) again.tags = record.tags;
  record.set_tag("termination", "");
  again.set_tag("termination", "");
  require(again == record, "the record survives", text);
}

void check_game(const LoadedGame& loaded) {
  const std::string json = game_json_text(loaded, "");
  require(records::is_utf8(json), "JSON is UTF-8", json);
  Record record = loaded.record;
  require_same_record(record, pgn_text(record), /*compare_tags=*/true);

  const std::string list = list_text(record);
  const Record listed = read_back(list, {.rules = record.rules->set()});
  require(
      std::ranges::equal(listed.moves, record.moves, {}, &RecordedMove::move, &RecordedMove::move),
      "a list holds the main line", list);

  round_times_down(record.moves);
  const bool renames_tags =
      !record.tag("time-control").empty() || !record.tag("time-remaining").empty();
  require_same_record(record, otg_text(record), !renames_tags);
}

}  // namespace

void check_rules(const RuleSet& rules) {
  constexpr int kPlies = 20;
  const std::string text = rules_string(rules);
  const Result<RuleSet> again = parse_rules_string(text);
  require(again && *again == rules, "rules survive their string", text);
  Result<Game> game = Game::start(rules);
  require(game.has_value(), "accepted rules compile", text);
  while (game->ply() < kPlies && !game->is_over()) {
    const MoveList moves = game->legal_moves();
    require(!moves.empty(), "a game that goes on has a move", text);
    const Move move = moves[static_cast<int>(game->position().hash() % moves.size())];
    require(game->play(move).has_value(), "a legal move is accepted", text);
  }
}

void check_records(std::string_view bytes, std::optional<RecordFormat> format) {
  RecordReader reader(bytes, {.presets = some_presets(), .format = format});
  constexpr int kGamesToWrite = 3;
  while (const std::optional<GameOrProblem> game = reader.next()) {
    if (!*game) {
      const std::string json = json_text(game->error());
      require(!game->error().reason.empty() && records::is_utf8(json), "a fault has words", json);
    } else if ((*game)->number <= kGamesToWrite) {
      check_game(**game);
    }
  }
}

}  // namespace tafl::fuzz
