#include "solver/repetitions.hpp"

namespace tafl {

std::vector<Position> positions_at_repetition_limit(Game game) {
  const Repetition& repetition = game.rule_set().repetition;
  if (repetition.rule == RepetitionRule::Ignore) return {};
  const History history = game.history();
  std::vector<Position> found;
  for (;; game.undo()) {
    const Position& position = game.position();
    const bool is_at_limit = history.occurrences_of(position.hash()) + 1 >= repetition.occurrence;
    if (is_at_limit && !position.in_run() &&
        std::ranges::count(found, position.hash(), &Position::hash) == 0)
      found.push_back(position);
    if (game.ply() == 0) return found;
  }
}

}  // namespace tafl
