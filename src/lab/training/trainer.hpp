#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "lab/training/loss.hpp"

namespace tafl {

struct TrainingSettings {
  int epochs = 4;
  double learning_rate = 0.002;  // At the start; it falls along half a cosine.
  double weight_decay = 0.3;
  std::uint64_t seed = 1;
};

/// Fits a model to samples with AdamW, an epoch at a time.
class Trainer {
 public:
  Trainer(Model start, SampleSet samples, const TrainingSettings& settings);

  [[nodiscard]] int epochs_done() const { return epochs_done_; }
  [[nodiscard]] const Model& model() const { return model_; }

  /// Gives the loss that it met on the way.
  Loss run_epoch();

  /// All that it takes to go on from here, to the same end as without a break.
  [[nodiscard]] std::string checkpoint() const;

  /// Fails on a damaged checkpoint, or one of a run with other samples or settings.
  Result<void> resume(std::string_view checkpoint);

 private:
  void step(std::span<const Bank> banks, float learning_rate);

  SampleSet samples_;
  TrainingSettings settings_;
  Model model_;
  BankRows weights_;
  BankRows gradient_;
  Model mean_;
  Model mean_square_;
  Random random_;
  std::uint64_t run_signature_;
  int epochs_done_ = 0;
};

}  // namespace tafl
