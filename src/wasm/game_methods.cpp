#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "rules/captures.hpp"
#include "rules/moves.hpp"
#include "wasm/methods.hpp"
#include "wasm/values.hpp"

namespace tafl::wasm {
namespace {

/// The game's last move. A captured king is no capture here: he stays on the board.
Json last_ply_json(const Game& game) {
  const PlayedMove& played = game.moves().back();
  Json json = move_json(played.move);
  json["side"] = side_name(played.mover());
  if (!played.move.is_pass()) json["piece"] = piece_json(played.piece);
  json["words"] = capture_texts(game);
  json["captures"] = Json::array();
  for (const Capture& capture : played.effect.captures) {
    if (capture.piece == Piece::King) continue;
    json["captures"].push_back({{"square", square_name(capture.square)},
                                {"piece", piece_json(capture.piece)},
                                {"by", squares_json(captors(game.position(), played.move,
                                                            played.effect.captures, capture))}});
  }
  return json;
}

Json plies_json(Game game) {
  Json plies(game.moves().size(), nullptr);
  for (; game.ply() > 0; game.undo()) plies[game.ply() - 1] = last_ply_json(game);
  return plies;
}

/// What a move that has just repeated a position does for its player.
const char* repetition_effect(const Game& game) {
  const Outcome outcome = game.outcome();
  if (outcome.reason != Reason::Repetition) return "repeats";
  if (outcome.winner == Winner::Draw) return "draws";
  return outcome.winner == win_for(game.moves().back().mover()) ? "wins" : "loses";
}

/// A legal move, with what it would do.
Json legal_json(Game& game, Move move) {
  Json json = step_json(move);
  json["move"] = move_text(move);
  const bool repeats = game.occurrence_after(move) > 1;
  if (!game.play(move)) return json;
  for (const Capture& capture : game.moves().back().effect.captures) {
    json["captures"].push_back(square_name(capture.square));
  }
  if (repeats) json["repetition"] = repetition_effect(game);
  game.undo();
  return json;
}

Json king_lines_json(const Game& game) {
  Json lines = Json::array();
  if (game.is_over()) return lines;
  MoveList moves;
  append_piece_moves(game.position(), game.position().king(), moves);
  for (const Move move : moves) {
    if (game.rules().escapes().contains(move.to)) lines.push_back(step_json(move));
  }
  return lines;
}

Json outcome_json(const Game& game) {
  Json json = ending_json(game.outcome());
  // The page's headline already says who won.
  const std::string text = outcome_text(game);
  const std::size_t colon = text.find(": ");
  json["text"] = colon == std::string::npos ? text : as_sentence(text.substr(colon + 2));
  json["squares"] = squares_json(game.ending_squares());
  return json;
}

Json view_json(Game game) {
  const MoveList moves = game.legal_moves();
  Json json{{"position", position_text(game.position().setup())},
            {"turn", side_name(game.turn())},
            {"plies", plies_json(game)},
            {"legal", Json::array()},
            {"canPass", moves.contains(Move::pass())},
            {"kingLines", king_lines_json(game)}};
  for (const Move move : moves) {
    if (!move.is_pass()) json["legal"].push_back(legal_json(game, move));
  }
  if (game.is_over()) json["outcome"] = outcome_json(game);
  return json;
}

Json refusal_json(const std::string& text, std::span<const Square> squares) {
  Json json;
  json["refusal"] = {{"text", as_sentence(text)}, {"squares", squares_json(squares)}};
  return json;
}

Json verdict_json(const Game& game, const Result<Move>& move) {
  if (!move) return refusal_json(move.error().message, {});
  const auto refusal = game.refusal(*move);
  if (!refusal) return {{"move", move_text(*move)}};
  const std::size_t shown = refusal->square.on_board(game.rules().size()) ? 1 : 0;
  return refusal_json(refusal_text(game, *refusal), {&refusal->square, shown});
}

}  // namespace

Result<Json> game_method(const Request& request) {
  return request.params.game().map(view_json);
}

Result<Json> judge_method(const Request& request) {
  const auto move = parse_move(request.params.text("move"));
  return request.params.game().map([&](const Game& game) { return verdict_json(game, move); });
}

}  // namespace tafl::wasm
