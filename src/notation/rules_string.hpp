#pragma once

#include <string>
#include <string_view>

#include "rules/result.hpp"
#include "rules/rule_set.hpp"

// OpenTafl's rules record, "dim:7 ks:w start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/", with extension
// keys for the rules that it cannot express. OpenTafl skips keys that it does not know.

namespace tafl {

/// Reads and validates a rules string. An unknown key is an error, since the game would be played
/// by the wrong rules.
Result<RuleSet> parse_rules_string(std::string_view text);

/// One line, from which parse_rules_string gives back exactly `rules`.
std::string rules_string(const RuleSet& rules);

/// For a string from a file that this program saved: the same, with its reading of Berserk spelled
/// out. Version 1.0 wrote OpenTafl's keys alone where it meant the preset's reading. Any other
/// text, and whatever rules_string writes now, comes back unchanged.
std::string saved_rules_string(std::string_view text);

/// A rules string without extension keys: the nearest rules that OpenTafl can play.
std::string opentafl_rules_string(const RuleSet& rules);

/// Whether `text` is meant as a rules string rather than as a name or a path.
bool looks_like_rules_string(std::string_view text);

}  // namespace tafl
