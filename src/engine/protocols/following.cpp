#include "engine/protocols/following.hpp"

#include <fmt/core.h>

#include "engine/protocols/words.hpp"
#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "notation/records/record.hpp"

namespace tafl {

void play_written_move(Game& game, std::string_view text) {
  const Move move = or_bad_message(parse_move(text));
  if (const auto played = play_recorded(game, move); !played) {
    throw BadMessage(
        fmt::format("{} is illegal: {}", move_text(move), refusal_text(game, played.error())));
  }
}

Game restarted_from(const Game& game, const Setup& setup) {
  if (setup == game.rule_set().start) return Game(game.shared_rules());
  RuleSet rules = game.rule_set();
  rules.set_start(setup);
  return or_bad_message(Game::start(std::move(rules)));
}

void follow_board(Game& game, const Setup& board) {
  const auto has_arrived = [&](const Game& candidate) {
    const Setup now = candidate.position().setup();
    return now.size == board.size && now.pieces == board.pieces;
  };
  if (has_arrived(game)) return;
  Game next = game;
  next.play_on();
  for (const Move move : next.legal_moves()) {
    next.play(move);
    if (has_arrived(next)) {
      game = std::move(next);
      return;
    }
    next.undo();
  }
  game = restarted_from(game, board);
}

void play_past_ending(Game& game) {
  while (game.outcome().is_by_rule() && !game.play_on()) {
    RuleSet rules = game.rule_set();
    switch (game.outcome().reason) {
      case Reason::ExitFort: rules.exit_fort = false; break;
      case Reason::Encircled: rules.encirclement = false; break;
      case Reason::NoEscape: rules.no_escape = false; break;
      case Reason::MoveLimit: rules.move_limit = kNoMoveLimit; break;
      default: return;
    }
    Game lenient = or_bad_message(Game::start(std::move(rules)));
    for (const PlayedMove& played : game.moves()) play_recorded(lenient, played.move);
    game = std::move(lenient);
  }
}

void follow_turn(Game& game, Side side) {
  if (game.turn() != side && !game.refusal(Move::pass())) game.play(Move::pass());
  if (game.turn() == side && game.play_on()) return;
  Setup setup = game.position().setup();
  setup.turn = side;
  game = restarted_from(game, setup);
}

}  // namespace tafl
