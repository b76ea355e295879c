#include "lab/training/trainer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "eval/bytes.hpp"

namespace tafl {
namespace {

constexpr std::string_view kCheckpointMark = "TAFLCKPT";
constexpr std::uint32_t kCheckpointVersion = 1;
constexpr std::size_t kBatchSize = 4096;
constexpr double kWarmUpShare = 0.03;  // Adam's means are unreliable at first.
constexpr double kFinalRateShare = 0.01;

double rate_share(double progress) {
  const double cosine = (1 + std::cos(progress * std::numbers::pi)) / 2;
  return std::min(1.0, progress / kWarmUpShare) * std::lerp(kFinalRateShare, 1.0, cosine);
}

}  // namespace

Trainer::Trainer(Model start, SampleSet samples, const TrainingSettings& settings)
    : samples_(std::move(samples)),
      settings_(settings),
      model_(std::move(start)),
      gradient_(samples_.numbering()),
      mean_(gradient_),
      mean_square_(gradient_),
      random_(settings.seed) {
  double targets = 0;
  for (const SampleSet::Sample& sample : samples_.samples()) targets += sample.target;
  ByteWriter run;
  run.put(std::array{targets, settings.learning_rate, settings.weight_decay});
  run.put(std::array<std::uint64_t, 3>{samples_.samples().size(), settings.seed,
                                       static_cast<std::uint64_t>(settings.epochs)});
  run.put_all<FloatRow>(model_.rows());
  run_signature_ = checksum(run.bytes());
}

void Trainer::step(float learning_rate, int batch_size) {
  constexpr float kMeanKept = 0.9F;
  constexpr float kMeanSquareKept = 0.99F;
  constexpr float kLeastSpread = 1e-7F;
  const float kept = 1 - learning_rate * static_cast<float>(settings_.weight_decay);
  const float per_sample = 1 / static_cast<float>(batch_size);
  for (std::size_t row = 0; row < model_.rows().size(); ++row) {
    const float limit = model_.limit_of_row(row);
    auto& weights = model_.rows()[row].values;
    auto& means = mean_.rows()[row].values;
    auto& squares = mean_square_.rows()[row].values;
    const FloatRow gradient = std::exchange(gradient_.rows()[row], {});
    // An input that this batch never lit is left alone, or its means would sink into denormals.
    if (gradient.values == FloatRow{}.values) continue;
    for (int unit = 0; unit < kHiddenWidth; ++unit) {
      const float slope = gradient.values[unit] * per_sample;
      const float mean = kMeanKept * means[unit] + (1 - kMeanKept) * slope;
      means[unit] = std::abs(mean) > kLeastSpread * kLeastSpread ? mean : 0;
      squares[unit] = kMeanSquareKept * squares[unit] +
                      (1 - kMeanSquareKept) * (slope * slope + kLeastSpread * kLeastSpread);
      const float moved = weights[unit] * kept - learning_rate * mean / std::sqrt(squares[unit]);
      weights[unit] = std::min(std::max(moved, -limit), limit);
    }
  }
}

double Trainer::run_epoch() {
  samples_.shuffle(random_);
  const auto all = samples_.samples();
  double loss = 0;
  for (std::size_t first = 0; first < all.size(); first += kBatchSize) {
    const auto batch = all.subspan(first, std::min(kBatchSize, all.size() - first));
    loss += model_.loss(samples_, batch, &gradient_);
    const double within =
        static_cast<double>(first + batch.size()) / static_cast<double>(all.size());
    const double rate =
        settings_.learning_rate * rate_share((epochs_done_ + within) / settings_.epochs);
    step(static_cast<float>(rate), static_cast<int>(batch.size()));
  }
  ++epochs_done_;
  return loss / static_cast<double>(all.size());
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
  for (; epochs_done_ < epochs; ++epochs_done_) samples_.shuffle(random_);
  return {};
}

}  // namespace tafl
