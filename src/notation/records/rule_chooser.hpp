#pragma once

#include <optional>
#include <vector>

#include "notation/records/evidence.hpp"
#include "notation/records/shortlist.hpp"

namespace tafl::records {

/// Narrows the shortlist of each game of a file to one set of rules: by what the file's other games
/// show, else by asking, else by a guess that is marked as one.
class RuleChooser {
 public:
  RuleChooser(Shortlister& shortlister, RulesAsker ask);

  /// Counts what a game shows of the file's rules. Call it once for each, the sooner the better.
  void learn(const Shortlist& list);

  /// Sets the rules of the draft's record, and says where they came from.
  Result<RulesSource> choose(Shortlist list, Draft& draft, int game);

 private:
  void sift(std::vector<Candidate>& candidates) const;
  /// The user's rules, if an earlier answer fits this game too or he gives one now.
  std::optional<RuleSet> answer_for(const Shortlist& list, const Draft& draft, int game);

  Shortlister* shortlister_;
  RulesAsker ask_;
  Evidence evidence_;
  std::vector<RuleSet> answers_;
};

}  // namespace tafl::records
