// The engine plays itself, and the game is printed as a record: self_play [RULES] > game.otg

#include <cstdio>
#include <tafl/tafl.hpp>

int main(int argc, char** argv) {
  // A preset's name, or a rules string.
  const auto with_move_limit = [](const tafl::RuleSet& rules) {
    return tafl::apply_choices(rules, {.move_limit = tafl::kUnattendedMoveLimit});
  };
  tafl::Result<tafl::Game> game = tafl::resolve_rules(argc > 1 ? argv[1] : "brandubh")
                                      .and_then(with_move_limit)
                                      .and_then(tafl::Game::start);
  if (!game) {
    std::fprintf(stderr, "%s\n", game.error().message.c_str());
    return 1;
  }

  tafl::Searcher searcher(tafl::built_in_nets());
  while (!game->is_over()) {
    const tafl::SearchReport report = searcher.search(*game, {.nodes = 5'000});
    std::fprintf(stderr, "%s: the mover expects %.0f%%\n",
                 tafl::move_text(report.best_move()).c_str(),
                 100 * tafl::win_chance(report.score()));
    game->play(report.best_move());
  }

  std::fputs(tafl::diagram_text(game->position(), tafl::marks_of(*game)).c_str(), stderr);
  std::fprintf(stderr, "%s\n", tafl::outcome_text(*game).c_str());
  std::fputs(tafl::otg_text(tafl::record_of(*game)).c_str(), stdout);
}
