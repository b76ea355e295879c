#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "notation/records/encoding.hpp"
#include "study/puzzles/attempt.hpp"
#include "study/puzzles/miner.hpp"
#include "study/stored_lines.hpp"
#include "wasm/asking_reader.hpp"
#include "wasm/long_work.hpp"

namespace tafl::wasm {
namespace {

Json note_json(std::string_view comment) {
  const auto [text, hint] = split_hint(comment);
  return {{"text", text}, {"hint", hint}};
}

/// An author's comments, by the moves that lead to them.
void add_notes(const MoveLine& line, std::string path, Json& notes) {
  for (const RecordedMove& recorded : line) {
    for (const MoveLine& variation : recorded.variations) add_notes(variation, path, notes);
    path += (path.empty() ? "" : " ") + move_text(recorded.move);
    if (!recorded.comment.empty()) notes[path] = note_json(recorded.comment);
  }
}

void add_puzzle(const Result<Puzzle>& puzzle, Json& json) {
  if (!puzzle) return json["errors"].push_back(puzzle.error().words);
  Json& notes = json["puzzles"].emplace_back(*puzzle)["notes"];
  notes[""] = note_json(puzzle->record.comment);
  add_notes(puzzle->record.moves, "", notes);
}

Result<Json> read_puzzles_method(const Request& request) {
  Json json{{"puzzles", Json::array()}, {"errors", Json::array()}};
  const std::string_view text = utf8_text(request.bytes).value_or("");
  if (text.find("\"format\":\"puzzle\"") != std::string::npos) {
    for (const JsonLine& line : json_lines(text)) add_puzzle(parse_puzzle_json(line.text), json);
    return json;
  }
  AskingReader reader(request.bytes, request.params);
  while (const auto next = reader.next()) {
    add_puzzle(
        next->and_then([](const LoadedGame& game) { return puzzle_from_record(game.record); }),
        json);
    request.report(json["puzzles"].size());
  }
  return reader.question().value_or(std::move(json));
}

Result<Json> attempt_method(const Request& request) {
  const auto move = request.params.get<Move>("move");
  const auto solution = request.params.get<std::vector<Move>>("solution");
  return with_searcher(request, 1, [&](const Game& game, Searcher& searcher) -> Result<Json> {
    if (const auto refusal = game.refusal(move)) return fail(refusal_message(game, *refusal));
    const Attempt attempt = judge_attempt(game, solution, move, searcher);
    constexpr std::array kVerdicts{"right", "slower", "wrong"};
    return Json{{"verdict", kVerdicts[static_cast<std::size_t>(attempt.verdict)]},
                {"line", attempt.line}};
  });
}

/// Mines the given `games` or, with `play`, so many new games under the rules of each.
Result<Json> mine_method(const Request& request) {
  if (!request.thinker.has_net()) return net_wanted();
  const std::int64_t played = request.params.get_if_any<int>("play");
  const auto seed = request.params.find<std::uint64_t>("seed").value_or(1);
  const auto games = games_in(request.params, {"rules", "moves"});
  if (!games) return tl::unexpected(games.error());
  const std::int64_t total = std::ssize(*games) * std::max<std::int64_t>(played, 1);
  PuzzleMiner miner(request.thinker.nets(), {});
  PuzzleSieve sieve;
  for (std::int64_t number = 0; number < total; ++number) {
    const Game& game = (*games)[number % std::ssize(*games)];
    Json found = Json::array();
    for (const Puzzle& puzzle :
         played > 0 ? miner.mine_ending(miner.play_game(game.rule_set(), seed, number))
                    : miner.mine(game)) {
      if (sieve.admit(puzzle)) found.push_back(puzzle);
    }
    request.report({{"done", number + 1}, {"total", total}, {"found", std::move(found)}});
  }
  return Json::object();
}

}  // namespace

Methods puzzle_methods() {
  return {{"readPuzzles", read_puzzles_method, {"presets", "rules", "answers"}},
          {"attempt", attempt_method, {"rules", "moves", "move", "solution"}},
          {"mine", mine_method, {"games", "play", "seed"}}};
}

}  // namespace tafl::wasm
