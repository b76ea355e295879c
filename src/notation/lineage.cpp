#include "notation/lineage.hpp"

#include <algorithm>

#include "notation/records/text.hpp"
#include "rules/rules_key.hpp"
#include "rules/switches.hpp"

namespace tafl {

const RuleSet* preset_named(std::string_view name, std::span<const RuleSet> presets) {
  std::string plain = records::in_small_letters(name);
  std::ranges::replace_if(plain, [](char sign) { return sign == ' ' || sign == '_'; }, '-');
  const auto found = std::ranges::find(presets, plain, &RuleSet::name);
  return found == presets.end() ? nullptr : &*found;
}

const RuleSet* preset_with(const RuleSet& rules, std::span<const RuleSet> presets) {
  const RulesKey key(rules);
  const auto found = std::ranges::find_if(
      presets, [&](const RuleSet& one) { return RulesKey(one).is_game_of(key); });
  return found == presets.end() ? nullptr : &*found;
}

std::optional<Lineage> lineage_of(const RuleSet& rules, std::span<const RuleSet> presets) {
  if (const RuleSet* same = preset_with(rules, presets)) return Lineage{same};
  Lineage lineage{rules.name.empty() && !presets.empty() ? presets.data()
                                                         : preset_named(rules.name, presets)};
  if (lineage.preset == nullptr) return std::nullopt;
  RuleSet base = *lineage.preset;
  base.set_start(rules.start);
  base.start.turn = lineage.preset->start.turn;

  std::vector<Switch> with;
  std::vector<Switch> without;
  for (const SwitchInfo& entry : switches()) {
    const bool on = has_switch(rules, entry.id);
    const bool implied =
        !on && (entry.id == Switch::AttackersFirst || entry.id == Switch::DefendersFirst);
    if (on == has_switch(base, entry.id) || implied) continue;
    (on ? with : without).push_back(entry.id);
    (on ? lineage.with : lineage.without).push_back(entry.name);
  }
  const Result<RuleSet> changed = apply_switches(base, with, without);
  if (!changed || !RulesKey(*changed).plays_like(RulesKey(rules))) return std::nullopt;
  return lineage;
}

}  // namespace tafl
