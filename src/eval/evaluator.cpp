#include "eval/evaluator.hpp"

#include "eval/simd/choice.hpp"

namespace tafl {
namespace {

/// The slope of the output is shifted down by so many bits, to keep its dot products in range.
constexpr int kSlopeShift = 4;

using RowList = BoundedList<const HiddenRow*, kMaxBoardSize * kMaxBoardSize>;

}  // namespace

Evaluator::Evaluator(const Rules& rules, std::shared_ptr<const Net> net)
    : Evaluator(rules, std::move(net), *usable_kernels().back()) {}

Evaluator::Evaluator(const Rules& rules, std::shared_ptr<const Net> net, const Kernels& kernels)
    : heuristic_(rules), net_(std::move(net)), kernels_(&kernels), frames_(kMaxPly + 1) {
  if (!net_) return;
  RowList rows;
  for (const int input : net_->inputs().rule_inputs(rules.set())) {
    rows.push_back(&net_->weights().inputs[input]);
  }
  kernels_->combine(rules_sum_, HiddenRow{}, rows.begin(), rows.size(), nullptr, 0);
}

void Evaluator::sum_pieces(const Position& position, const NetInputs::View& view) {
  const NetInputs& inputs = net_->inputs();
  const HiddenRow* const soldier_rows = net_->soldier_rows();
  RowList rows;
  const HiddenRow** next = rows.begin();
  *next++ = &net_->weights().inputs[inputs.king_input(view)];
  inputs.for_each_soldier(position, view, [&](int soldier) { *next++ = soldier_rows + soldier; });
  rows.end_at(next);
  kernels_->combine(frames_[top_].pieces, rules_sum_, rows.begin(), rows.size(), nullptr, 0);
}

void Evaluator::update_pieces(const NetInputs::View& view) {
  Frame& frame = frames_[top_];
  const HiddenRow& before = frames_[top_ - 1].pieces;
  if (frame.move.is_pass()) {
    frame.pieces = before;
    return;
  }
  const auto row = [&](Side side, Square square) {
    return net_->soldier_rows() + net_->inputs().soldier_case(view, side, square);
  };
  const Side mover = frame.effect->mover;
  const HiddenRow* const added = row(mover, frame.move.to);
  RowList removed;
  removed.push_back(row(mover, frame.move.from));
  for (const Capture& capture : frame.effect->captures) {
    if (capture.piece != Piece::King) removed.push_back(row(opponent(mover), capture.square));
  }
  kernels_->combine(frame.pieces, before, &added, 1, removed.begin(), removed.size());
}

Score Evaluator::run_net(Evaluator& self, const Position& position) {
  const NetWeights& weights = self.net_->weights();
  const NetInputs& inputs = self.net_->inputs();
  const NetInputs::View view = inputs.view(position.king());
  Frame& frame = self.frames_[self.top_];
  if (!frame.is_summed) {
    // A move of the king changes every soldier's inputs.
    if (self.top_ > 0 && self.frames_[self.top_ - 1].is_summed &&
        frame.move.to != position.king()) {
      self.update_pieces(view);
    } else {
      self.sum_pieces(position, view);
    }
    frame.is_summed = true;
  }

  std::array<const HiddenRow*, NetInputs::kLineInputs> rows{};
  std::ranges::transform(inputs.line_inputs(position, view), rows.begin(),
                         [&](int input) { return &weights.inputs[input]; });
  self.kernels_->combine(frame.hidden, frame.pieces, rows.data(), NetInputs::kLineInputs, nullptr,
                         0);
  const int side = index_of(position.turn());
  const int logit =
      self.kernels_->output(frame.hidden, weights.outputs[side]) + weights.output_biases[side];
  return logit / (kLogitOne / kScorePerLogit);
}

Score Evaluator::evaluate(const Position& position) {
  const Score score = net_ ? call_tuned<run_net>(*this, position) : heuristic_.evaluate(position);
  return std::clamp(score, -kLargestEstimate, kLargestEstimate);
}

void Evaluator::project_net(Evaluator& self, const Position& position, SquareMap<Score>& values) {
  // After the move it is the opponent's output that counts. Its slope in each hidden unit is twice
  // value times weight, and nothing where the unit is clipped.
  const HiddenRow& hidden = self.frames_[self.top_].hidden;
  const HiddenRow& weights = self.net_->weights().outputs[index_of(opponent(position.turn()))];
  HiddenRow slope;
  for (int unit = 0; unit < kHiddenWidth; ++unit) {
    const std::int16_t value = hidden.values[unit];
    const std::int16_t live = value > 0 && value < kHiddenOne ? value : std::int16_t{0};
    slope.values[unit] = static_cast<std::int16_t>(
        static_cast<std::int16_t>(live * weights.values[unit]) >> kSlopeShift);
  }

  const NetInputs& inputs = self.net_->inputs();
  const NetInputs::View view = inputs.view(position.king());
  std::array<std::int32_t, kMaxBoardSize * kMaxBoardSize> products;
  const int first = inputs.first_soldier_case(view, position.turn());
  self.kernels_->project(slope, self.net_->soldier_rows() + first, inputs.area(), products.data());

  constexpr int kProductPerScore = kLogitOne / kScorePerLogit / (2 << kSlopeShift);
  for (int place = 0; place < inputs.area(); ++place) products[place] /= -kProductPerScore;
  const auto place_of = [&](Square square) {
    return inputs.soldier_case(view, position.turn(), square) - first;
  };
  const int origin = place_of({0, 0});
  const int file_step = place_of({1, 0}) - origin;
  const int rank_step = place_of({0, 1}) - origin;
  const int size = inputs.size();
  for (int rank = 0; rank < size; ++rank) {
    for (int file = 0; file < size; ++file) {
      values[Square(file, rank)] = products[origin + rank * rank_step + file * file_step];
    }
  }
}

void Evaluator::value_squares(const Position& position, SquareMap<Score>& values) {
  if (net_) {
    call_tuned<project_net>(*this, position, values);
    return;
  }
  const int weight = position.turn() == Side::Attackers ? 1 : 0;
  const int size = position.size();
  for (int rank = 0; rank < size; ++rank) {
    for (int file = 0; file < size; ++file) {
      values[Square(file, rank)] = weight * heuristic_.attacker_square_value(Square(file, rank));
    }
  }
}

}  // namespace tafl
