#pragma once

#include <optional>
#include <vector>

#include "tournament/table.hpp"

namespace tafl::tournament {

/// A knockout as its results have left it. A level pairing is played once more, with the sides
/// swapped. If that is level too, or if neither player came, the better seed goes on.
class Bracket {
 public:
  explicit Bracket(const Sheet& sheet);

  struct Round {
    int places = 0;  // 2 in the final, 4 in the semi-finals, and so on.
    bool is_replay = false;
  };

  [[nodiscard]] const std::vector<Round>& rounds() const { return rounds_; }
  /// The first round, or the one that follows a finished one. Empty after the final.
  [[nodiscard]] Draw next_round() const;
  /// Those who went out at the same stage share a rank.
  [[nodiscard]] Table table() const;

 private:
  struct Duel {
    int first;
    int second;
    std::optional<int> winner;
  };

  void find_seeds();
  void take_in(std::span<const Pairing> round);
  [[nodiscard]] std::optional<int> winner_of(const Pairing& pairing, bool is_replay) const;
  [[nodiscard]] Group with_fair_sides(int one, int other) const;

  const Sheet& sheet_;
  std::vector<int> seeds_;      // By entrant, from 0.
  std::vector<int> duels_won_;  // By entrant.
  std::vector<Duel> duels_;     // Of the latest stage, from the top of the bracket down.
  std::vector<Round> rounds_;
};

}  // namespace tafl::tournament
