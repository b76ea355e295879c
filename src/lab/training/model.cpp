#include "lab/training/model.hpp"

#include <algorithm>
#include <cmath>

#include "rules/layouts.hpp"

namespace tafl {
namespace {

constexpr int kRowsPerBank = NetWeights::kRowsPerBank;

NetWeights::Row quantise_row(const FloatRow& row, float one) {
  constexpr float kLargestValue = 127;
  float largest = 0;
  for (const float weight : row.values) largest = std::max(largest, std::abs(weight) * one);
  // Less a little, so that a row that was widened comes back with the same scale.
  const float scale = std::max(std::ceil(largest / kLargestValue - 1e-3F), 1.0F);
  NetWeights::Row rounded{.scale = static_cast<std::uint8_t>(scale)};
  std::ranges::transform(row.values, rounded.values.begin(), [&](float weight) {
    return static_cast<std::int8_t>(std::lround(weight * one / scale));
  });
  return rounded;
}

FloatRow widen_row(std::span<const std::int16_t, kHiddenWidth> values, int one) {
  FloatRow wide;
  std::ranges::transform(values, wide.values.begin(), [&](int value) {
    return static_cast<float>(value) / static_cast<float>(one);
  });
  return wide;
}

/// Takes the rows that it plays the classic game by. Other rules must be learnt again.
void spread_one_board(const Net& net, std::span<FloatRow> bank) {
  RuleSet classic = classic_rules();
  classic.set_start(default_layout(*net.only_size()).value());
  const auto rules = Rules::compile(classic).value();
  const FoldedWeights folded = net.fold(*rules);
  const NetInputs inputs(*rules);
  const BoardViews& views = inputs.views();
  const auto take = [&](int input, const HiddenRow& row) {
    bank[input] = widen_row(row.values, kHiddenOne);
  };
  for (int fact = 0; fact < FactFinder::kInputs; ++fact) take(fact, folded.facts[fact]);
  for (std::size_t place = 0; place < folded.kings.size(); ++place)
    take(inputs.of_king(views.king_squares()[place])[0], folded.kings[place]);
  for (const Side side : kSides) {
    const int index = index_of(side);
    for (int place = 0; place < views.area(); ++place)
      take(inputs.of_soldier(side, views.square_at(place))[0], folded.on_square[index][place]);
    for (int offset = 0; offset < views.offsets(); ++offset)
      take(inputs.of_offset(side, offset), folded.from_king[index][offset]);
    const NetOutput& output = folded.values[index];
    bank[NetWeights::kFirstValueRow + index] = widen_row(output.weights.values, kOutputOne);
    bank[NetWeights::kBiasRow].values[index] = static_cast<float>(output.bias) / kLogitOne;
  }
}

TAFL_INLINE void add_up_banks(std::span<const FloatRow> rows, std::span<const Bank> banks,
                              BankRows& sums) {
  for (int row = 0; row < kRowsPerBank; ++row) {
    FloatRow sum;
    for (const Bank bank : banks) {
      const FloatRow& added = rows[static_cast<int>(bank) * kRowsPerBank + row];
      for (int unit = 0; unit < kHiddenWidth; ++unit) sum.values[unit] += added.values[unit];
    }
    sums[row] = sum;
  }
}

}  // namespace

Model Model::random(Random& random) {
  constexpr double kInputSpread = 0.03;
  constexpr double kOutputSpread = 0.1;
  constexpr float kRestingValue = 0.3F;  // Every unit begins in its working range.
  Model model;
  const std::span<FloatRow> shared = model.bank(Bank::Shared);
  for (int row = 0; row < NetWeights::kBiasRow; ++row) {
    const double spread = row < NetWeights::kFirstValueRow ? kInputSpread : kOutputSpread;
    for (float& weight : shared[row].values)
      weight = static_cast<float>((2 * random.fraction() - 1) * spread);
  }
  shared[NetInputs::kFirstTrait].values.fill(kRestingValue);
  return model;
}

Model Model::from_net(const Net& net) {
  Model model;
  if (net.weights() == nullptr) {
    spread_one_board(net, model.bank(Bank::Shared));
    return model;
  }
  for (int row = 0; row < std::ssize(model.rows_); ++row) {
    const NetWeights::Row& stored = net.weights()->rows[row];
    std::array<std::int16_t, kHiddenWidth> values{};
    std::ranges::transform(stored.values, values.begin(), [&](std::int8_t value) {
      return static_cast<std::int16_t>(value * stored.scale);
    });
    model.rows_[row] = widen_row(values, NetWeights::one_in_row(row % kRowsPerBank));
  }
  return model;
}

NetWeights Model::quantised() const {
  NetWeights net;
  for (int row = 0; row < std::ssize(rows_); ++row) {
    FloatRow limited = rows_[row];
    const float limit = limit_of_row(row % kRowsPerBank);
    for (float& weight : limited.values) weight = std::clamp(weight, -limit, limit);
    net.rows[row] =
        quantise_row(limited, static_cast<float>(NetWeights::one_in_row(row % kRowsPerBank)));
  }
  return net;
}

void Model::move_towards(const Model& other, float share) {
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    std::ranges::transform(rows_[row].values, other.rows_[row].values, rows_[row].values.begin(),
                           [&](float own, float theirs) { return std::lerp(own, theirs, share); });
  }
}

void Model::sum_banks(std::span<const Bank> banks, BankRows& sum) const {
  sum.resize(kRowsPerBank);
  call_tuned<add_up_banks>(rows(), banks, sum);
  for (int row = NetWeights::kFirstValueRow; row < NetWeights::kBiasRow; ++row) {
    for (float& weight : sum[row].values)
      weight = std::clamp(weight, -limit_of_row(row), limit_of_row(row));
  }
}

float Model::limit_of_row(int row) {
  constexpr float kInputLimit = 4;
  constexpr float kBiasLimit = 20;
  if (row < NetWeights::kFirstValueRow) return kInputLimit;
  return row < NetWeights::kBiasRow ? float{kLargestOutputWeight} / kOutputOne : kBiasLimit;
}

}  // namespace tafl
