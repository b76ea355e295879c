#include "notation/json/json.hpp"

#include "notation/move_text.hpp"
#include "rules/names.hpp"
#include "rules/switches.hpp"

namespace tafl {

std::string json_text(const Json& value) {
  constexpr int kOneLine = -1;
  return value.dump(kOneLine, ' ', false, Json::error_handler_t::replace);
}

Json parse_json(std::string_view text) {
  return Json::parse(text, nullptr, /*allow_exceptions=*/false);
}

Json text_or_null(std::string_view text) {
  return text.empty() ? Json() : Json(text);
}

void to_json(Json& json, Square square) {
  json = square_name(square);
}

void to_json(Json& json, Move move) {
  json = move_text(move);
}

void to_json(Json& json, Side side) {
  json = side_name(side);
}

void to_json(Json& json, Winner winner) {
  json = text_or_null(winner_name(winner));
}

void to_json(Json& json, Reason reason) {
  json = text_or_null(reason_name(reason));
}

void to_json(Json& json, Piece piece) {
  json = {{"side", side_of(piece)}, {"role", role_name(piece)}};
}

void to_json(Json& json, const Message& message) {
  if (message.empty()) return;
  json = {{"id", message.id}, {"args", Json::object()}};
  for (const auto& [name, phrase] : *message.arguments) json["args"][name] = phrase;
}

void to_json(Json& json, const Phrase& phrase) {
  constexpr std::array kJoints{"and", "or", "commas"};
  const auto write = [&]<typename Value>(const Value& value) {
    if constexpr (std::is_same_v<Value, PhraseList>) {
      json = {{"joint", kJoints[static_cast<std::size_t>(value.joint)]}, {"items", value.items}};
    } else {
      json = value;
    }
  };
  std::visit(write, phrase.value);
}

Json error_json(const Message& why) {
  return {{"error", english_clause(why)}, {"code", why.id}, {"args", Json(why)["args"]}};
}

Json switches_json(const RuleSet& rules) {
  Json names = Json::array();
  for (const SwitchInfo& entry : switches()) {
    if (has_switch(rules, entry.id)) names.push_back(entry.name);
  }
  return names;
}

Json match_json(const Match& match, int game) {
  Json json{{"game", game + 1},
            {"tie_break", match.has_tie_break()},
            {"decided_by_tie_break", match.decided_by_tie_break()},
            {"result", match.result() == MatchResult::Tie ? Json("tie") : Json()}};
  for (const Side side : kSides) {
    const Contestant player = Match::player_of(side, game);
    json["wins"][side_name(side)] = match.wins(player);
    const auto win = player == Contestant::First ? MatchResult::FirstWins : MatchResult::SecondWins;
    if (match.result() == win) json["result"] = side;
  }
  return json;
}

}  // namespace tafl
