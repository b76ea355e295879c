#pragma once

#include <cstdint>
#include <optional>

#include "notation/records/draft.hpp"

// Holds the moves of a draft against a game's rules.

namespace tafl::records {

/// How well some rules explain a draft's main line.
struct Fit {
  std::size_t legal_moves = 0;  // Before the first that is not.
  int doubts = 0;               // Captures and results that differ from the record's.
  Outcome outcome;
  std::uint64_t captures = 0;  // A digest: rules that capture alike have the same.
  /// Whether the rules end the game as the record says it ended, where it gives no other cause.
  bool explains_result = false;
};

Fit fit_of(const Draft& draft, const Game& start);

/// Plays the draft's moves and tries its variations, leaving `game` at the end of the main line. It
/// adds the passes that the text leaves out, the winner where the text has only "resigned", and its
/// warnings. Returns the first illegal move.
std::optional<Problem> play_through(Draft& draft, Game& game);

}  // namespace tafl::records
