#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/records/problem.hpp"
#include "notation/records/stated_result.hpp"

namespace tafl::records {

/// Whose points come first in "1-0", by how the record names its players.
enum class ScoreOrder : std::uint8_t {
  Unsaid,  // Then PGN's order is taken.
  DefendersFirst,
  AttackersFirst,
  PerhapsAttackersFirst,  // They are named first, but PGN would put the defenders first.
};

/// All that a record says of its result, in tags, cells and words, which need not agree.
class ResultClaims {
 public:
  struct Verdict {
    Outcome result;
    std::optional<Problem> disagreement;
    /// Why the winner may be the other side. The rules settle that, if they end the game.
    std::optional<Problem> doubt;
  };

  /// `is_in_place` tells of a tag or a cell that is meant for the result.
  void add(const StatedResult& stated, std::string_view text, int line, bool is_in_place);

  [[nodiscard]] Verdict verdict() const;

  ScoreOrder score_order = ScoreOrder::Unsaid;

 private:
  struct Claim {
    Winner winner;
    StatedResult::Form form;
    bool is_in_place;
    std::string text;
    int line;
  };
  enum class Weight : std::uint8_t { Doubtful, BareScore, Words, InPlace };

  [[nodiscard]] Winner winner_of(const Claim& claim) const;
  [[nodiscard]] Weight weight_of(const Claim& claim) const;

  std::vector<Claim> claims_;  // The first of each kind.
  Reason reason_ = Reason::None;
};

}  // namespace tafl::records
