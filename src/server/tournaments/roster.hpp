#pragma once

#include <string>

#include "tournament/sheet.hpp"

namespace tafl::server {

// Who is in a tournament. Each function changes a sheet or throws a Rejection.

/// Returns his number. A Swiss takes him until it is over, and the others until they start.
int enter(tournament::Sheet& sheet, tournament::Entrant entrant);
/// Undoes a withdrawal, but for its forfeits.
void readmit(tournament::Sheet& sheet, int entrant);
void rename_entrant(tournament::Sheet& sheet, int entrant, const std::string& name);
/// He is not paired in that round of a Swiss, and scores nothing in it.
void set_round_off(tournament::Sheet& sheet, int entrant, int round, bool is_off);

}  // namespace tafl::server
