#include "rules/clock.hpp"

#include <algorithm>

namespace tafl {

bool GameClock::runs_in(const Game& game) const {
  return of(game.turn()).control.is_timed() && !game.is_over() &&
         std::ranges::all_of(kSides, [&](Side side) { return game.has_moved(side); });
}

void GameClock::charge(const Game& game, Millis spent) {
  Millis& left = faces[index_of(game.turn())].left;
  if (runs_in(game)) left = std::max(left - spent, Millis::zero());
}

void GameClock::check_flag(Game& game) const {
  if (runs_in(game) && of(game.turn()).left <= Millis::zero())
    game.end({win_for(opponent(game.turn())), Reason::Timeout});
}

tl::expected<void, Refusal> GameClock::play(Game& game, Move move) {
  const Side mover = game.turn();
  const bool was_running = runs_in(game);
  return game.play(move).map([&] {
    if (!was_running || game.turn() == mover || game.is_over()) return;
    auto& [control, left] = faces[index_of(mover)];
    left = control.per_move ? control.base : left + control.increment;
  });
}

void GameClock::reopen() {
  for (auto& [control, left] : faces) {
    if (control.per_move || left <= Millis::zero()) left = control.base;
  }
}

}  // namespace tafl
