#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "eval/net_inputs.hpp"
#include "eval/simd/kernels.hpp"
#include "rules/result.hpp"

namespace tafl {

/// An output weight of 1.0, and the largest that the kernels allow.
inline constexpr int kOutputOne = 64;
inline constexpr int kLargestOutputWeight = 127;
/// A logit of 1.0 in the sum that Kernels::output gives.
inline constexpr int kLogitOne = kHiddenOne * kHiddenOne * kOutputOne;

/// What a net file holds: one hidden layer, and an output for each side to move that gives that
/// side's log-odds of winning.
struct NetWeights {
  int size = 0;
  /// The rules_fingerprint of each rule set under which this net beat the heuristic.
  std::vector<std::uint64_t> approved_rules;
  std::vector<HiddenRow> inputs;  // As NetInputs numbers them.
  std::array<HiddenRow, 2> outputs{};
  std::array<std::int32_t, 2> output_biases{};
};

std::string write_net(const NetWeights& weights);

/// Fails on anything but a whole, undamaged net file of a version that it knows.
Result<NetWeights> read_net(std::string_view bytes);

/// A net ready to play.
class Net {
 public:
  explicit Net(NetWeights weights);

  [[nodiscard]] const NetWeights& weights() const { return weights_; }
  [[nodiscard]] const NetInputs& inputs() const { return inputs_; }

  /// The sum of the two inputs of each soldier case, so that a soldier costs one row.
  [[nodiscard]] const HiddenRow& soldier_row(const NetInputs::View& view, Side side,
                                             Square square) const {
    return soldier_rows_[inputs_.soldier_case(view, side, square)];
  }

  /// The soldiers' rows under one view, for looking up several.
  struct SoldierRows {
    std::array<const HiddenRow*, 2> on_a1;
    int file_step;
    int rank_step;

    [[nodiscard]] const HiddenRow& of(Side side, Square square) const {
      return on_a1[index_of(side)][square.file() * file_step + square.rank() * rank_step];
    }
  };
  [[nodiscard]] SoldierRows soldier_rows(const NetInputs::View& view) const {
    return {{&soldier_row(view, kSides[0], {0, 0}), &soldier_row(view, kSides[1], {0, 0})},
            view.file_step,
            view.rank_step};
  }

  /// The same weights the other way round, times kColumnScale: for each hidden unit, a row of a
  /// side's squares as the view numbers them. A large board takes several such sheets.
  static constexpr int kColumnScale = 16;
  [[nodiscard]] int sheets() const { return (inputs_.area() + kHiddenWidth - 1) / kHiddenWidth; }
  [[nodiscard]] const HiddenRow* soldier_columns(const NetInputs::View& view, Side side,
                                                 int sheet) const {
    return &soldier_columns_[first_column(NetInputs::army(view, side), sheet)];
  }

  /// Whether it can evaluate such games at all, and whether it is known to be good at them.
  [[nodiscard]] bool fits(const Rules& rules) const;
  [[nodiscard]] bool is_approved_for(const Rules& rules) const;

 private:
  [[nodiscard]] int first_column(int army, int sheet) const {
    return (army * sheets() + sheet) * kHiddenWidth;
  }

  NetWeights weights_;
  NetInputs inputs_;
  std::vector<HiddenRow> soldier_rows_;
  std::vector<HiddenRow> soldier_columns_;
};

/// The nets that an engine may use. Copies share them. With none, the heuristic evaluates.
class NetLibrary {
 public:
  enum class Use : std::uint8_t { WhereApproved, WhereverItFits };

  /// Adds a net file, which takes precedence over those before it.
  Result<void> add(std::string_view bytes, Use use = Use::WhereApproved);

  /// The net for these rules, or null.
  [[nodiscard]] std::shared_ptr<const Net> find(const Rules& rules) const;

 private:
  std::vector<std::pair<std::shared_ptr<const Net>, Use>> nets_;
};

}  // namespace tafl
