#include "notation/records/replay_json.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/move_text.hpp"

namespace tafl {
namespace {

/// `text` is valid UTF-8, as everything from a reader is. An empty one is null.
std::string json_text_or_null(std::string_view text) {
  if (text.empty()) return "null";
  const auto is_plain = [](char c) { return c >= ' ' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, is_plain)) return std::string(1, '"').append(text) += '"';
  std::string json = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') json += '\\';
    if (static_cast<unsigned char>(c) >= ' ') {
      json += c;
    } else {
      json += fmt::format("\\u{:04x}", static_cast<int>(c));
    }
  }
  return json + '"';
}

void add_json_comma(std::string& json) {
  if (json.back() != '[' && json.back() != '{') json += ',';
}

/// `is_listed` is asked about each ply.
template <typename Predicate>
std::string listed_moves_json(const Game& played, Predicate is_listed) {
  constexpr std::size_t kUsualBytesAMove = 48;
  std::string json = "[";
  json.reserve(played.moves().size() * kUsualBytesAMove);
  Game game(played.shared_rules());
  game.reserve(played.ply());
  for (const PlayedMove& move : played.moves()) {
    if (game.is_over()) game.play_on();
    if (is_listed(game.ply())) {
      add_json_comma(json);
      json.append(R"({"move":")").append(move_text(move.move)).append(R"(","captures":[)");
      for (const Square square : move.captured_soldiers()) {
        add_json_comma(json);
        json += json_text_or_null(square_name(square));
      }
      json.append(R"(],"legal":)").append(std::to_string(game.legal_move_count())) += '}';
    }
    if (!game.play(move.move)) break;
  }
  return json + ']';
}

std::string_view rules_source_name(RulesSource source) {
  constexpr std::array<std::string_view, 3> kNames{"record", "flags", "guess"};
  return kNames[static_cast<std::size_t>(source)];
}

}  // namespace

std::string moves_json(const Game& game) {
  return listed_moves_json(game, [](int /*ply*/) { return true; });
}

std::string game_json(const LoadedGame& loaded, std::string_view rules) {
  const Record& record = loaded.record;
  const Game& game = loaded.game;
  std::string json = fmt::format(R"({{"game":{})", loaded.number);
  const auto add = [&](std::string_view key, std::string_view text) {
    add_json_comma(json);
    json.append(json_text_or_null(key)).append(":").append(json_text_or_null(text));
  };
  add("rules", rules);
  add("rules_from", rules_source_name(loaded.rules_source));
  json += R"(,"possible_rules":[)";
  for (const std::string& name : record.possible_rules) {
    add_json_comma(json);
    json += json_text_or_null(name);
  }
  json += R"(],"tags":{)";
  for (const Tag& tag : record.tags) add(tag.name, tag.value);
  json += R"(},"moves":)";
  json += listed_moves_json(game, [&](int ply) { return record.moves[ply].line != 0; });
  add("position", position_text(game.position().setup()));
  add("turn", side_name(game.turn()));
  add("winner", winner_name(game.outcome().winner));
  add("reason", reason_name(game.outcome().reason));
  add("recorded", winner_name(record.result.winner));
  add("recorded_reason", reason_name(record.result.reason));
  json += R"(,"warnings":[)";
  for (const Problem& warning : loaded.warnings) {
    add_json_comma(json);
    json += json_text_or_null(warning.message());
  }
  return json + "]}";
}

std::string problem_json(const Problem& problem) {
  const auto number = [](int value) { return value == 0 ? "null" : std::to_string(value); };
  return fmt::format(R"({{"game":{},"error":{},"line":{},"ply":{},"move":{}}})",
                     number(problem.game), json_text_or_null(problem.message()),
                     number(problem.line), number(problem.move), json_text_or_null(problem.text));
}

}  // namespace tafl
