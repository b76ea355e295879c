#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "notation/records/draft.hpp"
#include "notation/records/reader.hpp"

namespace tafl::records {

struct ChosenRules {
  std::shared_ptr<const Rules> rules;
  RulesSource source;
  /// For a guess: whether no preset allows all the moves, and this one merely the most.
  bool is_only_nearest = false;
};

/// Finds the rules of each game of a file: those it names, else those given, else a preset that
/// fits its moves.
class RuleChooser {
 public:
  RuleChooser(std::optional<RuleSet> given, std::vector<RuleSet> presets);

  /// May add warnings to the draft.
  tl::expected<ChosenRules, Problem> choose(Draft& draft);

 private:
  using SharedRules = std::shared_ptr<const Rules>;

  [[nodiscard]] const RuleSet* preset_named(std::string_view name) const;
  Result<SharedRules> compiled(const RuleSet& rules, const Draft& draft);
  Result<SharedRules> named_by_rules_tag(const Draft& draft);
  Result<ChosenRules> without_rules_tag(Draft& draft);
  Result<ChosenRules> guess(Draft& draft);

  std::optional<RuleSet> given_;
  std::vector<RuleSet> presets_;
  std::vector<Game> preset_starts_;          // Made at the first guess.
  std::map<std::string, int> games_fitted_;  // By each preset so far. It settles a tie.
  // The games of a file mostly share their rules, which are then read and compiled once.
  std::string last_rules_tag_;
  RuleSet last_rules_read_;
  std::vector<SharedRules> recently_compiled_;
};

}  // namespace tafl::records
