#pragma once

#include "server/tournaments/tournaments.hpp"

namespace tafl::server {

// What a tournament's sheet means for its games, for the ratings and for its players' devices.

/// A pairing of `other` as `tournament` has it. Null if that has none, or another under its number.
const tournament::Pairing* same_pairing_in(const Tournament& tournament, const Tournament& other,
                                           int number);

/// A new online game for one slot.
GameRow game_for(const Tournament& tournament, int pairing, int leg);

void draw_consequences(World& world, const Tournament& before, const Tournament& after, Millis now);

}  // namespace tafl::server
