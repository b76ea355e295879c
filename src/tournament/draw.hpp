#pragma once

#include <vector>

#include "tournament/sheet.hpp"

namespace tafl::tournament {

/// Entrants who are all to play each other. Of two, the first attacks first, and one alone has a
/// bye.
using Group = std::vector<int>;
/// All that is paired at one time: a round robin, a stage of groups, or one round of pairs.
using Draw = std::vector<Group>;

/// Pairs each of the places from 0 with each other once, in the fewest rounds. With an odd number,
/// one sits out each round. Single games need the sides to alternate, and matches do not.
std::vector<Pairing> round_robin(int places, bool alternates_sides);

/// Its rounds follow those that the sheet has.
void add_draw(Sheet& sheet, const Draw& draw);

/// As it was added.
Draw draw_of(const Sheet& sheet, int draw);

/// Takes away that draw and all later ones.
void drop_draws_from(Sheet& sheet, int draw);

}  // namespace tafl::tournament
