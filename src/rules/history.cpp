#include "rules/history.hpp"

namespace tafl {

History::History(const Position& start) : rules_(&start.rules().set()) {
  const std::int16_t men = rules_->repetition.counts_start ? men_in(start) : kBreak;
  add({start.hash(), 0, men, opponent(start.turn()), false});
}

Recurrence History::look_back() const {
  const Entry& latest = entries_.back();
  Recurrence found;
  if (latest.men == kBreak) return found;
  for (auto entry = entries_.rbegin() + 1; entry != entries_.rend() && entry->men == latest.men;
       ++entry) {
    if (entry->hash != latest.hash) continue;
    if (found.cycle == 0) found.cycle = static_cast<int>(entry - entries_.rbegin());
    ++found.occurrence;
  }
  return found;
}

bool History::mover_must_vary(int cycle) const {
  if (rules_->repetition.rule != RepetitionRule::Vary) return false;
  std::array pressing{true, true};
  for (auto entry = entries_.end() - cycle; entry != entries_.end(); ++entry) {
    if (!entry->presses) pressing[index_of(entry->mover)] = false;
  }
  const Side mover = entries_.back().mover;
  return pressing[index_of(mover)] || !pressing[index_of(opponent(mover))];
}

Winner History::repetition_winner() const {
  const Side mover = entries_.back().mover;
  switch (rules_->repetition.rule) {
    case RepetitionRule::Draw: return Winner::Draw;
    case RepetitionRule::DefendersLose: return Winner::Attackers;
    case RepetitionRule::MoverLoses: return win_for(opponent(mover));
    case RepetitionRule::MoverWins: return win_for(mover);
    case RepetitionRule::Ignore:
    case RepetitionRule::Vary: break;
  }
  return Winner::None;
}

Outcome History::judge() const {
  if (repetition_winner() != Winner::None && is_repetition(recurrence())) {
    return {repetition_winner(), Reason::Repetition};
  }
  if (reached_move_limit()) return {Winner::Draw, Reason::MoveLimit};
  return {};
}

}  // namespace tafl
