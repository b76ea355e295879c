#include "rules/history.hpp"

#include <bit>
#include <utility>

namespace tafl {

History::History(const Position& start)
    : rules_(&start.rules().set()), latest_in_slot_(kLeastSlots, kNowhere) {
  const bool counts = rules_->repetition.counts_start;
  entries_.push_back({.hash = start.hash(),
                      .turns = 0,
                      .men = counts ? men_in(start) : kBreak,
                      .mover = opponent(start.turn()),
                      .first_comparable = counts ? 0 : 1,
                      .previous_in_slot = kNowhere,
                      .recurrence = {},
                      .last_idle_move = {}});
  latest_in_slot_[slot(start.hash())] = 0;
}

void History::reserve_more(int plies) {
  entries_.reserve(entries_.size() + plies);
  make_slots_for(entries_.size() + plies);
}

void History::make_slots_for(std::size_t entries) {
  const std::size_t slots = std::bit_ceil(entries * kSlotsAnEntry);
  if (slots <= latest_in_slot_.size()) return;
  latest_in_slot_.assign(slots, kNowhere);
  int place = 0;
  for (Entry& entry : entries_) {
    entry.previous_in_slot = std::exchange(latest_in_slot_[slot(entry.hash)], place++);
  }
}

bool History::mover_must_vary(int cycle) const {
  const Entry& latest = entries_.back();
  const RepetitionRule rule = rules_->repetition.rule;
  if (rule == RepetitionRule::DefendersVary) return latest.mover == Side::Defenders;
  if (rule != RepetitionRule::Vary) return false;
  const auto is_pressing = [&](Side side) {
    return latest.last_idle_move[index_of(side)] < std::ssize(entries_) - cycle;
  };
  return is_pressing(latest.mover) || !is_pressing(opponent(latest.mover));
}

Winner History::repetition_winner() const {
  const Side mover = entries_.back().mover;
  switch (rules_->repetition.rule) {
    case RepetitionRule::Draw: return Winner::Draw;
    case RepetitionRule::DefendersLose: return Winner::Attackers;
    case RepetitionRule::MoverLoses: return win_for(opponent(mover));
    case RepetitionRule::MoverWins: return win_for(mover);
    case RepetitionRule::Ignore:
    case RepetitionRule::Vary:
    case RepetitionRule::DefendersVary: break;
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
