#pragma once

#include <string>
#include <string_view>

#include "rules/rule_set.hpp"

// The rules as pages of plain text, for `tafl rules` and for a game in the terminal.

namespace tafl::cli {

/// `text` broken into lines that fit a terminal. The first begins with `lead`, and the others with
/// as many spaces.
std::string wrapped(std::string_view text, std::string_view lead = "");

/// The rules in force, in words.
std::string rules_page(const RuleSet& rules);

/// The switches, with a mark on those that `rules` has. Optionally only the eight variations.
std::string switches_page(const RuleSet& rules, bool only_variations = false);

}  // namespace tafl::cli
