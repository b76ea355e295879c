#include "study/lines.hpp"

#include <fmt/core.h>

#include <set>

#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "rules/captures.hpp"
#include "rules/moves.hpp"
#include "words/catalogue.hpp"

namespace tafl {

Game after_line(Game game, std::span<const Move> line) {
  for (const Move move : line) {
    if (!game.play(move)) break;
  }
  return game;
}

Result<Game> playable_game(RuleSet rules) {
  Result<Game> game = Game::start(std::move(rules));
  if (game && game->is_over()) return fail(words::study::no_game(outcome_message(*game)));
  return game;
}

Game unattended_game(RuleSet rules) {
  if (rules.move_limit == kNoMoveLimit) rules.move_limit = kUnattendedMoveLimit;
  return *Game::start(std::move(rules));
}

std::vector<Move> line_of(const Game& game) {
  std::vector<Move> line;
  line.reserve(game.moves().size());
  for (const PlayedMove& played : game.moves()) line.push_back(played.move);
  return line;
}

int moves_by(Side side, Game game, std::span<const Move> line) {
  const int first = game.ply();
  game = after_line(std::move(game), line);
  return static_cast<int>(
      std::count_if(game.moves().begin() + first, game.moves().end(),
                    [&](const PlayedMove& played) { return played.mover() == side; }));
}

std::string line_text(std::span<const Move> line) {
  std::string text;
  for (const Move move : line) text += (text.empty() ? "" : " ") + move_text(move);
  return text;
}

Result<Game> after_written_line(Game game, std::string_view text) {
  constexpr std::string_view kGaps = " ,\t\r\n";
  std::size_t start = text.find_first_not_of(kGaps);
  while (start != std::string_view::npos) {
    const std::string_view word = text.substr(start, text.find_first_of(kGaps, start) - start);
    const Result<Move> move = parse_move(word);
    if (!move) return tl::unexpected(move.error());
    if (const auto played = play_or_explain(game, *move); !played)
      return tl::unexpected(played.error());
    start = text.find_first_not_of(kGaps, start + word.size());
  }
  return game;
}

Position with_turn(Position position, Side side) {
  if (position.turn() != side) position.switch_turn();
  return position;
}

int ways_to_win(const Position& position, Side side) {
  if (position.in_run()) return 0;
  MoveList moves;
  generate_moves(with_turn(position, side), moves);
  std::set<Direction> ways;
  const Square king = position.king();
  for (const Move move : moves) {
    if (move.from == king && position.rules().escapes().contains(move.to))
      ways.insert(move.direction());
    for (const Direction direction : kDirections) {
      if (side == Side::Attackers && move.to == king + direction &&
          king_capture(position, position.at(move.from), move.to)) {
        ways.insert(direction);
      }
    }
  }
  return static_cast<int>(ways.size());
}

}  // namespace tafl
