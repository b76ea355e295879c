#include "notation/records/replay_json.hpp"

#include "notation/move_text.hpp"

namespace tafl {
namespace {

/// Visits each move with the game as it stood before it.
template <typename Visit>
void replay_moves(const Game& played, Visit visit) {
  Game game(played.shared_rules());
  game.reserve(played.ply());
  for (const PlayedMove& move : played.moves()) {
    if (game.is_over()) game.play_on();
    visit(move, game);
    if (!game.play(move.move)) break;
  }
}

/// As moves_json, but only those that the record writes. A value for each move would halve the
/// speed of `tafl replay`, and squares and numbers need no escaping.
void append_written_moves(const LoadedGame& loaded, std::string& text) {
  const auto separate = [&] { text.append(text.back() == '[' ? 0 : 1, ','); };
  replay_moves(loaded.game, [&](const PlayedMove& move, const Game& before) {
    if (loaded.record.moves[before.ply()].line == 0) return;
    separate();
    text += R"({"captures":[)";
    for (const Square square : move.captured_soldiers()) {
      separate();
      text += '"' + square_name(square) + '"';
    }
    text.append(R"(],"legal":)").append(std::to_string(before.legal_move_count()));
    text.append(R"(,"move":")").append(move_text(move.move)).append(R"("})");
  });
}

}  // namespace

Json moves_json(const Game& game) {
  Json moves = Json::array();
  replay_moves(game, [&](const PlayedMove& move, const Game& before) {
    moves.push_back({{"move", move.move},
                     {"captures", move.captured_soldiers()},
                     {"legal", before.legal_move_count()}});
  });
  return moves;
}

std::string game_json_text(const LoadedGame& loaded, std::string_view rules) {
  constexpr std::array kSources{"record", "flags", "guess"};
  const Record& record = loaded.record;
  const Game& game = loaded.game;
  Json json{{"game", loaded.number},
            {"rules", text_or_null(rules)},
            {"rules_from", kSources[static_cast<std::size_t>(loaded.rules_source)]},
            {"possible_rules", record.possible_rules},
            {"tags", Json::object()},
            {"position", position_text(game.position().setup())},
            {"turn", game.turn()},
            {"winner", game.outcome().winner},
            {"reason", game.outcome().reason},
            {"recorded", record.result.winner},
            {"recorded_reason", record.result.reason},
            {"warnings", Json::array()}};
  for (const Tag& tag : record.tags) json["tags"][tag.name] = tag.value;
  for (const Problem& warning : loaded.warnings) json["warnings"].push_back(warning.message());
  std::string text = json_text(json);
  text.back() = ',';
  append_written_moves(loaded, text += R"("moves":[)");
  return text += "]}";
}

void to_json(Json& json, const Problem& problem) {
  const auto number = [](int value) { return value == 0 ? Json() : Json(value); };
  json = {{"game", number(problem.game)}, {"error", problem.message()},
          {"code", problem.reason.id},    {"line", number(problem.line)},
          {"ply", number(problem.move)},  {"move", text_or_null(problem.text)}};
}

}  // namespace tafl
