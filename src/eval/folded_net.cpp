#include "eval/folded_net.hpp"

#include <algorithm>

namespace tafl {

FoldedNet::FoldedNet(FoldedWeights weights, int size, const Kernels& kernels)
    : weights_(std::move(weights)),
      views_(size),
      kernels_(&kernels),
      rows_(std::make_unique_for_overwrite<HiddenRow[]>(std::size_t{1} * armies() * views_.area())),
      columns_(std::make_unique_for_overwrite<HiddenRow[]>(first_column(armies(), 0))) {}

void FoldedNet::make_rows(int king_place) {
  const Square king = views_.king_squares()[king_place];
  for (const int side : {0, 1}) {
    const int army = 2 * king_place + side;
    std::fill_n(&columns_[first_column(army, sheets() - 1)], kHiddenWidth, HiddenRow{});
    for (int place = 0; place < views_.area(); ++place) {
      HiddenRow& row = rows_[army * views_.area() + place];
      const HiddenRow* const from_king =
          &weights_.from_king[side][views_.offset_of(views_.square_at(place), king)];
      kernels_->combine(row, weights_.on_square[side][place], &from_king, 1, nullptr, 0);

      HiddenRow* const sheet = &columns_[first_column(army, place / kHiddenWidth)];
      for (int unit = 0; unit < kHiddenWidth; ++unit) {
        sheet[unit].values[place % kHiddenWidth] =
            static_cast<std::int16_t>(row.values[unit] * kColumnScale);
      }
    }
  }
  made_places_ |= std::uint64_t{1} << king_place;
}

}  // namespace tafl
