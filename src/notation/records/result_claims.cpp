#include "notation/records/result_claims.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/records/text.hpp"
#include "rules/result.hpp"
#include "words/catalogue.hpp"

namespace tafl::records {

void ResultClaims::add(const StatedResult& stated, std::string_view text, int line,
                       bool is_in_place) {
  if (stated.outcome.reason != Reason::None) reason_ = stated.outcome.reason;
  const auto says_the_same = [&](const Claim& known) {
    return known.winner == stated.outcome.winner && known.form == stated.form &&
           known.is_in_place == is_in_place;
  };
  if (!stated.outcome.is_over() || std::ranges::any_of(claims_, says_the_same)) return;
  claims_.push_back({stated.outcome.winner, stated.form, is_in_place, excerpt(text), line});
}

Winner ResultClaims::winner_of(const Claim& claim) const {
  const bool is_reversed =
      claim.form == StatedResult::Form::Score && score_order >= ScoreOrder::AttackersFirst;
  return is_reversed ? other_winner(claim.winner) : claim.winner;
}

ResultClaims::Weight ResultClaims::weight_of(const Claim& claim) const {
  if (claim.form == StatedResult::Form::DoubtfulWords) return Weight::Doubtful;
  if (claim.form == StatedResult::Form::Score) {
    if (score_order == ScoreOrder::PerhapsAttackersFirst) return Weight::Doubtful;
    if (score_order == ScoreOrder::Unsaid || !claim.is_in_place) return Weight::BareScore;
  }
  return claim.is_in_place ? Weight::InPlace : Weight::Words;
}

ResultClaims::Verdict ResultClaims::verdict() const {
  Verdict verdict{.result = {Winner::None, reason_}};
  if (claims_.empty()) return verdict;
  const Claim& best =
      *std::ranges::max_element(claims_, {}, [&](const Claim& some) { return weight_of(some); });
  verdict.result.winner = winner_of(best);
  const auto taken = [&] { return words::record::result(winner_name(winner_of(best))); };
  if (weight_of(best) == Weight::Doubtful) {
    verdict.doubt =
        Problem{.line = best.line,
                .reason = words::record::ambiguous_result({.taken = taken(), .text = best.text})};
  }
  for (const Claim& other : claims_) {
    // A score that may be read either way agrees with any win that is put in words.
    const bool may_agree =
        weight_of(other) == Weight::Doubtful && !verdict.doubt && winner_of(best) != Winner::Draw;
    if (winner_of(other) == winner_of(best) || may_agree) continue;
    verdict.disagreement = Problem{.line = other.line,
                                   .reason = words::record::two_results(
                                       {.one = best.text, .other = other.text, .taken = taken()})};
  }
  return verdict;
}

}  // namespace tafl::records
