// What a search keeps from one node to the next.

#include <gtest/gtest.h>

#include "search/estimate_history.hpp"
#include "search/tiered_table.hpp"
#include "support/games.hpp"

namespace tafl {
namespace {

TEST(TieredTable, SharesOnlyDeepEntriesBetweenThreads) {
  constexpr int kDeep = tuning::kLargeTableFromDepth;
  constexpr Hash kShallowPosition = 0x1234'5678'9abc'def0;
  constexpr Hash kDeepPosition = 0xfedc'ba98'7654'3210;
  TranspositionTable shared(1);
  TieredTable own(shared);
  own.store(kShallowPosition, 0, {kNoMove, 11, kDeep - 1, Bound::Exact});
  own.store(kDeepPosition, 0, {kNoMove, 22, kDeep, Bound::Exact});

  for (const int depth : {0, kDeep}) {
    EXPECT_EQ(own.probe(kShallowPosition, 0, depth).score, 11);
    EXPECT_EQ(own.probe(kDeepPosition, 0, depth).score, 22);
  }
  const TieredTable other(shared);
  EXPECT_EQ(other.probe(kShallowPosition, 0, kDeep).bound, Bound::None);
  EXPECT_EQ(other.probe(kDeepPosition, 0, kDeep).score, 22);
}

TEST(EstimateHistory, LearnsASteadyErrorUpToItsLimit) {
  const Game game = test::game_from("/7/1t5/7/3K3/7/5t1/7/", Side::Defenders);
  const auto settled_estimate = [&](Score truth) {
    EstimateHistory history;
    history.reset();
    const auto context =
        history.context(game.position(), MoveHistory::kMostArrivals, MoveHistory::kMostArrivals);
    for (int search = 0; search < 500; ++search) {
      EstimateHistory::learn(context, truth - EstimateHistory::corrected(context, 0), 4);
    }
    return EstimateHistory::corrected(context, 0);
  };
  EXPECT_EQ(settled_estimate(100), 100);
  EXPECT_EQ(settled_estimate(-5000), -3 * tuning::kLargestCorrection);
}

}  // namespace
}  // namespace tafl
