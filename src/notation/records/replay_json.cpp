#include "notation/records/replay_json.hpp"

namespace tafl {
namespace {

/// `is_listed` is asked about each ply.
template <typename Predicate>
Json listed_moves_json(const Game& played, Predicate is_listed) {
  Json::array_t moves;
  moves.reserve(played.moves().size());
  Game game(played.shared_rules());
  game.reserve(played.ply());
  for (const PlayedMove& move : played.moves()) {
    if (game.is_over()) game.play_on();
    if (is_listed(game.ply())) {
      // A list in braces would make each field twice, and this is most of a replay's time.
      Json::object_t fields;
      fields.emplace("captures", move.captured_soldiers());
      fields.emplace("legal", game.legal_move_count());
      fields.emplace("move", move.move);
      moves.emplace_back(std::move(fields));
    }
    if (!game.play(move.move)) break;
  }
  return moves;
}

}  // namespace

Json moves_json(const Game& game) {
  return listed_moves_json(game, [](int /*ply*/) { return true; });
}

Json game_json(const LoadedGame& loaded, std::string_view rules) {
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
  json["moves"] = listed_moves_json(game, [&](int ply) { return record.moves[ply].line != 0; });
  for (const Tag& tag : record.tags) json["tags"][tag.name] = tag.value;
  for (const Problem& warning : loaded.warnings) json["warnings"].push_back(warning.message());
  return json;
}

void to_json(Json& json, const Problem& problem) {
  const auto number = [](int value) { return value == 0 ? Json() : Json(value); };
  json = {{"game", number(problem.game)}, {"error", problem.message()},
          {"code", problem.reason.id},    {"line", number(problem.line)},
          {"ply", number(problem.move)},  {"move", text_or_null(problem.text)}};
}

}  // namespace tafl
