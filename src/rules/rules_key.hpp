#pragma once

#include <cstdint>

#include "rules/rule_set.hpp"

namespace tafl {

/// Says whether two rule sets are the same. Their names do not count, nor what they say of pieces
/// and squares that the game lacks.
struct RulesKey {
  explicit RulesKey(const RuleSet& rules);

  /// The same rules, from any position with those kinds of piece.
  [[nodiscard]] bool plays_like(const RulesKey& other) const { return play == other.play; }
  /// The same rules and move limit, so that what a search has learnt of a position still holds.
  [[nodiscard]] bool ends_like(const RulesKey& other) const {
    return plays_like(other) && move_limit == other.move_limit;
  }
  /// The same rules and start, whatever the move limit.
  [[nodiscard]] bool is_game_of(const RulesKey& other) const {
    return plays_like(other) && start == other.start;
  }
  bool operator==(const RulesKey&) const = default;

  std::uint64_t play;
  Setup start;
  int move_limit;
};

}  // namespace tafl
