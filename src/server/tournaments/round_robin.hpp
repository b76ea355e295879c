#pragma once

#include <vector>

#include "store/rows.hpp"

namespace tafl::server {

/// Pairs each of so many entrants with each other once, in the fewest rounds. With an odd number,
/// one sits out each round.
std::vector<store::PairingRow> round_robin(int entrants);

}  // namespace tafl::server
