#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "rules/result.hpp"
#include "variants/variant.hpp"

namespace tafl {

inline constexpr std::string_view kDefaultPreset = "classic";

/// The named games of variants/*.toml, `classic` first.
std::span<const Variant> presets();
/// Their rules alone, in the same order.
const std::vector<RuleSet>& preset_rules();

/// A preset by its name, in any case and with spaces or underscores for its dashes. Null if none.
const Variant* find_preset(std::string_view name);

/// Gives the text of the file at a path, in UTF-8.
using FileReader = std::function<Result<std::string>(const std::string&)>;

/// The rules that a user names: a preset, a rules string, or the path of a .toml file. Without a
/// reader no path is followed, so the text may come from a stranger.
Result<Variant> resolve_variant(std::string_view text, const FileReader& read_file = {});
Result<RuleSet> resolve_rules(std::string_view text, const FileReader& read_file = {});

/// The preset that has these rules and this start, whatever their name and move limit. Null if
/// none.
const Variant* matching_preset(const RuleSet& rules);

/// A short, true name for any rules: "copenhagen", "classic 9x9 with weak-king", "custom 7x7".
std::string rules_label(const RuleSet& rules);

}  // namespace tafl
