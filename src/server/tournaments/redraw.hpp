#pragma once

#include "tournament/draw.hpp"

namespace tafl::server {

// Changing pairings that have been made. Each function changes a sheet or throws a Rejection.

/// Puts a draw in the place of that one and of all later ones. Pairings that it keeps stay as they
/// are, and none that it does not may have a result from a board, or a report.
void redraw(tournament::Sheet& sheet, int draw, const tournament::Draw& fresh);

/// Where a correction has changed who goes on, in groups or a knockout, redraws what follows.
void follow_corrections(tournament::Sheet& sheet);

/// In the latest round of a Swiss, `first` is to attack `second`. Those whom that leaves without
/// an opponent meet each other, or have the bye.
void pair_by_hand(tournament::Sheet& sheet, int first, int second);

}  // namespace tafl::server
