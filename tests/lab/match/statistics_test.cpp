#include "lab/match/statistics.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "rules/random.hpp"

namespace tafl {
namespace {

TEST(Statistics, EloIsLogistic) {
  EXPECT_NEAR(elo_of_score(0.75), 190.849, 0.001);
  EXPECT_NEAR(score_of_elo(-400), 1.0 / 11, 1e-12);
  EXPECT_EQ(elo_of_score(1), INFINITY);
}

TEST(Statistics, WithoutDrawsTheIntervalIsTheBinomialLikelihoodInterval) {
  const ScoreEstimate estimate = estimate_score(std::array<std::int64_t, 2>{70, 30});
  EXPECT_DOUBLE_EQ(estimate.score, 0.3);
  for (const double end : {estimate.low, estimate.high}) {
    EXPECT_NEAR(2 * (30 * std::log(0.3 / end) + 70 * std::log(0.7 / (1 - end))), 3.8415, 1e-3);
  }
  EXPECT_LT(estimate.low, 0.3);
  EXPECT_GT(estimate.high, 0.3);
}

TEST(Statistics, ResultsThatAreAllAlikeStillLeaveDoubt) {
  const ScoreEstimate sweep = estimate_score(PairCounts{0, 0, 0, 0, 10});
  EXPECT_NEAR(sweep.low, std::exp(-1.92073 / 10), 1e-5);
  EXPECT_EQ(sweep.high, 1);
  const ScoreEstimate level = estimate_score(PairCounts{0, 0, 10, 0, 0});
  EXPECT_NEAR(level.low, 0.5 * std::exp(-1.92073 / 10), 1e-5);
  EXPECT_NEAR(level.high, 1 - level.low, 1e-9);
  EXPECT_EQ(estimate_score(PairCounts{}).high, 1);
  EXPECT_EQ(Sprt().verdict(PairCounts{0, 0, 0, 0, 3}), SprtVerdict::Undecided);
}

TEST(Statistics, ALongMatchAgreesWithTheNormalApproximation) {
  const PairCounts pairs{400, 2300, 4400, 2400, 500};
  const double mean = 0.5075;
  const double variance = (2300 / 16.0 + 4400 / 4.0 + 2400 * 9 / 16.0 + 500) / 10'000 - mean * mean;
  const ScoreEstimate estimate = estimate_score(pairs);
  EXPECT_NEAR(estimate.score, mean, 1e-12);
  EXPECT_NEAR(estimate.high - mean, 1.96 * std::sqrt(variance / 10'000), 1e-5);
  const double s1 = score_of_elo(5);
  EXPECT_NEAR(Sprt().log_likelihood_ratio(pairs),
              10'000 * (s1 - 0.5) * (2 * mean - 0.5 - s1) / (2 * variance), 0.02);
  EXPECT_EQ(Sprt().verdict(pairs), SprtVerdict::Passes);
}

TEST(Statistics, WithoutDrawsTheTestIsWalds) {
  const Sprt sprt{.elo0 = 0, .elo1 = elo_of_score(0.6), .alpha = 0.05, .beta = 0.1};
  EXPECT_NEAR(sprt.log_likelihood_ratio(std::array<std::int64_t, 2>{40, 60}),
              60 * std::log(1.2) + 40 * std::log(0.8), 1e-6);
  EXPECT_NEAR(sprt.lower_bound(), -2.2513, 1e-4);
  EXPECT_NEAR(sprt.upper_bound(), 2.8904, 1e-4);
}

TEST(Statistics, TheTestErrsAboutAsOftenAsItSays) {
  constexpr int kRuns = 300;
  const Sprt sprt{.elo0 = 0, .elo1 = 80};
  Random random(1066);
  const auto passes_at = [&](double elo) {
    int passes = 0;
    for (int run = 0; run < kRuns; ++run) {
      PairCounts pairs{};
      while (sprt.verdict(pairs) == SprtVerdict::Undecided) {
        double half_points = 0;
        for (int half = 0; half < 4; ++half) half_points += random.chance(score_of_elo(elo));
        count_result(pairs, half_points / 4);
      }
      passes += sprt.verdict(pairs) == SprtVerdict::Passes;
    }
    return static_cast<double>(passes) / kRuns;
  };
  EXPECT_LT(passes_at(sprt.elo0), 0.08);
  EXPECT_GT(passes_at(sprt.elo1), 0.92);
}

}  // namespace
}  // namespace tafl
