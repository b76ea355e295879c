#include "eval/net_weights.hpp"

#include <algorithm>

#include "eval/simd/choice.hpp"

namespace tafl {
namespace {

TAFL_INLINE void sum_banks(const NetWeights& net, const std::vector<Bank>& banks,
                           std::vector<HiddenRow>& sums) {
  for (int row = 0; row < NetWeights::kRowsPerBank; ++row) {
    std::array<std::int32_t, kHiddenWidth> fine{};
    for (const Bank bank : banks) {
      const auto& [scale, values] =
          net.rows[static_cast<int>(bank) * NetWeights::kRowsPerBank + row];
      for (int unit = 0; unit < kHiddenWidth; ++unit) fine[unit] += values[unit] * scale;
    }
    static_assert(NetWeights::kFineness == 1 << 4);
    for (int unit = 0; unit < kHiddenWidth; ++unit)
      sums[row].values[unit] = static_cast<std::int16_t>((fine[unit] + (1 << 3)) >> 4);
  }
}

NetOutput output_in(const std::vector<HiddenRow>& rows, int row) {
  const int bias = rows[NetWeights::kBiasRow].values[row - NetWeights::kFirstValueRow];
  NetOutput output{rows[row],
                   std::clamp(bias, -kLargestBias * kOutputOne, kLargestBias * kOutputOne) *
                       (kLogitOne / kOutputOne)};
  for (std::int16_t& weight : output.weights.values)
    weight = std::clamp<std::int16_t>(weight, -kLargestOutputWeight, kLargestOutputWeight);
  return output;
}

}  // namespace

FoldedWeights NetWeights::fold(const Rules& rules) const {
  std::vector<HiddenRow> summed(kRowsPerBank);
  call_tuned<sum_banks>(*this, banks_for(rules), summed);
  const Kernels& kernels = *usable_kernels().back();
  const auto sum_of = [&](const auto& lit, HiddenRow sum = {}) {
    for (const int input : lit) {
      const HiddenRow* const row = &summed[input];
      kernels.combine(sum, sum, &row, 1, nullptr, 0);
    }
    return sum;
  };

  const NetInputs inputs(rules);
  const BoardViews& views = inputs.views();
  FoldedWeights folded;
  for (const Side side : kSides) {
    const int index = index_of(side);
    for (int place = 0; place < views.area(); ++place)
      folded.on_square[index].push_back(sum_of(inputs.of_soldier(side, views.square_at(place))));
    for (int offset = 0; offset < views.offsets(); ++offset)
      folded.from_king[index].push_back(summed[inputs.of_offset(side, offset)]);
    folded.values[index] = output_in(summed, kFirstValueRow + index);
    folded.draws[index] = output_in(summed, kFirstDrawRow + index);
    folded.falls[index] = output_in(summed, kFirstFallRow + index);
    folded.rises[index] = output_in(summed, kFirstRiseRow + index);
  }
  const HiddenRow for_rules = sum_of(inputs.of_rules());
  for (const Square king : views.king_squares())
    folded.kings.push_back(sum_of(inputs.of_king(king), for_rules));
  summed.resize(FactFinder::kInputs);
  folded.facts = std::move(summed);
  return folded;
}

}  // namespace tafl
