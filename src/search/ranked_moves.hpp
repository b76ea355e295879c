#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>

#include "rules/hot_path.hpp"
#include "rules/line_blocks.hpp"
#include "rules/move.hpp"

namespace tafl {

/// Merits, or moves, for as many squares of a line as a LineBlock has lines.
using Merits = LineBlock;

/// Moves with their merits, handed out best first. Few are ever asked for, so they are never
/// sorted.
class RankedMoves {
 public:
  static constexpr int kLargestMerit = 1 << 19;
  static constexpr int kSquaresPerStep = kLinesPerBlock;

  void clear() { end_ = left_ = 0; }

  TAFL_INLINE void add(Move move, int merit) {
    moves_[end_] = std::bit_cast<PackedMove>(move);
    keys_[end_] = merit * (1 << kSlotBits) + end_;
    ++end_;
    ++left_;
  }

  /// Adds the moves to `targets`, on the line along `direction` in which `from` is at `place`.
  /// `find_merits(first, merits)` sets the merits of the places from `first` on, targets or not.
  template <typename FindMerits>
  TAFL_INLINE void add_slides(Square from, Direction direction, int place, Line targets,
                              FindMerits find_merits) {
    const int nearest = std::countr_zero(targets | bit(place));
    const Line wanted = targets >> nearest;
    const int stride = static_cast<int>(direction);
    const auto first = std::bit_cast<PackedMove>(
        Move{from, Square::from_index(from.index() + (nearest - place) * stride)});
    const auto step =
        std::bit_cast<PackedMove>(Move{Square::from_index(0), Square::from_index(stride)});
    const int start = end_;
    int done = 0;
    do {
      const Merits steps = Merits{0, 1, 2, 3, 4, 5, 6, 7} + done;
      Merits is_target = ~Merits{};
      keep_lines(wanted >> done, is_target);
      Merits merits;
      find_merits(nearest + done, merits);
      const Merits keys = merits * (1 << kSlotBits) + steps + start;
      block_at(&keys_[start + done]) = (keys & is_target) | (kNoKey & ~is_target);
      block_at(&moves_[start + done]) = first + steps * step;
      done += kSquaresPerStep;
    } while (wanted >> done != 0);
    end_ = start + std::bit_width(wanted);
    left_ += std::popcount(wanted);
  }

  /// To be called after the last move is added.
  void close() { std::fill_n(keys_.begin() + end_, kKeysPerStep, kNoKey); }

  [[nodiscard]] bool empty() const { return left_ == 0; }

  /// Of equals, the one added last.
  TAFL_INLINE Move take_best(int& merit) {
    Merits lanes = block_at(keys_.data());
    for (int first = kSquaresPerStep; first < end_; first += 2 * kSquaresPerStep) {
      for (const int half : {first, first + kSquaresPerStep}) {
        lanes = lanes > block_at(&keys_[half]) ? lanes : block_at(&keys_[half]);
      }
    }
    int best = kNoKey;
    for (int lane = 0; lane < kSquaresPerStep; ++lane) best = std::max(best, +lanes[lane]);
    const int slot = best & ((1 << kSlotBits) - 1);
    keys_[slot] = kNoKey;
    merit = best >> kSlotBits;
    --left_;
    return std::bit_cast<Move>(moves_[slot]);
  }

 private:
  using PackedMove = std::int32_t;

  static constexpr int kKeysPerStep = 2 * kSquaresPerStep;
  /// A square takes four slots at most, be it a target, passed over, or a piece's own.
  static constexpr int kSlots = kMaxMoves + kMaxBoardSize + kSquaresPerStep + kKeysPerStep;
  static constexpr int kSlotBits = 11;
  static constexpr int kNoKey = std::numeric_limits<int>::min();
  static_assert(kSlots < 1 << kSlotBits);

  /// A key holds a move's merit above its slot, so that one maximum finds both.
  alignas(sizeof(Merits)) std::array<int, kSlots> keys_;
  std::array<PackedMove, kSlots> moves_;
  int end_ = 0;
  int left_ = 0;
};

}  // namespace tafl
