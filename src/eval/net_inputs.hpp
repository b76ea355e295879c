#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "eval/survey.hpp"

namespace tafl {

/// Numbers the inputs of a net for one board size. The engine and the trainer both go by it.
///
/// The board is first turned so that the king stands in one eighth of it. Each soldier then lights
/// two inputs, one for his square and one for where he stands from the king. Further inputs give
/// the king's square, his four lines, the Survey, and the switches in force.
class NetInputs {
 public:
  /// How the net sees the board while the king is on some square.
  struct View {
    int king_place;  // Which square of the eighth he is on.
    /// The net numbers the squares rank by rank as it sees them: where a1 comes, and how far on
    /// the next file and the next rank do.
    int origin;
    int file_step;
    int rank_step;
    std::array<int, 4> first_ray_input;  // In the order of kDirections.

    [[nodiscard]] int place_of(Square square) const {
      return origin + square.file() * file_step + square.rank() * rank_step;
    }
  };

  static constexpr int kLineInputs = 9;
  using LineInputs = std::array<int, kLineInputs>;

  explicit NetInputs(int size);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int area() const { return size_ * size_; }
  [[nodiscard]] int count() const { return first_switch_ + kSwitchInputs; }
  [[nodiscard]] int king_places() const { return (half_ + 1) * (half_ + 2) / 2; }

  [[nodiscard]] const View& view(Square king) const {
    return views_[king.rank() * size_ + king.file()];
  }

  /// A number for a soldier under a view, below soldier_cases(). An army, which is one side
  /// under one view, has area() consecutive numbers.
  [[nodiscard]] int soldier_case(const View& view, Side side, Square square) const {
    return army(view, side) * area() + view.place_of(square);
  }
  static int army(const View& view, Side side) { return view.king_place * 2 + index_of(side); }
  [[nodiscard]] int soldier_cases() const { return king_places() * 2 * area(); }

  /// For each soldier case, the two inputs that it lights.
  [[nodiscard]] std::vector<std::array<int, 2>> soldier_inputs() const;

  /// Calls `visit(soldier case)` for each soldier.
  template <typename Visit>
  TAFL_INLINE void for_each_soldier(const Position& position, const View& view, Visit visit) const {
    for (const Side side : kSides) {
      for (int rank = 0; rank < size_; ++rank) {
        Line files = position.pieces(side).rank(rank);
        files &= rank == position.king().rank() ? ~bit(position.king().file()) : ~Line{0};
        while (files != 0) visit(soldier_case(view, side, Square(pop_lowest(files), rank)));
      }
    }
  }

  [[nodiscard]] int king_input(const View& view) const { return first_king_ + view.king_place; }

  /// The inputs that any move can change, and that are therefore added afresh each time.
  [[nodiscard]] TAFL_INLINE LineInputs line_inputs(const Position& position,
                                                   const View& view) const;

  [[nodiscard]] int constant_input() const { return first_switch_; }

  /// The inputs that hold for a whole game: one that is always on, and one for each switch.
  [[nodiscard]] std::vector<int> rule_inputs(const RuleSet& rules) const;

 private:
  static constexpr int kRayEnds = 3;  // The edge, an attacker, a defender.
  static constexpr int kSurveyInputs = 5;
  static constexpr int kSurveySteps = 32;
  static constexpr int kSwitchInputs = 32;

  [[nodiscard]] View turn_board(Square king) const;

  int size_;
  int half_;
  int span_;  // How many ranks, or files, a soldier can be at from a king in the eighth.
  int first_offset_;
  int first_king_;
  int first_ray_;
  int first_survey_;
  int first_switch_;
  std::vector<View> views_;
};

NetInputs::LineInputs NetInputs::line_inputs(const Position& position, const View& view) const {
  const Square king = position.king();
  const LineGrid& attackers = position.pieces(Side::Attackers);
  const LineGrid& defenders = position.pieces(Side::Defenders);
  LineInputs inputs{};
  int count = 0;
  // The edge is made a bit too, just past each end of the line, so every ray ends at one.
  const auto add_rays = [&](Line attacking, Line defending, int place) TAFL_INLINE_LAMBDA {
    const Line ends = (attacking | defending | bit(size_)) << 1 | 1;
    const auto add_ray = [&](int end, int length) TAFL_INLINE_LAMBDA {
      const int kind = static_cast<int>((attacking << 1 >> end & 1) + (defending << 2 >> end & 2));
      inputs[count] = view.first_ray_input[count] + length * kRayEnds + kind;
      ++count;
    };
    const int forwards = std::countr_zero(ends >> (place + 2));
    add_ray(place + 2 + forwards, forwards);
    const int end = std::bit_width(ends & full_line(place + 1)) - 1;
    add_ray(end, place - end);
  };
  add_rays(attackers.rank(king.rank()), defenders.rank(king.rank()), king.file());
  add_rays(attackers.file(king.file()), defenders.file(king.file()), king.rank());

  const Survey lines = survey(position);
  int first = first_survey_;
  for (const int value :
       {lines.king_reach / 2, lines.king_threats, lines.gaps, lines.open_lines, lines.links}) {
    inputs[count++] = first + std::min(value, kSurveySteps - 1);
    first += kSurveySteps;
  }
  return inputs;
}

}  // namespace tafl
