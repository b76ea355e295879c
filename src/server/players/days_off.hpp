#pragma once

#include "server/players/players.hpp"

namespace tafl::server {

struct World;

inline constexpr int kDaysOffInYear = 30;

/// What is left of the allowance in the calendar year of that Unix time.
int days_off_left(const PlayerRow& player, std::int64_t today);

/// Stops a player's time in his slow games for so many days from now. Whole days that were left of
/// earlier ones go back into his allowance, so 0 is to come back early.
void take_days_off(World& world, PlayerRow player, int days, Millis now);

}  // namespace tafl::server
