#include "lab/training/term_fit.hpp"

#include <cmath>
#include <numeric>
#include <optional>

#include "lab/training/lessons.hpp"

namespace tafl {
namespace {

using TermVector = std::array<double, kTermCount>;
using TermMatrix = std::array<TermVector, kTermCount>;

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
TermVector solve_linear(TermMatrix matrix, TermVector right) {
  for (int pivot = 0; pivot < kTermCount; ++pivot) {
    for (int row = 0; row < kTermCount; ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (int column = pivot; column < kTermCount; ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
      right[row] -= factor * right[pivot];
    }
  }
  for (int row = 0; row < kTermCount; ++row) right[row] /= matrix[row][row];
  return right;
}

TermVector in_logits(const Terms& weights) {
  TermVector logits{};
  for (int term = 0; term < kTermCount; ++term)
    logits[term] = static_cast<double>(weights[term]) / kScorePerLogit;
  return logits;
}

double predicted_chance(const std::array<float, kTermCount>& terms, const TermVector& weights) {
  return 1 / (1 + std::exp(-std::inner_product(terms.begin(), terms.end(), weights.begin(), 0.0)));
}

}  // namespace

Result<void> TermFit::add(const TrainingGame& game) {
  std::optional<Heuristic> heuristic;
  return for_each_lesson(game, kDefaultResultShare, [&](const Position& position, Lesson lesson) {
    if (!heuristic) heuristic.emplace(position.rules());
    Case& added = cases_.emplace_back();
    std::ranges::transform(heuristic->terms(position), added.terms.begin(),
                           [](int count) { return static_cast<float>(count) / kTermUnit; });
    added.defenders_chance = position.turn() == Side::Defenders ? lesson.target : 1 - lesson.target;
  });
}

Terms TermFit::solve(const Terms& prior) const {
  constexpr int kNewtonSteps = 8;
  constexpr double kPriorPull = 100;
  const TermVector anchor = in_logits(prior);
  TermVector weights{};
  for (int step = 0; step < kNewtonSteps; ++step) {
    TermMatrix curvature{};
    TermVector slope{};
    for (int term = 0; term < kTermCount; ++term) {
      curvature[term][term] = kPriorPull;
      slope[term] = kPriorPull * (weights[term] - anchor[term]);
    }
    for (const auto& [terms, target] : cases_) {
      const double chance = predicted_chance(terms, weights);
      for (int row = 0; row < kTermCount; ++row) {
        slope[row] += (chance - target) * terms[row];
        const double scale = chance * (1 - chance) * terms[row];
        for (int column = 0; column < kTermCount; ++column)
          curvature[row][column] += scale * terms[column];
      }
    }
    const TermVector change = solve_linear(curvature, slope);
    for (int term = 0; term < kTermCount; ++term) weights[term] -= change[term];
  }
  Terms rounded{};
  for (int term = 0; term < kTermCount; ++term)
    rounded[term] = static_cast<int>(std::lround(weights[term] * kScorePerLogit));
  return rounded;
}

double TermFit::error(const Terms& weights) const {
  const TermVector logits = in_logits(weights);
  double sum = 0;
  for (const auto& [terms, target] : cases_)
    sum += std::pow(predicted_chance(terms, logits) - target, 2);
  return sum / static_cast<double>(cases_.size());
}

}  // namespace tafl
