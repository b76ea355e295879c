#include "eval/evaluator.hpp"

#include "eval/simd/choice.hpp"

namespace tafl {
namespace {

/// What a step in a blend of the soldiers' columns is worth, in 1/kFactorOne of a Score.
constexpr int kScorePerStep = static_cast<int>(std::int64_t{2} * kScorePerLogit * kFactorOne *
                                               kFactorOne / FoldedNet::kColumnScale / kLogitOne);
constexpr Score kLargestSquareValue = kLargestEstimate / 2;

/// A position in check is not always evaluated, so the last sum can be a few plies back.
constexpr int kFarthestReusedSum = 3;

constexpr HiddenRow kNoRow{};
static_assert(FactFinder::kFacts == kFreshRows);

}  // namespace

Evaluator::Evaluator(const Rules& rules, const Net* net)
    : Evaluator(rules, net, *usable_kernels().back()) {}

Evaluator::Evaluator(const Rules& rules, const Net* net, const Kernels& kernels)
    : heuristic_(rules), fact_finder_(rules), kernels_(&kernels), frames_(kMaxPly + 1) {
  if (net == nullptr) return;
  net_ = std::make_unique<FoldedNet>(net->fold(rules), rules.size(), kernels);
  piece_sums_.emplace(*net_, kernels);
}

/// Makes the latest sum from that of an earlier frame, with the king on the same square. If he has
/// been away meanwhile, his moves cancel out.
void Evaluator::sum_changes(int since) {
  const FoldedNet::SoldierRows& soldiers = frames_[top_].soldiers;
  RowList added;
  RowList removed;
  for (int ply = since + 1; ply <= top_; ++ply) {
    const Frame& step = frames_[ply];
    if (step.move.is_pass()) continue;
    const Side mover = step.effect->mover;
    added.push_back(&soldiers.of(mover, step.move.to));
    removed.push_back(&soldiers.of(mover, step.move.from));
    for (const Capture& capture : step.effect->captures) {
      if (capture.piece != Piece::King)
        removed.push_back(&soldiers.of(opponent(mover), capture.square));
    }
  }
  kernels_->combine(frames_[top_].pieces, frames_[since].pieces, added.begin(), added.size(),
                    removed.begin(), removed.size());
}

/// Where pieces hop, run and change sides, a move does not tell what has changed. The board does.
void Evaluator::sum_with_specials(const Position& position) {
  RowList specials;
  FactFinder::for_each_special(
      position, [&](int input) { specials.push_back(&net_->weights().facts[input]); });
  kernels_->combine(frames_[top_].pieces, piece_sums_->sum(position), specials.begin(),
                    specials.size(), nullptr, 0);
}

void Evaluator::sum_pieces(const Position& position) {
  if (!position.rules().is_plain()) {
    sum_with_specials(position);
    return;
  }
  for (int ply = top_ - 1; ply >= std::max(0, top_ - kFarthestReusedSum); --ply) {
    if (frames_[ply].is_summed && frames_[ply].king == position.king()) {
      sum_changes(ply);
      return;
    }
  }
  frames_[top_].pieces = piece_sums_->sum(position);
}

/// The step to the latest frame, but for its facts. Nearly always a soldier has moved from a
/// position that has its sums, and taken one man at most. Anything else is summed beforehand.
NetStep Evaluator::step_of_pieces(const Position& position, const BoardView& view) {
  Frame& frame = frames_[top_];
  const Frame& before = frames_[std::max(top_ - 1, 0)];
  NetStep step{&frame.pieces, &frame.hidden, &frame.pieces, &kNoRow, {&kNoRow, &kNoRow}};
  const bool is_usual = before.is_summed && before.king == position.king() &&
                        !frame.move.is_pass() && frame.effect->captures.size() <= 1 &&
                        !position.king_is_taken() && position.rules().is_plain();
  if (!is_usual) [[unlikely]] {
    frame.soldiers = net_->soldier_rows(view);
    sum_pieces(position);
    return step;
  }
  const Side mover = frame.effect->mover;
  frame.soldiers = before.soldiers;
  step.base = &before.pieces;
  step.added = &before.soldiers.of(mover, frame.move.to);
  step.removed[0] = &before.soldiers.of(mover, frame.move.from);
  if (!frame.effect->captures.empty())
    step.removed[1] = &before.soldiers.of(opponent(mover), frame.effect->captures[0].square);
  return step;
}

Score Evaluator::run_net(Evaluator& self, const Position& position) {
  const FoldedWeights& weights = self.net_->weights();
  const BoardView& view = self.net_->views().from(position.king());
  // Adding all the facts is quicker than finding those that changed.
  const FactFinder::Facts facts = self.fact_finder_.facts(position, view);
  NetStep step = self.step_of_pieces(position, view);
  step.rows = weights.facts.data();
  step.fresh = facts.data();

  const NetOutput& output = weights.values[index_of(position.turn())];
  const int logit = self.kernels_->advance(step, output.weights) + output.bias;
  Frame& frame = self.frames_[self.top_];
  frame.king = position.king();
  frame.score = as_estimate(logit / (kLogitOne / kScorePerLogit));
  frame.is_summed = true;
  return frame.score;
}

Score Evaluator::evaluate_afresh(const Position& position) {
  if (net_) return call_tuned<run_net>(*this, position);
  return as_estimate(heuristic_.evaluate(position));
}

double Evaluator::drawishness(const Position& position) {
  if (!net_) return 0;
  evaluate(position);
  return win_chance(output(net_->weights().draws[index_of(position.turn())]));
}

void Evaluator::project_net(Evaluator& self, const Position& position, SquareMap<Score>& values) {
  // After the move it is the opponent's output that counts. Its slope in each hidden unit is twice
  // value times weight, and nothing where the unit is clipped.
  const HiddenRow& hidden = self.frames_[self.top_].hidden;
  const HiddenRow& weights =
      self.net_->weights().values[index_of(opponent(position.turn()))].weights;
  HiddenRow slopes;
  for (int unit = 0; unit < kHiddenWidth; ++unit) {
    const std::int16_t value = hidden.values[unit];
    const std::int16_t live = value > 0 && value < kHiddenOne ? value : std::int16_t{0};
    slopes.values[unit] = static_cast<std::int16_t>(live * weights.values[unit]);
  }

  const FoldedNet& net = *self.net_;
  const BoardView view = net.views().from(position.king());
  PlaceValues& by_place = self.place_values_;
  for (int sheet = 0; sheet < net.sheets(); ++sheet) {
    HiddenRow sums;
    self.kernels_->blend(sums, net.soldier_columns(view, position.turn(), sheet), slopes);
    for (int place = 0; place < kHiddenWidth; ++place) {
      by_place[sheet * kHiddenWidth + place] =
          std::clamp(-sums.values[place] * kScorePerStep / kFactorOne, -kLargestSquareValue,
                     kLargestSquareValue);
    }
  }
  by_place.copy_to(values, view, position.size());
}

void Evaluator::value_squares(const Position& position, SquareMap<Score>& values) {
  if (net_) {
    evaluate(position);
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
