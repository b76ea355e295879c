#include "eval/net_inputs.hpp"

#include "rules/switches.hpp"
#include "rules/symmetry.hpp"

namespace tafl {

NetInputs::NetInputs(int size)
    : size_(size),
      half_(size / 2),
      span_(size + half_),
      first_offset_(2 * area()),
      first_king_(first_offset_ + 2 * span_ * span_),
      first_ray_(first_king_ + king_places()),
      first_survey_(first_ray_ + 4 * size * kRayEnds),
      first_switch_(first_survey_ + kSurveyInputs * kSurveySteps) {
  for (const Square king : SquareSet::whole_board(size).squares())
    views_.push_back(turn_board(king));
}

NetInputs::View NetInputs::turn_board(Square king) const {
  const bool mirrors_files = king.file() > half_;
  const bool mirrors_ranks = king.rank() > half_;
  const int mirror =
      (mirrors_files ? Symmetry::kMirrorFiles : 0) | (mirrors_ranks ? Symmetry::kMirrorRanks : 0);
  const Square mirrored = Symmetry(mirror, size_)(king);
  const bool transposes = mirrored.rank() > mirrored.file();
  const Symmetry turn(mirror | (transposes ? Symmetry::kTranspose : 0), size_);

  const auto place_of = [&](Square square) {
    return turn(square).rank() * size_ + turn(square).file();
  };
  const auto first_of_ray = [&](bool is_file, bool backwards) {
    const int ray = (is_file != transposes ? 2 : 0) +
                    (backwards != (is_file ? mirrors_ranks : mirrors_files) ? 1 : 0);
    return first_ray_ + ray * size_ * kRayEnds;
  };
  const Square seen = turn(king);
  const int origin = place_of({0, 0});
  return {.king_place = seen.file() * (seen.file() + 1) / 2 + seen.rank(),
          .origin = origin,
          .file_step = place_of({1, 0}) - origin,
          .rank_step = place_of({0, 1}) - origin,
          .first_ray_input = {first_of_ray(false, false), first_of_ray(false, true),
                              first_of_ray(true, false), first_of_ray(true, true)}};
}

std::vector<std::array<int, 2>> NetInputs::soldier_inputs() const {
  std::vector<std::array<int, 2>> inputs(soldier_cases());
  const std::vector<Square> squares = SquareSet::whole_board(size_).squares();
  for (const Square king : squares) {
    if (king.file() > half_ || king.rank() > king.file()) continue;
    const View& seen = view(king);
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
