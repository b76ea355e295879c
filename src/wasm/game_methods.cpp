#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "rules/captures.hpp"
#include "rules/clock.hpp"
#include "rules/moves.hpp"
#include "wasm/methods.hpp"

namespace tafl::wasm {
namespace {

Json step_json(Move move) {
  return {{"from", move.from}, {"to", move.to}};
}

/// The game's last move. A captured king is no capture here: he stays on the board.
Json last_ply_json(const Game& game) {
  const PlayedMove& played = game.moves().back();
  Json json{{"move", played.move},
            {"side", played.mover()},
            {"words", capture_messages(game)},
            {"captures", Json::array()}};
  if (!played.move.is_pass())
    json.update({{"step", step_json(played.move)}, {"piece", played.piece}});
  for (const Capture& capture : played.effect.captures) {
    if (capture.piece == Piece::King) continue;
    json["captures"].push_back(
        {{"square", capture.square},
         {"piece", capture.piece},
         {"by", captors(game.position(), played.move, played.effect.captures, capture)}});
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
  json["move"] = move;
  const bool repeats = game.occurrence_after(move) > 1;
  if (!game.play(move)) return json;
  for (const Capture& capture : game.moves().back().effect.captures) {
    json["captures"].push_back(capture.square);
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

Json view_json(Game game) {
  const MoveList moves = game.legal_moves();
  Json json{{"position", position_text(game.position().setup())},
            {"turn", game.turn()},
            {"legal", Json::array()},
            {"canPass", moves.contains(Move::pass())},
            {"kingLines", king_lines_json(game)}};
  json["plies"] = plies_json(game);
  for (const Move move : moves) {
    if (!move.is_pass()) json["legal"].push_back(legal_json(game, move));
  }
  if (game.is_over()) {
    json["outcome"] = {{"winner", game.outcome().winner},
                       {"reason", game.outcome().reason},
                       {"cause", cause_message(game)},
                       {"squares", game.ending_squares()}};
  }
  return json;
}

Result<Json> game_method(const Request& request) {
  return game_in(request.params).map(view_json);
}

Result<Json> judge_method(const Request& request) {
  const Result<Move> move = parse_move(request.params.get<std::string>("move"));
  return game_in(request.params).map([&](const Game& game) {
    const std::optional<Refusal> refusal = move ? game.refusal(*move) : std::nullopt;
    if (move && !refusal) return Json{{"move", *move}};
    Json json{{"refusal", move ? refusal_message(game, *refusal) : move.error().words}};
    if (refusal && refusal->square.on_board(game.rules().size())) json["square"] = refusal->square;
    return json;
  });
}

GameClock clock_in(const Fields& params) {
  GameClock clock;
  if (!params.has("clock")) return clock;
  const Fields fields = params.object("clock", {"initialMs", "incrementMs", "leftMs"});
  const Fields left = fields.object("leftMs", {"attackers", "defenders"});
  const TimeControl control{Millis(fields.get<int>("initialMs")),
                            Millis(fields.get<int>("incrementMs"))};
  for (const Side side : kSides)
    clock.faces[index_of(side)] = {control, Millis(left.get<int>(side_name(side)))};
  return clock;
}

/// Lets `spentMs` pass, and then takes back or, unless a flag has fallen, plays.
Result<Json> step_method(const Request& request) {
  const Fields& params = request.params;
  Result<Game> game = game_in(params);
  if (!game) return tl::unexpected(game.error());
  GameClock clock = clock_in(params);
  clock.charge(*game, Millis(params.get_if_any<int>("spentMs")));
  const auto askers = params.find<std::vector<Side>>("takeBackFor");
  if (askers && game->take_back(*askers)) clock.reopen();
  clock.check_flag(*game);
  if (const auto move = params.find<Move>("move"); move && !game->is_over()) {
    if (const auto played = clock.play(*game, *move); !played)
      return fail(refusal_message(*game, played.error()));
  }
  if (params.has("end")) {
    const Fields ending = params.object("end", {"winner", "reason"});
    game->end({ending.get<Winner>("winner"), ending.get<Reason>("reason")});
  }
  Json json{{"clockRuns", clock.runs_in(*game)}};
  for (const Side side : kSides) json["leftMs"][side_name(side)] = clock.of(side).left.count();
  json["view"] = view_json(*game);
  return json;
}

/// As it stands in `game`, 1 or 2.
Result<Json> match_method(const Request& request) {
  const auto games = games_in(request.params, {"rules", "moves", "ending"});
  if (!games) return tl::unexpected(games.error());
  return match_json(Match(*games, request.params.get<bool>("tieBreak")),
                    request.params.integer("game", 1, Match::kGames) - 1);
}

}  // namespace

Methods game_methods() {
  return {{"game", game_method, {"rules", "moves", "ending"}},
          {"judge", judge_method, {"rules", "moves", "move"}},
          {"step",
           step_method,
           {"rules", "moves", "ending", "clock", "spentMs", "move", "takeBackFor", "end"}},
          {"match", match_method, {"games", "game", "tieBreak"}}};
}

}  // namespace tafl::wasm
