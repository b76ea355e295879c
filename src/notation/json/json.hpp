#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "rules/match.hpp"
#include "words/message.hpp"

// The one way in which tafl writes JSON: a `to_json` for each type, and json_text. Fields reads it.

namespace tafl {

using Json = nlohmann::json;

/// One line, in which bytes that are no UTF-8 become U+FFFD.
std::string json_text(const Json& value);

/// Text that is not JSON gives a value that is_discarded().
Json parse_json(std::string_view text);

Json text_or_null(std::string_view text);

void to_json(Json& json, Square square);
void to_json(Json& json, Move move);
void to_json(Json& json, Side side);
/// Both are null while a game goes on.
void to_json(Json& json, Winner winner);
void to_json(Json& json, Reason reason);
void to_json(Json& json, Piece piece);
/// {id, args}, or null for an empty one. A list among the arguments is {joint, items}.
void to_json(Json& json, const Message& message);
void to_json(Json& json, const Phrase& phrase);

/// {error, code, args}: the message in English, and as data.
Json error_json(const Message& why);

/// The names of those that are on.
Json switches_json(const RuleSet& rules);

/// A match as it stands in game 0 or 1, told by the sides that the players have in that game.
Json match_json(const Match& match, int game);

}  // namespace tafl

template <typename T>
struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(tafl::Json& json, const std::optional<T>& value) {
    if (value) json = *value;
  }
};
