#pragma once

#include <vector>

#include "rules/game.hpp"
#include "solver/tables/material.hpp"

namespace tafl {

/// The rules with the game's position for their start, which is what a proof is about. Fails where
/// such a proof would not hold in the game itself.
Result<std::shared_ptr<const Rules>> rules_to_prove(const Game& game);

/// The remnants of the start that have so many soldiers or fewer, in the order in which they are
/// built.
std::vector<Material> table_materials(const Rules& rules, int soldiers);

/// The most soldiers whose tables take no more than a few seconds to build.
int cheap_table_soldiers(const Rules& rules);

}  // namespace tafl
