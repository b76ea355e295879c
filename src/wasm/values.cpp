#include "wasm/values.hpp"

#include "notation/move_text.hpp"
#include "notation/phrases.hpp"

namespace tafl::wasm {

std::string as_sentence(const std::string& clause) {
  const bool ended = clause.ends_with('.') || clause.ends_with('?');
  // "d9 is off the board" keeps the square's small letter.
  const bool opens_with_square = parse_square(clause.substr(0, clause.find(' '))).has_value();
  return (opens_with_square ? clause : capitalised(clause)) + (ended ? "" : ".");
}

Json squares_json(std::span<const Square> squares) {
  Json names = Json::array();
  for (const Square square : squares) names.push_back(square_name(square));
  return names;
}

Json piece_json(Piece piece) {
  constexpr std::array<std::string_view, kPieceKinds.size() + 1> kRoles{
      "", "soldier", "commander", "knight", "king", "mercenary", "guard"};
  return {{"side", side_name(side_of(piece))},
          {"role", kRoles[static_cast<std::size_t>(kind_of(piece))]}};
}

Json step_json(Move move) {
  return {{"from", square_name(move.from)}, {"to", square_name(move.to)}};
}

Json move_json(Move move) {
  Json json{{"move", move_text(move)}};
  if (!move.is_pass()) json["step"] = step_json(move);
  return json;
}

Json ending_json(Outcome outcome) {
  return {{"winner", winner_name(outcome.winner)}, {"reason", reason_name(outcome.reason)}};
}

}  // namespace tafl::wasm
