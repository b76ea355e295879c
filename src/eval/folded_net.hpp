#pragma once

#include <array>
#include <memory>
#include <vector>

#include "eval/inputs/board_view.hpp"
#include "eval/simd/kernels.hpp"
#include "rules/hot_path.hpp"
#include "rules/piece.hpp"

namespace tafl {

/// An output weight of 1.0, and the largest that the kernels allow.
inline constexpr int kOutputOne = 64;
inline constexpr int kLargestOutputWeight = 127;
/// A logit of 1.0 in the sum that Kernels::output gives.
inline constexpr int kLogitOne = kHiddenOne * kHiddenOne * kOutputOne;
inline constexpr int kLargestBias = 100;  // In logits.

struct NetOutput {
  HiddenRow weights{};
  std::int32_t bias = 0;
};

/// A net's weights under one rule set, numbered by the BoardViews of its board.
struct FoldedWeights {
  std::array<std::vector<HiddenRow>, 2> on_square;  // By a soldier's side and place.
  std::array<std::vector<HiddenRow>, 2> from_king;  // By his side and offset.
  std::vector<HiddenRow> kings;                     // By his place. They hold the rules' rows too.
  std::vector<HiddenRow> facts;
  /// By the side to move: the log-odds of its share of the points, and of a draw's share of what
  /// that leaves room for.
  std::array<NetOutput, 2> values;
  std::array<NetOutput, 2> draws;
  /// Its Swing, in log-odds too.
  std::array<NetOutput, 2> falls;
  std::array<NetOutput, 2> rises;
};

/// A net ready to play under one rule set, on one thread. A soldier costs it one row.
class FoldedNet {
 public:
  FoldedNet(FoldedWeights weights, int size, const Kernels& kernels);

  [[nodiscard]] const FoldedWeights& weights() const { return weights_; }
  [[nodiscard]] const BoardViews& views() const { return views_; }

  /// The soldiers' rows under one view.
  struct SoldierRows {
    std::array<const HiddenRow*, 2> on_a1;
    int file_step;
    int rank_step;

    [[nodiscard]] const HiddenRow& of(Side side, Square square) const {
      return on_a1[index_of(side)][square.file() * file_step + square.rank() * rank_step];
    }
  };

  /// The rows for a place of the king's are made when he first comes there. On the largest board,
  /// making them all would take longer than a quick move may.
  TAFL_INLINE SoldierRows soldier_rows(const BoardView& view) {
    if ((made_places_ >> view.king_place & 1) == 0) [[unlikely]] {
      make_rows(view.king_place);
    }
    const HiddenRow* const first = &rows_[2 * view.king_place * views_.area() + view.origin];
    return {{first, first + views_.area()}, view.file_step, view.rank_step};
  }

  /// The same weights the other way round, times kColumnScale: for each hidden unit, a row of a
  /// side's places. A large board takes several such sheets. They are made with the rows.
  static constexpr int kColumnScale = 16;
  [[nodiscard]] int sheets() const { return (views_.area() + kHiddenWidth - 1) / kHiddenWidth; }
  [[nodiscard]] const HiddenRow* soldier_columns(const BoardView& view, Side side,
                                                 int sheet) const {
    return &columns_[first_column(2 * view.king_place + index_of(side), sheet)];
  }

 private:
  /// An army is one side, with the king in one place.
  [[nodiscard]] int armies() const { return 2 * static_cast<int>(views_.king_squares().size()); }
  [[nodiscard]] int first_column(int army, int sheet) const {
    return (army * sheets() + sheet) * kHiddenWidth;
  }
  void make_rows(int king_place);

  FoldedWeights weights_;
  BoardViews views_;
  const Kernels* kernels_;
  std::uint64_t made_places_ = 0;
  std::unique_ptr<HiddenRow[]> rows_;
  std::unique_ptr<HiddenRow[]> columns_;
};

}  // namespace tafl
