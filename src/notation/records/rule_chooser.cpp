#include "notation/records/rule_chooser.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "words/catalogue.hpp"

namespace tafl::records {
namespace {

Message verdict_of(const Candidate& candidate) {
  const Message result = words::record::result(winner_name(candidate.fit.outcome.winner));
  return words::record::result_under({.result = result, .rules = candidate.name()});
}

/// Marks the record's rules as a guess, and warns if its result hangs on that.
void mark_guess(const std::vector<Candidate>& candidates, Draft& draft) {
  const Candidate& taken = candidates[0];
  PhraseList rivals{PhraseList::Joint::Commas};
  for (const Candidate& some : candidates) {
    const bool ends_otherwise = some.fit.outcome != taken.fit.outcome;
    draft.record.depends_on_guess |= ends_otherwise || some.fit.captures != taken.fit.captures;
    if (some.fit.outcome.winner != taken.fit.outcome.winner)
      rivals.items.emplace_back(verdict_of(some));
  }
  if (rivals.items.empty()) return;
  draft.warnings.add(
      {.line = draft.line,
       .reason = words::record::several_results({.rivals = rivals, .taken = verdict_of(taken)})});
}

}  // namespace

RuleChooser::RuleChooser(Shortlister& shortlister, RulesAsker ask)
    : shortlister_(&shortlister), ask_(std::move(ask)), evidence_(shortlister.preset_count()) {}

void RuleChooser::learn(const Shortlist& list) {
  if (!list.allows_moves) return;
  // Few games are resigned at the very move with which other rules would have ended them.
  const bool is_explained = std::ranges::any_of(
      list.candidates, [](const Candidate& some) { return some.fit.explains_result; });
  Presets explaining;
  for (const Candidate& some : list.candidates) {
    if (some.preset != Candidate::kNoPreset && some.fit.explains_result == is_explained)
      explaining.push_back(some.preset);
  }
  if (!explaining.empty()) evidence_.add(explaining);
}

void RuleChooser::sift(std::vector<Candidate>& candidates) const {
  if (candidates.size() == 1) return;
  const std::vector<Candidate> all = candidates;
  std::erase_if(candidates, [&](const Candidate& some) {
    return std::ranges::any_of(
        all, [&](const Candidate& other) { return evidence_.favours(other.preset, some.preset); });
  });
}

std::optional<RuleSet> RuleChooser::answer_for(const Shortlist& list, const Draft& draft,
                                               int game) {
  const Fit& wanted = list.candidates[0].fit;
  for (const RuleSet& answer : answers_) {
    const auto rules = shortlister_->compiled(answer, draft);
    if (!rules) continue;
    const Fit fit = fit_of(draft, Game(*rules));
    if (fit.legal_moves == wanted.legal_moves && fit.doubts <= wanted.doubts) return answer;
  }
  std::optional<RuleSet> answer = ask_ ? ask_(game, draft.record) : std::nullopt;
  if (answer) answers_.push_back(*answer);
  return answer;
}

Result<RulesSource> RuleChooser::choose(Shortlist list, Draft& draft, int game) {
  sift(list.candidates);
  Record& record = draft.record;
  record.rules = list.candidates[0].rules;
  const bool is_known = list.source != RulesSource::Guess && list.candidates.size() == 1;
  if (is_known || !list.allows_moves) return list.source;

  for (const Candidate& some : list.candidates) record.possible_rules.push_back(some.name());
  const auto answer = record.has_open_rules() ? answer_for(list, draft, game) : std::nullopt;
  if (!answer) {
    mark_guess(list.candidates, draft);
    return RulesSource::Guess;
  }
  record.possible_rules.clear();
  return shortlister_->compiled(*answer, draft).map([&](const auto& rules) {
    record.rules = rules;
    return RulesSource::Options;
  });
}

}  // namespace tafl::records
