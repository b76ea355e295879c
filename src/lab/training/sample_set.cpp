#include "lab/training/sample_set.hpp"

#include <optional>

#include "eval/inputs/net_inputs.hpp"
#include "rules/symmetry.hpp"

namespace tafl {
namespace {

template <typename T>
void shuffle_all(std::vector<T>& items, Random& random) {
  for (std::size_t left = items.size(); left > 1; --left)
    std::swap(items[left - 1], items[random.next() % left]);
}

TAFL_INLINE void list_inputs(const Position& position, const NetInputs& numbering,
                             const FactFinder& finder, std::vector<std::uint16_t>& lit) {
  const auto light = [&](int input) { lit.push_back(static_cast<std::uint16_t>(input)); };
  const BoardViews& views = numbering.views();
  const BoardView& view = views.from(position.king());
  const Square king = views.king_squares()[view.king_place];
  lit.clear();
  std::ranges::for_each(numbering.of_rules(), light);
  std::ranges::for_each(numbering.of_king(king), light);
  std::ranges::for_each(finder.facts(position, view), light);
  if (!position.rules().is_plain()) FactFinder::for_each_special(position, light);
  for (const Side side : kSides) {
    for (const Square square :
         (position.pieces(side).squares() - SquareSet{position.king()}).squares()) {
      const Square seen = views.square_at(view.place_of(square));
      std::ranges::for_each(numbering.of_soldier(side, seen), light);
      light(numbering.of_offset(side, views.offset_of(seen, king)));
    }
  }
}

}  // namespace

Result<void> SampleSet::add(const TrainingGame& game, double result_share) {
  const std::vector<Symmetry> symmetries = symmetries_of(game.rules);
  std::optional<NetInputs> numbering;
  std::optional<FactFinder> finder;
  std::vector<Sample>* samples = nullptr;
  std::vector<std::uint16_t> lit;
  return for_each_lesson(game, result_share, [&](const Position& position, Lesson lesson) {
    const Rules& rules = position.rules();
    if (samples == nullptr) {
      numbering.emplace(rules);
      finder.emplace(rules);
      samples = &by_banks_[banks_for(rules)];
    }
    // With the king on a centre line or a diagonal, the net has more than one view of a position.
    const Symmetry& symmetry = symmetries[position.hash() % symmetries.size()];
    call_tuned<list_inputs>(Position(rules, symmetry(position.setup())), *numbering, *finder, lit);
    samples->push_back({keep(lit), static_cast<std::uint16_t>(lit.size()), position.turn(),
                        game.winner == Winner::Draw, lesson});
    ++size_;
  });
}

const std::uint16_t* SampleSet::keep(std::span<const std::uint16_t> inputs) {
  constexpr std::size_t kInputsPerBlock = 1 << 22;
  if (inputs_.empty() || inputs_.back().size() + inputs.size() > kInputsPerBlock)
    inputs_.emplace_back().reserve(kInputsPerBlock);
  std::vector<std::uint16_t>& block = inputs_.back();
  return &*block.insert(block.end(), inputs.begin(), inputs.end());
}

std::vector<Batch> SampleSet::batches(std::size_t most) const {
  std::vector<Batch> all;
  for (const auto& [banks, samples] : by_banks_) {
    for (std::size_t first = 0; first < samples.size(); first += most)
      all.push_back(
          {banks, std::span(samples).subspan(first, std::min(most, samples.size() - first))});
  }
  return all;
}

std::vector<Batch> SampleSet::shuffled_batches(std::size_t most, Random& random) {
  for (auto& [banks, samples] : by_banks_) shuffle_all(samples, random);
  std::vector<Batch> all = batches(most);
  shuffle_all(all, random);
  return all;
}

}  // namespace tafl
