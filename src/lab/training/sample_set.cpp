#include "lab/training/sample_set.hpp"

#include <fmt/core.h>

#include "lab/training/lessons.hpp"
#include "rules/symmetry.hpp"

namespace tafl {

Result<void> SampleSet::add(const TrainingGame& game, double result_share) {
  if (game.rules.size() != numbering_.size()) {
    return fail(fmt::format("it is on a board of {}, and the net is for {}", game.rules.size(),
                            numbering_.size()));
  }
  const std::vector<int> rule_inputs = numbering_.rule_inputs(game.rules);
  const std::vector<Symmetry> symmetries = symmetries_of(game.rules);
  bool is_plain = true;
  const auto added =
      for_each_lesson(game, result_share, [&](const Position& position, float target) {
        is_plain = position.rules().is_plain();
        // With the king on a centre line or a diagonal, the net has more than one view of a
        // position.
        const Symmetry& symmetry = symmetries[position.hash() % symmetries.size()];
        if (is_plain)
          add_position(Position(position.rules(), symmetry(position.setup())), rule_inputs, target);
      });
  return is_plain ? added
                  : fail("a net plays only games of soldiers and a king, with no hops or runs");
}

void SampleSet::add_position(const Position& position, std::span<const int> rule_inputs,
                             float target) {
  const std::size_t first = inputs_.size();
  const auto light = [&](const auto& inputs) {
    for (const int input : inputs) inputs_.push_back(static_cast<std::uint16_t>(input));
  };
  const NetInputs::View& view = numbering_.view(position.king());
  light(rule_inputs);
  light(std::array{numbering_.king_input(view)});
  light(numbering_.line_inputs(position, view));
  numbering_.for_each_soldier(position, view,
                              [&](int soldier) { light(soldier_inputs_[soldier]); });
  samples_.push_back(
      {first, static_cast<std::uint16_t>(inputs_.size() - first), position.turn(), target});
}

void SampleSet::shuffle(Random& random) {
  for (std::size_t left = samples_.size(); left > 1; --left) {
    std::swap(samples_[left - 1], samples_[random.next() % left]);
  }
}

}  // namespace tafl
