#pragma once

#include "server/tournaments/tournaments.hpp"

namespace tafl::server {

// A tournament's log of what its organisers and its deadlines have done, and undoing that.

/// `edit` says what kind it was, by whom and to whom. The rest is read from the difference.
void log_edit(World& world, EditRow edit, const Tournament& before, const Tournament& after);

/// Throws a Rejection if what it changed has changed again. To undo it twice does no harm.
void undo_edit(World& world, Tournament& tournament, int number, Millis now);

}  // namespace tafl::server
