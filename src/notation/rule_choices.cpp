#include "notation/rule_choices.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "rules/layouts.hpp"
#include "rules/switches.hpp"
#include "rules/validation.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

Result<Setup> chosen_start(const Setup& current, const RuleChoices& choices) {
  if (choices.layout && choices.position) return fail(words::choice::layout_and_position());
  Result<Setup> start = current;
  if (choices.position) {
    start = parse_position(*choices.position);
  } else if (choices.layout) {
    start = named_layout(*choices.layout);
  } else if (choices.size) {
    start = default_layout(*choices.size);
  }
  if (!start) return start;
  if (choices.size && *choices.size != start->size) {
    return fail(words::choice::size(
        {.is_layout = choices.layout.has_value(), .ranks = start->size, .size = *choices.size}));
  }
  start->turn = current.turn;
  return at_odds(*start, choices.handicap.value_or(Odds{}));
}

Result<void> check_turn(Side turn, const RuleChoices& choices) {
  const Switch other = turn == Side::Attackers ? Switch::DefendersFirst : Switch::AttackersFirst;
  return parse_switches(choices.with).and_then([&](const auto& with) -> Result<void> {
    if (std::ranges::find(with, other) == with.end()) return {};
    return fail(words::choice::turn({.name = info(other).name, .side = side_name(turn)}));
  });
}

}  // namespace

Result<RuleSet> apply_choices(RuleSet rules, const RuleChoices& choices) {
  const Result<Setup> start = chosen_start(rules.start, choices);
  if (!start) return tl::unexpected(start.error());
  rules.set_start(*start);

  Result<RuleSet> chosen = apply_named_switches(std::move(rules), choices.with, choices.without);
  if (!chosen) return chosen;
  if (choices.turn) {
    if (auto checked = check_turn(*choices.turn, choices); !checked) {
      return tl::unexpected(checked.error());
    }
    chosen->start.turn = *choices.turn;
  }
  chosen->move_limit = choices.move_limit.value_or(chosen->move_limit);
  return validate(*chosen).and_then([&] { return chosen; });
}

}  // namespace tafl
