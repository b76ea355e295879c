#include "lab/training/trainer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "eval/bytes.hpp"

namespace tafl {
namespace {

constexpr std::string_view kCheckpointMark = "TAFLCKPT";
constexpr std::uint32_t kCheckpointVersion = 2;
constexpr std::size_t kBatchSize = 8192;
constexpr double kWarmUpShare = 0.03;  // Adam's means are unreliable at first.
constexpr double kFinalRateShare = 0.01;

double rate_share(double progress) {
  const double cosine = (1 + std::cos(progress * std::numbers::pi)) / 2;
  return std::min(1.0, progress / kWarmUpShare) * std::lerp(kFinalRateShare, 1.0, cosine);
}

struct Stride {
  float rate;
  float kept;  // The share of a weight that decay leaves.
  float limit;
};

TAFL_INLINE void adam_step(const FloatRow gradient, const Stride stride, FloatRow& weights,
                           FloatRow& means, FloatRow& squares) {
  constexpr float kMeanKept = 0.9F;
  constexpr float kMeanSquareKept = 0.99F;
  constexpr float kLeastSpread = 1e-7F;
  for (int unit = 0; unit < kHiddenWidth; ++unit) {
    // By the size of a full batch, so that a short one counts for less.
    const float slope = gradient.values[unit] * (1.0F / kBatchSize);
    const float mean = kMeanKept * means.values[unit] + (1 - kMeanKept) * slope;
    const float square = kMeanSquareKept * squares.values[unit] +
                         (1 - kMeanSquareKept) * (slope * slope + kLeastSpread * kLeastSpread);
    const float moved = weights.values[unit] * stride.kept - stride.rate * mean / std::sqrt(square);
    means.values[unit] = std::abs(mean) > kLeastSpread * kLeastSpread ? mean : 0;
    squares.values[unit] = square;
    weights.values[unit] = std::min(std::max(moved, -stride.limit), stride.limit);
  }
}

}  // namespace

Trainer::Trainer(Model start, SampleSet samples, const TrainingSettings& settings)
    : samples_(std::move(samples)),
      settings_(settings),
      model_(std::move(start)),
      gradient_(NetWeights::kRowsPerBank),
      random_(settings.seed) {
  double targets = 0;
  for (const Batch& batch : samples_.batches(kBatchSize)) {
    for (const Sample& sample : batch.samples) targets += sample.lesson.target;
  }
  ByteWriter run;
  run.put(std::array{targets, settings.learning_rate, settings.weight_decay});
  run.put(std::array<std::uint64_t, 3>{samples_.size(), settings.seed,
                                       static_cast<std::uint64_t>(settings.epochs)});
  run.put_all<FloatRow>(model_.rows());
  run_signature_ = checksum(run.bytes());
}

void Trainer::step(std::span<const Bank> banks, float learning_rate) {
  // Up to five corrections move with the shared bank. They go slower and fade faster, so that what
  // is true of all games ends up in the bank that all games use.
  constexpr float kCorrectionRate = 0.5F;
  constexpr float kCorrectionDecay = 2;
  for (int row = 0; row < NetWeights::kRowsPerBank; ++row) {
    // An input that this batch never lit is left alone, or its means would sink into denormals.
    if (gradient_[row].values == FloatRow{}.values) continue;
    for (const Bank bank : banks) {
      const bool is_shared = bank == Bank::Shared;
      const float rate = learning_rate * (is_shared ? 1 : kCorrectionRate);
      const float decay =
          static_cast<float>(settings_.weight_decay) * (is_shared ? 1 : kCorrectionDecay);
      call_tuned<adam_step>(
          gradient_[row], Stride{rate, 1 - rate * decay, Model::limit_of_row(row)},
          model_.bank(bank)[row], mean_.bank(bank)[row], mean_square_.bank(bank)[row]);
    }
    gradient_[row] = {};
  }
}

Loss Trainer::run_epoch() {
  Loss loss;
  for (const Batch& batch : samples_.shuffled_batches(kBatchSize, random_)) {
    model_.sum_banks(batch.banks, weights_);
    loss += loss_of(weights_, batch.samples, &gradient_);
    const double within = static_cast<double>(loss.samples) / static_cast<double>(samples_.size());
    step(batch.banks, static_cast<float>(settings_.learning_rate *
                                         rate_share((epochs_done_ + within) / settings_.epochs)));
  }
  ++epochs_done_;
  return loss;
}

std::string Trainer::checkpoint() const {
  ByteWriter file;
  file.put_all<char>(kCheckpointMark);
  file.put(kCheckpointVersion);
  file.put(run_signature_);
  file.put(epochs_done_);
  for (const Model* part : {&model_, &mean_, &mean_square_}) file.put_all<FloatRow>(part->rows());
  return file.sealed();
}

Result<void> Trainer::resume(std::string_view checkpoint) {
  if (!ByteReader::unseal(checkpoint)) return fail("the checkpoint is damaged");
  ByteReader file(checkpoint);
  if (file.take(kCheckpointMark.size()) != kCheckpointMark ||
      file.get<std::uint32_t>() != kCheckpointVersion) {
    return fail("this is not a checkpoint of a version that this program reads");
  }
  if (file.get<std::uint64_t>() != run_signature_) {
    return fail("the checkpoint is of a run with other games or settings");
  }
  const int epochs = std::min(file.get<int>(), settings_.epochs);
  for (Model* part : {&model_, &mean_, &mean_square_}) file.get_all(part->rows());
  for (; epochs_done_ < epochs; ++epochs_done_) samples_.shuffled_batches(kBatchSize, random_);
  return {};
}

}  // namespace tafl
