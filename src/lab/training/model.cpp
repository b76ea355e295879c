#include "lab/training/model.hpp"

#include <algorithm>
#include <cmath>

namespace tafl {
namespace {

constexpr int kRowsAfterInputs = 3;
constexpr int kBiasRow = 2;  // Counted from the first output.
constexpr float kLargestInputWeight = 2;
constexpr float kLargestBias = 20;

/// A pass over some samples, as plain pointers for the loops to vectorise.
struct Pass {
  const FloatRow* inputs;
  const FloatRow* outputs;
  FloatRow* input_gradients;  // Null when only the loss is wanted.
  FloatRow* output_gradients;
};

using Lanes
    [[gnu::vector_size(sizeof(FloatRow)), gnu::aligned(alignof(FloatRow)), gnu::may_alias]] = float;

TAFL_INLINE float learn_sample(const Pass& pass, std::span<const std::uint16_t> lit,
                               const SampleSet::Sample& sample) {
  Lanes sums{};
  for (const int input : lit) sums += *reinterpret_cast<const Lanes*>(&pass.inputs[input]);
  FloatRow hidden;
  *reinterpret_cast<Lanes*>(&hidden) = sums;

  const int side = index_of(sample.turn);
  const auto& weights = pass.outputs[side].values;
  constexpr int kPartialSums = 16;  // Floats are added in the order written, so say a parallel one.
  std::array<float, kPartialSums> partial{};
  for (float& value : hidden.values) value = std::min(std::max(value, 0.0F), 1.0F);
  for (int first = 0; first < kHiddenWidth; first += kPartialSums) {
    for (int lane = 0; lane < kPartialSums; ++lane) {
      partial[lane] +=
          hidden.values[first + lane] * hidden.values[first + lane] * weights[first + lane];
    }
  }
  float logit = pass.outputs[kBiasRow].values[side];
  for (const float sum : partial) logit += sum;
  const float chance = 1 / (1 + std::exp(-logit));
  const float error = chance - sample.target;
  if (pass.input_gradients == nullptr) return error * error;

  const float slope = 2 * error * chance * (1 - chance);
  pass.output_gradients[kBiasRow].values[side] += slope;
  FloatRow back;
  for (int unit = 0; unit < kHiddenWidth; ++unit) {
    const float value = hidden.values[unit];
    back.values[unit] = 2 * slope * weights[unit] * (value < 1 ? value : 0);
  }
  const Lanes values = *reinterpret_cast<const Lanes*>(&hidden);
  *reinterpret_cast<Lanes*>(&pass.output_gradients[side]) += slope * values * values;
  const Lanes change = *reinterpret_cast<const Lanes*>(&back);
  for (const int input : lit) *reinterpret_cast<Lanes*>(&pass.input_gradients[input]) += change;
  return error * error;
}

TAFL_INLINE double learn_samples(const Pass& pass, const SampleSet& set,
                                 std::span<const SampleSet::Sample> samples) {
  // Shuffled samples lie all over memory.
  constexpr std::size_t kLookAhead = 4;
  constexpr std::size_t kInputsPerCacheLine = 32;
  double loss = 0;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const auto later = set.inputs_of(samples[std::min(index + kLookAhead, samples.size() - 1)]);
    for (std::size_t input = 0; input < later.size(); input += kInputsPerCacheLine)
      __builtin_prefetch(&later[input]);
    __builtin_prefetch(&later.back());
    loss += learn_sample(pass, set.inputs_of(samples[index]), samples[index]);
  }
  return loss;
}

#if defined(__x86_64__)
// A row of floats fits the registers of AVX-512 and of nothing narrower.
[[gnu::target("avx512f")]] double learn_samples_widely(const Pass& pass, const SampleSet& set,
                                                       std::span<const SampleSet::Sample> samples) {
  return learn_samples(pass, set, samples);
}
#endif

HiddenRow quantise_row(const FloatRow& row, int one) {
  HiddenRow rounded{};
  for (int unit = 0; unit < kHiddenWidth; ++unit) {
    rounded.values[unit] =
        static_cast<std::int16_t>(std::lround(row.values[unit] * static_cast<float>(one)));
  }
  return rounded;
}

FloatRow widen_row(const HiddenRow& row, int one) {
  FloatRow wide;
  for (int unit = 0; unit < kHiddenWidth; ++unit) {
    wide.values[unit] = static_cast<float>(row.values[unit]) / static_cast<float>(one);
  }
  return wide;
}

}  // namespace

Model::Model(const NetInputs& numbering)
    : size_(numbering.size()),
      first_output_(numbering.count()),
      rows_(first_output_ + kRowsAfterInputs) {}

Model Model::random(const NetInputs& numbering, Random& random) {
  constexpr double kInputSpread = 0.03;
  constexpr double kOutputSpread = 0.1;
  constexpr float kRestingValue = 0.3F;  // Every unit begins in its working range.
  Model model(numbering);
  for (std::size_t row = 0; row < model.first_output_ + kBiasRow; ++row) {
    const double spread = row < model.first_output_ ? kInputSpread : kOutputSpread;
    for (float& weight : model.rows_[row].values)
      weight = static_cast<float>((2 * random.fraction() - 1) * spread);
  }
  model.rows_[numbering.constant_input()].values.fill(kRestingValue);
  return model;
}

Model Model::from_net(const NetWeights& net) {
  Model model{NetInputs(net.size)};
  std::ranges::transform(net.inputs, model.rows_.begin(),
                         [](const HiddenRow& row) { return widen_row(row, kHiddenOne); });
  for (const int side : {0, 1}) {
    model.rows_[model.first_output_ + side] = widen_row(net.outputs[side], kOutputOne);
    model.rows_.back().values[side] = static_cast<float>(net.output_biases[side]) / kLogitOne;
  }
  return model;
}

NetWeights Model::quantised() const {
  NetWeights net{.size = size_};
  for (std::size_t row = 0; row < first_output_; ++row)
    net.inputs.push_back(quantise_row(rows_[row], kHiddenOne));
  for (const int side : {0, 1}) {
    net.outputs[side] = quantise_row(rows_[first_output_ + side], kOutputOne);
    net.output_biases[side] =
        static_cast<std::int32_t>(std::lround(rows_.back().values[side] * kLogitOne));
  }
  return net;
}

void Model::move_towards(const Model& other, float share) {
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    std::ranges::transform(rows_[row].values, other.rows_[row].values, rows_[row].values.begin(),
                           [&](float own, float theirs) { return std::lerp(own, theirs, share); });
  }
}

float Model::limit_of_row(std::size_t row) const {
  if (row < first_output_) return kLargestInputWeight;
  return row < first_output_ + kBiasRow ? float{kLargestOutputWeight} / kOutputOne : kLargestBias;
}

double Model::loss(const SampleSet& set, std::span<const SampleSet::Sample> samples,
                   Model* gradient) const {
  Pass pass{rows_.data(), &rows_[first_output_], nullptr, nullptr};
  if (gradient != nullptr) {
    pass.input_gradients = gradient->rows_.data();
    pass.output_gradients = &gradient->rows_[first_output_];
  }
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512f")) return learn_samples_widely(pass, set, samples);
#endif
  return call_tuned<learn_samples>(pass, set, samples);
}

}  // namespace tafl
