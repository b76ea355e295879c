#pragma once

#include <functional>
#include <string_view>

#include "rules/result.hpp"
#include "variants/variant.hpp"

namespace tafl {

inline constexpr int kRulesFileFormat = 1;
inline constexpr std::size_t kLargestRulesFile = 100'000;

/// Gives the rules that a file's `inherits` names.
using ParentFinder = std::function<Result<RuleSet>(std::string_view)>;

/// Reads the text of a TOML rules file. An error begins with "line N: " where one line is at fault.
Result<Variant> parse_rules_file(std::string_view text, std::string_view name,
                                 const ParentFinder& find_parent);

}  // namespace tafl
