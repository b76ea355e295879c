#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/rule_set.hpp"

namespace tafl::cli {

/// Has the person at the terminal choose among presets, or name other rules. It speaks on standard
/// error, since the results may be going to a file. Nothing if nobody is there, or he leaves.
std::optional<RuleSet> ask_which_rules(std::string_view why, const std::vector<std::string>& names);

}  // namespace tafl::cli
