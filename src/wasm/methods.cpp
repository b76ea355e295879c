#include "wasm/methods.hpp"

#include "notation/game_words.hpp"
#include "notation/rules_string.hpp"

namespace tafl::wasm {

Result<Game> game_in(const Fields& params) {
  auto game = parse_rules_string(saved_rules_string(params.get<std::string>("rules")))
                  .and_then(Game::start);
  if (!game) return game;
  for (const Move move : params.get_if_any<std::vector<Move>>("moves")) {
    game->play_on();
    if (const auto played = play_or_explain(*game, move); !played)
      return tl::unexpected(played.error());
  }
  if (params.has("ending")) {
    const Fields ending = params.object("ending", {"winner", "reason"});
    Outcome stated{ending.get<Winner>("winner"), ending.get_if_any<Reason>("reason")};
    // Of the endings by rule, only a server's limit on the length of a game is not on the board.
    if (stated.is_by_rule() && stated.reason != Reason::MoveLimit) stated.reason = Reason::None;
    game->end(stated);
  }
  return params.checked(std::move(*game));
}

Result<std::vector<Game>> games_in(const Fields& params, const Fields::Names& known) {
  std::vector<Game> games;
  for (const Fields& item : params.objects("games", known)) {
    Result<Game> game = game_in(item);
    if (!game) return tl::unexpected(game.error());
    games.push_back(std::move(*game));
  }
  return games;
}

std::vector<RuleSet> rule_sets_in(const Fields& params, std::string_view name) {
  std::vector<RuleSet> all;
  for (const std::string& text : params.get_if_any<std::vector<std::string>>(name)) {
    Result<RuleSet> rules = parse_rules_string(text);
    rules ? all.push_back(std::move(*rules)) : params.refuse(rules.error().words);
  }
  return all;
}

}  // namespace tafl::wasm
