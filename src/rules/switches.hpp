#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/result.hpp"
#include "rules/rule_set.hpp"

namespace tafl {

/// A named edit of a rule set.
enum class Switch : std::uint8_t {
  ThroneClosed,
  ShortKing,
  UnarmedKing,
  HostileSquares,
  EdgeEscape,
  OpenCorners,
  ThroneBlocks,
  WeakKing,
  RepetitionDraw,
  RepetitionVary,
  ThroneGuardsKing,
  ThroneSparesKing,
  RepetitionDefendersLose,
  Encirclement,
  Shieldwall,
  ExitFort,
  LinnaeanCapture,
  AttackersFirst,
  DefendersFirst,
};

struct SwitchInfo {
  Switch id;
  std::string_view name;
  int variation;  // Its number among the leaflet's eight variations, or 0.
  std::string_view effect;
};

/// Every switch, in the order of the enumeration.
std::span<const SwitchInfo> switches();
const SwitchInfo& info(Switch id);

/// Reads switches by name or number. A word may be a list: "weak-king,5".
Result<std::vector<Switch>> parse_switches(std::span<const std::string> words);

[[nodiscard]] bool has_switch(const RuleSet& rules, Switch id);

/// Turns `without` off and then `with` on. Fails on switches that clash or lack what they need.
Result<RuleSet> apply_switches(RuleSet rules, std::span<const Switch> with,
                               std::span<const Switch> without = {});

/// The same, for switches as users write them.
Result<RuleSet> apply_named_switches(RuleSet rules, std::span<const std::string> with,
                                     std::span<const std::string> without = {});

}  // namespace tafl
