#include "eval/evaluator.hpp"

#include "eval/simd/choice.hpp"

namespace tafl {
namespace {

/// What a step in a blend of the soldiers' columns is worth, in 1/kFactorOne of a Score.
constexpr int kScorePerStep = static_cast<int>(std::int64_t{2} * kScorePerLogit * kFactorOne *
                                               kFactorOne / Net::kColumnScale / kLogitOne);
constexpr Score kLargestSquareValue = kLargestEstimate / 2;

/// A position in check is not evaluated, so the last sum can be a few plies back.
constexpr int kFarthestReusedSum = 3;

TAFL_INLINE void prefetch(const HiddenRow& row) {
  constexpr int kUnitsPerCacheLine = 32;
  for (int unit = 0; unit < kHiddenWidth; unit += kUnitsPerCacheLine)
    __builtin_prefetch(&row.values[unit]);
}

}  // namespace

Evaluator::Evaluator(const Rules& rules, std::shared_ptr<const Net> net)
    : Evaluator(rules, std::move(net), *usable_kernels().back()) {}

Evaluator::Evaluator(const Rules& rules, std::shared_ptr<const Net> net, const Kernels& kernels)
    : heuristic_(rules), net_(std::move(net)), kernels_(&kernels), frames_(kMaxPly + 1) {
  if (net_) piece_sums_.emplace(rules.set(), *net_, kernels);
}

/// Makes the latest sum from that of an earlier frame, with the king on the same square. If he has
/// been away meanwhile, his moves cancel out.
void Evaluator::sum_changes(const Position& position, int since, const NetInputs::View& view) {
  RowList added;
  RowList removed;
  for (int ply = since + 1; ply <= top_; ++ply) {
    const Frame& step = frames_[ply];
    if (step.move.is_pass()) continue;
    const Side mover = step.effect->mover;
    added.push_back(&net_->soldier_row(view, mover, step.move.to));
    removed.push_back(&net_->soldier_row(view, mover, step.move.from));
    for (const Capture& capture : step.effect->captures) {
      if (capture.piece != Piece::King)
        removed.push_back(&net_->soldier_row(view, opponent(mover), capture.square));
    }
  }

  // The soldiers' rows are seldom in the nearest caches, and arrive while the lines are surveyed.
  if (!added.empty()) {
    prefetch(*added[0]);
    prefetch(*removed[0]);
  }

  const Frame& before = frames_[since];
  Frame& frame = frames_[top_];
  frame.line_inputs = net_->inputs().line_inputs(position, view);
  const HiddenRow* const rows = net_->weights().inputs.data();
  Line changed = 0;
  for (int line = 0; line < NetInputs::kLineInputs; ++line)
    changed |= frame.line_inputs[line] != before.line_inputs[line] ? bit(line) : 0;
  int changes = 0;
  for (; changed != 0; ++changes) {
    const int line = pop_lowest(changed);
    added.end()[changes] = rows + frame.line_inputs[line];
    removed.end()[changes] = rows + before.line_inputs[line];
  }
  kernels_->combine(frame.hidden, before.hidden, added.begin(), added.size() + changes,
                    removed.begin(), removed.size() + changes);
}

void Evaluator::sum_inputs(const Position& position) {
  const NetInputs::View& view = net_->inputs().view(position.king());
  Frame& frame = frames_[top_];
  frame.king = position.king();
  frame.is_summed = true;
  for (int ply = top_ - 1; ply >= std::max(0, top_ - kFarthestReusedSum); --ply) {
    if (frames_[ply].is_summed && frames_[ply].king == frame.king) {
      sum_changes(position, ply, view);
      return;
    }
  }
  frame.line_inputs = net_->inputs().line_inputs(position, view);
  std::array<const HiddenRow*, NetInputs::kLineInputs> rows{};
  std::ranges::transform(frame.line_inputs, rows.begin(),
                         [&](int input) { return &net_->weights().inputs[input]; });
  kernels_->combine(frame.hidden, piece_sums_->sum(position), rows.data(), NetInputs::kLineInputs,
                    nullptr, 0);
}

Score Evaluator::run_net(Evaluator& self, const Position& position) {
  const NetWeights& weights = self.net_->weights();
  const Frame& frame = self.frames_[self.top_];
  if (!frame.is_summed) self.sum_inputs(position);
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
  HiddenRow slopes;
  for (int unit = 0; unit < kHiddenWidth; ++unit) {
    const std::int16_t value = hidden.values[unit];
    const std::int16_t live = value > 0 && value < kHiddenOne ? value : std::int16_t{0};
    slopes.values[unit] = static_cast<std::int16_t>(live * weights.values[unit]);
  }

  const Net& net = *self.net_;
  const NetInputs::View view = net.inputs().view(position.king());
  std::array<Score, kMaxBoardSize * kMaxBoardSize + kHiddenWidth> by_place;
  for (int sheet = 0; sheet < net.sheets(); ++sheet) {
    HiddenRow sums;
    self.kernels_->blend(sums, net.soldier_columns(view, position.turn(), sheet), slopes);
    for (int place = 0; place < kHiddenWidth; ++place) {
      by_place[sheet * kHiddenWidth + place] =
          std::clamp(-sums.values[place] * kScorePerStep / kFactorOne, -kLargestSquareValue,
                     kLargestSquareValue);
    }
  }

  const int size = position.size();
  for (int rank = 0; rank < size; ++rank) {
    Score* const line = &values[Square(0, rank)];
    const int first = view.place_of({0, rank});
    for (int file = 0; file < size; ++file) line[file] = by_place[first + file * view.file_step];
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
