#pragma once

#include <array>

#include "eval/inputs/board_view.hpp"
#include "eval/score.hpp"
#include "eval/simd/kernels.hpp"
#include "rules/line_blocks.hpp"

namespace tafl {

/// A value for each square, numbered as a BoardView numbers them.
class PlaceValues {
 public:
  Score& operator[](int place) { return values_[kMargin + place]; }

  /// Turns them back to the board's own squares. Squares near the board get values too, which mean
  /// nothing.
  TAFL_INLINE void copy_to(SquareMap<Score>& squares, const BoardView& view, int size) const {
    const auto at = [&](int file, int rank) {
      return &values_[kMargin + view.place_of({file, rank})];
    };
    if (view.file_step == 1 || view.file_step == -1) {
      const bool mirrored = view.file_step < 0;
      for (int rank = 0; rank < size; ++rank) {
        for (int file = 0; file < size; file += kLinesPerBlock) {
          const LineBlock row = block_at(at(mirrored ? file + kLastInBlock : file, rank));
          block_at(&squares[{file, rank}]) =
              mirrored ? __builtin_shufflevector(row, row, 7, 6, 5, 4, 3, 2, 1, 0) : row;
        }
      }
      return;
    }
    for (int done = 0; done < size; done += kLinesPerBlock) {
      const int lowest = std::min(done, kMaxBoardSize - kLinesPerBlock);
      const int rank = view.rank_step > 0 ? lowest : lowest + kLastInBlock;
      for (int file = 0; file < size; file += kLinesPerBlock) {
        transpose_block(at(file, rank), view.file_step, &squares[{file, rank}],
                        view.rank_step * kRankStride);
      }
    }
  }

 private:
  static constexpr int kLastInBlock = kLinesPerBlock - 1;
  /// Blocks reach past the board at either end, and a net writes whole rows.
  static constexpr int kMargin = kLinesPerBlock * (kMaxBoardSize + 1);
  static_assert(kMargin >= kHiddenWidth);

  std::array<Score, kMaxBoardSize * kMaxBoardSize + 2 * kMargin> values_{};
};

}  // namespace tafl
