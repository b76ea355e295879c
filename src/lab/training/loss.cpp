#include "lab/training/loss.hpp"

#include <algorithm>
#include <cmath>

#include "eval/score.hpp"

namespace tafl {
namespace {

/// A whole game has one answer to whether it is drawn, which the hidden layer would learn by rote
/// at the cost of its play. So that output has little say there.
constexpr float kSayOfDraws = 0.02F;
constexpr float kSayOfSwings = 0.01F;

using Lanes
    [[gnu::vector_size(sizeof(FloatRow)), gnu::aligned(alignof(FloatRow)), gnu::may_alias]] = float;

TAFL_INLINE Lanes& lanes_of(FloatRow& row) {
  return *reinterpret_cast<Lanes*>(&row);
}
TAFL_INLINE const Lanes& lanes_of(const FloatRow& row) {
  return *reinterpret_cast<const Lanes*>(&row);
}

TAFL_INLINE float output_of(const FloatRow* rows, int row, const FloatRow& active) {
  constexpr int kPartialSums = 16;  // Floats are added in the order written, so say a parallel one.
  std::array<float, kPartialSums> partial{};
  for (int first = 0; first < kHiddenWidth; first += kPartialSums) {
    for (int lane = 0; lane < kPartialSums; ++lane)
      partial[lane] += active.values[first + lane] * rows[row].values[first + lane];
  }
  float logit = rows[NetWeights::kBiasRow].values[row - NetWeights::kFirstValueRow];
  for (const float sum : partial) logit += sum;
  return logit;
}

TAFL_INLINE float chance_of(float logit) {
  return 1 / (1 + std::exp(-logit));
}

/// An output that is pushed up nine times as hard as down comes to be passed one time in ten.
TAFL_INLINE float swing_slope(float foreseen, float found) {
  constexpr float kShareBeyond = 0.1F;
  constexpr float kLargestLearnt = float{kLargestSwing} / kScorePerLogit;
  return kSayOfSwings *
         (foreseen < std::min(found, kLargestLearnt) ? kShareBeyond - 1 : kShareBeyond);
}

TAFL_INLINE Loss learn_sample(const FloatRow* rows, const Sample& sample, FloatRow* gradient) {
  Lanes sums{};
  for (const int input : sample.inputs()) sums += lanes_of(rows[input]);
  FloatRow hidden;
  lanes_of(hidden) = sums;
  for (float& value : hidden.values) value = std::min(std::max(value, 0.0F), 1.0F);
  FloatRow active;
  lanes_of(active) = lanes_of(hidden) * lanes_of(hidden);

  const int value_row = NetWeights::kFirstValueRow + index_of(sample.turn);
  const int draw_row = NetWeights::kFirstDrawRow + index_of(sample.turn);
  const float logit = output_of(rows, value_row, active);
  const float share = chance_of(logit);
  const float drawishness = chance_of(output_of(rows, draw_row, active));
  const auto room = static_cast<float>(room_for_draws(share));
  const float error = share - sample.lesson.target;
  const float draw_error = drawishness * room - (sample.is_drawn ? 1.0F : 0.0F);
  const Loss loss{error * error, draw_error * draw_error, 1};
  if (gradient == nullptr) return loss;

  const float slope = 2 * error * share * (1 - share);
  const float draw_slope = 2 * kSayOfDraws * draw_error * room * drawishness * (1 - drawishness);
  const int fall_row = NetWeights::kFirstFallRow + index_of(sample.turn);
  const int rise_row = NetWeights::kFirstRiseRow + index_of(sample.turn);
  const float surprise = sample.lesson.searched - logit;
  Lanes pull{};
  for (const auto& [row, factor] :
       {std::pair(value_row, slope), std::pair(draw_row, draw_slope),
        std::pair(fall_row, swing_slope(output_of(rows, fall_row, active), -surprise)),
        std::pair(rise_row, swing_slope(output_of(rows, rise_row, active), surprise))}) {
    pull += factor * lanes_of(rows[row]);
    gradient[NetWeights::kBiasRow].values[row - NetWeights::kFirstValueRow] += factor;
    lanes_of(gradient[row]) += factor * lanes_of(active);
  }
  for (float& value : hidden.values) value = value < 1 ? 2 * value : 0;
  const Lanes change = lanes_of(hidden) * pull;
  for (const int input : sample.inputs()) lanes_of(gradient[input]) += change;
  return loss;
}

TAFL_INLINE Loss learn_samples(const FloatRow* rows, std::span<const Sample> samples,
                               FloatRow* gradient) {
  // Shuffled samples lie all over memory.
  constexpr std::size_t kLookAhead = 4;
  constexpr std::size_t kInputsPerCacheLine = 32;
  Loss loss;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const auto later = samples[std::min(index + kLookAhead, samples.size() - 1)].inputs();
    for (std::size_t input = 0; input < later.size(); input += kInputsPerCacheLine)
      __builtin_prefetch(&later[input]);
    __builtin_prefetch(&later.back());
    loss += learn_sample(rows, samples[index], gradient);
  }
  return loss;
}

#if defined(__x86_64__)
// A row of floats fits the registers of AVX-512 and of nothing narrower.
[[gnu::target("avx512f")]] Loss learn_samples_widely(const FloatRow* rows,
                                                     std::span<const Sample> samples,
                                                     FloatRow* gradient) {
  return learn_samples(rows, samples, gradient);
}
#endif

}  // namespace

Loss loss_of(const BankRows& weights, std::span<const Sample> samples, BankRows* gradient) {
  FloatRow* const slopes = gradient != nullptr ? gradient->data() : nullptr;
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512f"))
    return learn_samples_widely(weights.data(), samples, slopes);
#endif
  return call_tuned<learn_samples>(weights.data(), samples, slopes);
}

Loss loss_of(const Model& model, const SampleSet& samples) {
  Loss loss;
  BankRows weights;
  for (const Batch& batch : samples.batches(samples.size())) {
    model.sum_banks(batch.banks, weights);
    loss += loss_of(weights, batch.samples, nullptr);
  }
  return loss;
}

}  // namespace tafl
