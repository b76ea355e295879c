#include "eval/net_inputs.hpp"

#include "rules/switches.hpp"

namespace tafl {

NetInputs::NetInputs(int size)
    : size_(size),
      half_(size / 2),
      span_(size + half_),
      first_offset_(2 * area()),
      first_king_(first_offset_ + 2 * span_ * span_),
      first_ray_(first_king_ + king_places()),
      first_survey_(first_ray_ + 4 * size * kRayEnds),
      first_switch_(first_survey_ + kSurveyInputs * kSurveySteps) {}

std::vector<std::array<int, 2>> NetInputs::soldier_inputs() const {
  std::vector<std::array<int, 2>> inputs(soldier_cases());
  const std::vector<Square> squares = SquareSet::whole_board(size_).squares();
  for (const Square king : squares) {
    const View seen = view(king);
    if (seen.turn.number() != 0) continue;
    for (const Side side : kSides) {
      for (const Square square : squares) {
        const int files_off = square.file() - king.file() + half_;
        const int ranks_off = square.rank() - king.rank() + half_;
        inputs[soldier_case(seen, side, square)] = {
            index_of(side) * area() + square.rank() * size_ + square.file(),
            first_offset_ + (index_of(side) * span_ + ranks_off) * span_ + files_off};
      }
    }
  }
  return inputs;
}

std::vector<int> NetInputs::rule_inputs(const RuleSet& rules) const {
  std::vector<int> inputs{constant_input()};
  for (const SwitchInfo& entry : switches()) {
    const bool sets_first_move =
        entry.id == Switch::AttackersFirst || entry.id == Switch::DefendersFirst;
    if (!sets_first_move && has_switch(rules, entry.id)) {
      inputs.push_back(first_switch_ + 2 + static_cast<int>(entry.id));
    }
  }
  if (!rules.attacker_camps.squares.empty()) inputs.push_back(first_switch_ + 1);
  return inputs;
}

}  // namespace tafl
