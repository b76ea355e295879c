#include "support/games.hpp"

#include <sstream>

#include "notation/move_text.hpp"
#include "rules/switches.hpp"

namespace tafl::test {

Game game_from(std::string_view position, Side turn, const std::vector<std::string>& with) {
  RuleSet rules = classic_rules();
  rules.set_start(must(parse_position(position, turn)));
  return must(Game::start(must(apply_named_switches(rules, with))));
}

void play_moves(Game& game, const std::string& moves) {
  std::istringstream words(moves);
  for (std::string word; words >> word;) {
    if (!game.play(move_of(word))) throw std::runtime_error(word + " was refused");
  }
}

Move move_of(std::string_view text) {
  return must(parse_move(text));
}

}  // namespace tafl::test
