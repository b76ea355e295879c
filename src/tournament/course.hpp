#pragma once

#include <cstdint>
#include <vector>

#include "tournament/table.hpp"

namespace tafl::tournament {

// How a tournament goes from round to round, whatever its format.

/// Between the first and the last, it is in progress.
enum class Progress : std::uint8_t { Entering, RoundOpen, RoundDue, Over };

Progress progress_of(const Sheet& sheet);

/// Those of a Swiss. It has no more than it takes for everyone to meet.
int swiss_rounds(const Sheet& sheet);

/// What follows in a format that leaves no choice, so not in a Swiss. Empty if nothing does.
Draw fixed_draw(const Sheet& sheet);

/// Best first. Whoever left without being paired has no place in it.
Table standings(const Sheet& sheet);

/// What a plan comes to, if nobody comes late or leaves and nothing is replayed.
struct Outline {
  int rounds = 0;
  int games = 0;
  int draws = 0;  // The rounds of one draw can be played all at once.
};

Outline outline_of(const Plan& plan, int players);

}  // namespace tafl::tournament
