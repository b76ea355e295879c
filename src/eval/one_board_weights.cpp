#include "eval/one_board_weights.hpp"

#include <algorithm>

#include "eval/inputs/facts.hpp"
#include "eval/score.hpp"
#include "rules/switches.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

/// Among the rows for the rules: one is always on, one tells of camps, and then come the switches.
constexpr int kCampsRow = 1;
constexpr int kFirstSwitchRow = 2;
constexpr int kSwitchRows = 32;

bool is_in_range(const NetOutput& output) {
  const auto small = [](std::int16_t weight) { return std::abs(weight) <= kLargestOutputWeight; };
  return std::ranges::all_of(output.weights.values, small) &&
         std::abs(std::int64_t{output.bias}) <= kLargestBias * kLogitOne;
}

}  // namespace

Result<OneBoardWeights> OneBoardWeights::read(ByteReader& file) {
  OneBoardWeights net;
  net.size_ = file.get<std::uint16_t>();
  if (!check_board_size(net.size_)) return fail(words::net::board());
  file.take(file.get<std::uint16_t>() * sizeof(std::uint64_t));  // The rules it was approved for.

  const BoardViews views(net.size_);
  const auto read_rows = [&](std::vector<HiddenRow>& rows, std::size_t count) {
    rows.resize(count);
    file.get_all<HiddenRow>(rows);
  };
  FoldedWeights& weights = net.weights_;
  for (auto& rows : weights.on_square) read_rows(rows, views.area());
  for (auto& rows : weights.from_king) read_rows(rows, views.offsets());
  read_rows(weights.kings, views.king_squares().size());
  weights.facts.resize(FactFinder::kInputs);
  const auto read_facts = [&](int first, int count) {
    file.get_all(std::span(weights.facts).subspan(first, count));
  };
  for (int ray = 0; ray < FactFinder::kRays; ++ray)
    read_facts(FactFinder::ray_input(ray, 0, 0), net.size_ * FactFinder::kRayEnds);
  read_facts(FactFinder::kFirstCount, FactFinder::kSurveyCounts * FactFinder::kCountSteps);
  read_rows(net.switch_rows_, kSwitchRows);
  for (NetOutput& output : weights.values) output.weights = file.get<HiddenRow>();
  for (NetOutput& output : weights.values) output.bias = file.get<std::int32_t>();
  for (NetOutput& output : weights.draws) output.bias = -kLargestBias * kLogitOne;
  for (auto* outputs : {&weights.falls, &weights.rises})
    outputs->fill({.bias = kUsualSwing * (kLogitOne / kScorePerLogit)});

  if (!file.read_exactly()) return fail(words::net::board_length());
  if (!std::ranges::all_of(weights.values, is_in_range)) return fail(words::net::weight());
  return net;
}

FoldedWeights OneBoardWeights::fold(const Rules& rules) const {
  std::vector lit{switch_rows_.data()};
  if (!rules.set().attacker_camps.squares.empty()) lit.push_back(&switch_rows_[kCampsRow]);
  for (const SwitchInfo& entry : switches()) {
    if (entry.id <= Switch::LinnaeanCapture && has_switch(rules.set(), entry.id))
      lit.push_back(&switch_rows_[kFirstSwitchRow + static_cast<int>(entry.id)]);
  }
  FoldedWeights folded = weights_;
  for (HiddenRow& king : folded.kings)
    kScalarKernels.combine(king, king, lit.data(), static_cast<int>(lit.size()), nullptr, 0);
  return folded;
}

}  // namespace tafl
