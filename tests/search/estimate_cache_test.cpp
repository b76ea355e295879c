#include "search/estimate_cache.hpp"

#include <gtest/gtest.h>

#include "eval/random_net.hpp"
#include "search/scattered_game.hpp"

namespace tafl {
namespace {

TEST(EstimateCache, GivesWhatTheEvaluatorSaidUntilItIsCleared) {
  Random random(6);
  EstimateCache cache;
  int differing = 0;
  for (int trial = 0; trial < 20; ++trial) {
    const Game game = test::scattered_game(random, 7);
    const Position& position = game.position();
    Evaluator net(game.rules(), &test::random_net());
    Evaluator heuristic(game.rules(), nullptr);
    cache.clear();
    const EstimateCache::Entry entry = cache.of(position, net);
    ASSERT_EQ(entry.score, net.evaluate(position));
    ASSERT_NEAR(entry.swing().fall, net.swing(position).fall, 4);
    ASSERT_NEAR(entry.swing().rise, net.swing(position).rise, 4);
    ASSERT_EQ(cache.of(position, heuristic).score, entry.score);
    cache.clear();
    ASSERT_EQ(cache.of(position, heuristic).score, heuristic.evaluate(position));
    differing += heuristic.evaluate(position) != entry.score ? 1 : 0;
  }
  EXPECT_GT(differing, 10);
}

}  // namespace
}  // namespace tafl
