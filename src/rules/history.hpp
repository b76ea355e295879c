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
/// and the move limit.
class History {
 public:
  explicit History(const Position& start);

  /// Makes room, so that so many more pushes allocate nothing.
  void reserve_more(int plies) { entries_.reserve(entries_.size() + plies); }

  /// Adds the position after a move by `mover`.
  TAFL_INLINE void push(const Position& position, Side mover) {
    const bool presses = rules_->repetition.rule == RepetitionRule::Vary &&
                         winning_move(position, mover).has_value();
    const int turns = entries_.back().turns + (position.turn() != mover ? 1 : 0);
    add({position.hash(), turns, men_in(position), mover, presses});
  }

  /// Adds a position that no move led to. Nothing before it counts as a repetition.
  void push_break(const Position& position) {
    add({position.hash(), entries_.back().turns, kBreak, position.turn(), false});
  }

  void pop() {
    --tally_[slot(entries_.back().hash)];
    entries_.pop_back();
  }

  /// The turns completed. A berserk run is one turn, however many moves it has.
  [[nodiscard]] int turns() const { return entries_.back().turns; }

  [[nodiscard]] TAFL_INLINE Recurrence recurrence() const {
    return tally_[slot(entries_.back().hash)] > 1 ? look_back() : Recurrence{};
  }

  /// Whether a position has come about often enough for the repetition rule.
  [[nodiscard]] bool is_repetition(Recurrence recurrence) const {
    return recurrence.occurrence >= rules_->repetition.occurrence;
  }

  /// Under the rule that a player must vary: whether the latest mover is that player, in a cycle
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
    bool presses;  // Whether the mover could win at once if he moved again.
  };
  static constexpr std::int16_t kBreak = -1;
  static constexpr std::size_t kTallySlots = 1024;

  static std::size_t slot(Hash hash) { return hash % kTallySlots; }
  static std::int16_t men_in(const Position& position) {
    return static_cast<std::int16_t>(position.count(Side::Attackers) +
                                     position.count(Side::Defenders));
  }
  TAFL_INLINE void add(const Entry& entry) {
    entries_.push_back(entry);
    ++tally_[slot(entry.hash)];
  }
  [[nodiscard]] Recurrence look_back() const;

  const RuleSet* rules_;
  std::vector<Entry> entries_;
  /// How many entries have each ending of the hash. Most positions are new, and this shows it.
  std::array<std::uint32_t, kTallySlots> tally_{};
};

}  // namespace tafl
