#pragma once

#include <optional>

#include "cli/terminal/sitting.hpp"

// What a person is asked before a game. Each function gives nothing, or false, if the input ends.

namespace tafl::cli {

bool ask_for_players(Sitting& sitting);
bool ask_for_level(Sitting& sitting);
bool ask_for_match(Sitting& sitting);

/// A named game, or the classic one with house rules.
std::optional<RuleSet> ask_for_rules();

}  // namespace tafl::cli
