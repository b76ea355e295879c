#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "notation/records/draft.hpp"
#include "notation/records/play_through.hpp"
#include "notation/records/reader.hpp"
#include "notation/records/rule_names.hpp"

// The rules that one game may have, by its own record.

namespace tafl::records {

struct Candidate {
  static constexpr int kNoPreset = -1;

  std::shared_ptr<const Rules> rules;
  int preset = kNoPreset;
  Fit fit;  // Of no account where the rules were stated in full.

  [[nodiscard]] const std::string& name() const { return rules->set().name; }
};

struct Shortlist {
  std::vector<Candidate> candidates;  // Never none.
  RulesSource source;
  /// False if no candidate allows all the moves, and these merely the most.
  bool allows_moves = true;
};

class Shortlister {
 public:
  Shortlister(std::optional<RuleSet> given, std::vector<RuleSet> presets);

  [[nodiscard]] std::size_t preset_count() const { return presets_.size(); }

  /// Those that the game names, else those given, else the presets that fit its moves. May add
  /// warnings to the draft.
  tl::expected<Shortlist, Problem> shortlist(Draft& draft);

  /// From the draft's position, if it has one.
  Result<std::shared_ptr<const Rules>> compiled(const RuleSet& rules, const Draft& draft);

  /// Forgets which warnings were given, so that the games can be read again.
  void start_again() { warned_.clear(); }

 private:
  /// Where a record names a game, from the weakest place to the strongest.
  enum class Place : std::uint8_t { Site, Title, VariantTag, RulesTag };
  struct Naming {
    Presets presets;
    Place place;
  };

  Result<Shortlist> by_rules_string(Draft& draft);
  Result<Shortlist> by_earlier_guess(Draft& draft);
  Result<Shortlist> by_names(Draft& draft);
  Result<Shortlist> by_moves(const Draft& draft);
  Result<Shortlist> only(const RuleSet& rules, const Draft& draft, RulesSource source);
  Result<Shortlist> best_fitting(const Presets& presets, const Draft& draft, RulesSource source);

  Result<Naming> naming_of(Draft& draft);
  [[nodiscard]] Message unknown_rules(std::string_view name) const;
  void keep_one_size(Shortlist& named, const Draft& draft) const;
  void note_clash(const RuleSet& recorded, Draft& draft);
  void warn_once(Draft& draft, Message reason);

  std::optional<RuleSet> given_;
  std::vector<RuleSet> presets_;
  RuleNames names_;
  std::vector<std::optional<Game>> preset_starts_;  // Each is made when it is first tried.
  std::vector<std::string> warned_;
  // The games of a file mostly share their rules, which are then read and compiled once.
  std::string last_rules_tag_;
  RuleSet last_rules_read_;
  int last_preset_read_ = Candidate::kNoPreset;
  std::vector<std::shared_ptr<const Rules>> recently_compiled_;
};

}  // namespace tafl::records
