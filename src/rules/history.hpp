#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/outcome.hpp"
#include "rules/position.hpp"
#include "rules/threats.hpp"

namespace tafl {

/// How the latest position has occurred before.
struct Recurrence {
  int occurrence = 1;  // 1 for a new position.
  int cycle = 0;       // The plies since it last occurred.
};

/// The positions of a game or of a line of search, and the rules that depend on them: repetition
/// and the move limit. No question takes longer in a longer game.
class History {
 public:
  explicit History(const Position& start);

  /// Makes room, so that so many more pushes allocate nothing.
  void reserve_more(int plies);

  /// Adds the position after a move by `mover`.
  TAFL_INLINE void push(const Position& position, Side mover) {
    const bool presses = rules_->repetition.rule == RepetitionRule::Vary &&
                         winning_move(position, mover).has_value();
    const int turns = entries_.back().turns + (position.turn() != mover ? 1 : 0);
    add(position.hash(), turns, men_in(position), mover, presses);
  }

  /// Adds a position that no move led to. Nothing before it counts as a repetition.
  void push_break(const Position& position) {
    add(position.hash(), entries_.back().turns, kBreak, position.turn(), false);
  }

  void pop() {
    latest_in_slot_[slot(entries_.back().hash)] = entries_.back().previous_in_slot;
    entries_.pop_back();
  }

  /// The turns completed. A berserk run is one turn, however many moves it has.
  [[nodiscard]] int turns() const { return entries_.back().turns; }

  [[nodiscard]] TAFL_INLINE Recurrence recurrence() const { return entries_.back().recurrence; }

  /// How often a position with as many men as the latest has occurred so far.
  [[nodiscard]] TAFL_INLINE int occurrences_of(Hash hash) const {
    const int place = last_place_of(hash, entries_.back().first_comparable);
    return place == kNowhere ? 0 : entries_[place].recurrence.occurrence;
  }

  /// Whether a position has come about often enough for the repetition rule.
  [[nodiscard]] bool is_repetition(Recurrence recurrence) const {
    return recurrence.occurrence >= rules_->repetition.occurrence;
  }

  /// Under the rules that a player must vary: whether the latest mover is that player, in a cycle
  /// of that many plies. False under any other rule.
  [[nodiscard]] bool mover_must_vary(int cycle) const;

  /// Whether the latest move is one that the mover may not play, because he must vary.
  [[nodiscard]] bool last_move_is_barred() const {
    const Recurrence latest = recurrence();
    return is_repetition(latest) && mover_must_vary(latest.cycle);
  }

  /// Who wins if the latest move counts as a repetition. Winner::None if the game goes on.
  [[nodiscard]] Winner repetition_winner() const;

  /// Whether the move limit lets so many more turns be played.
  [[nodiscard]] bool has_turns_left(int count) const {
    return rules_->move_limit == kNoMoveLimit || turns() + count <= 2 * rules_->move_limit;
  }
  [[nodiscard]] bool reached_move_limit() const { return !has_turns_left(1); }

  /// The ending by repetition or by the move limit, if the latest move brought one.
  [[nodiscard]] Outcome judge() const;

 private:
  struct Entry {
    Hash hash;
    int turns;
    std::int16_t men;  // Their number never grows, so the search for a repetition ends at a change.
    Side mover;
    int first_comparable;  // The place of the first entry that a later one can repeat.
    int previous_in_slot;
    Recurrence recurrence;
    /// For each side, the place of its last move after which it did not threaten to win at once.
    std::array<int, 2> last_idle_move;
  };
  static constexpr std::int16_t kBreak = -1;
  static constexpr int kNowhere = -1;
  static constexpr std::size_t kLeastSlots = 1024;
  /// Most positions are new, and with so many slots an empty one usually shows it.
  static constexpr std::size_t kSlotsAnEntry = 8;

  [[nodiscard]] std::size_t slot(Hash hash) const { return hash & (latest_in_slot_.size() - 1); }
  static std::int16_t men_in(const Position& position) {
    return static_cast<std::int16_t>(position.count(Side::Attackers) +
                                     position.count(Side::Defenders));
  }

  [[nodiscard]] TAFL_INLINE int last_place_of(Hash hash, int first) const {
    for (int place = latest_in_slot_[slot(hash)]; place >= first;
         place = entries_[place].previous_in_slot) {
      if (entries_[place].hash == hash) return place;
    }
    return kNowhere;
  }

  TAFL_INLINE void add(Hash hash, int turns, std::int16_t men, Side mover, bool presses) {
    if (entries_.size() * kSlotsAnEntry >= latest_in_slot_.size()) [[unlikely]] {
      make_slots_for(entries_.size() + 1);
    }
    const int place = static_cast<int>(entries_.size());
    const Entry& before = entries_.back();
    int& latest = latest_in_slot_[slot(hash)];
    Entry entry{
        hash, turns, men, mover, before.first_comparable, latest, {}, before.last_idle_move};
    if (men == kBreak) {
      entry.first_comparable = place + 1;
    } else if (men != before.men) {
      entry.first_comparable = place;
    } else if (const int last = last_place_of(hash, entry.first_comparable); last != kNowhere) {
      entry.recurrence = {entries_[last].recurrence.occurrence + 1, place - last};
    }
    if (!presses) entry.last_idle_move[index_of(mover)] = place;
    latest = place;
    entries_.push_back(entry);
  }
  void make_slots_for(std::size_t entries);

  const RuleSet* rules_;
  std::vector<Entry> entries_;
  /// A hash table whose chains run through the entries, latest first, so that a pop is one store.
  std::vector<int> latest_in_slot_;
};

}  // namespace tafl
