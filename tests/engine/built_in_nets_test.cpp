#include "engine/built_in_nets.hpp"

#include <gtest/gtest.h>

#include "search/bench.hpp"
#include "search/searcher.hpp"
#include "support/effort.hpp"
#include "support/games.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/random_rules.hpp"
#include "variants/presets.hpp"

namespace tafl {
namespace {

TEST(BuiltInNet, PlaysEveryPresetAndAnyOtherRules) {
  const auto net = built_in_nets().find(*test::must(Rules::compile(classic_rules())));
  ASSERT_NE(net, nullptr);
  for (const Variant& preset : presets())
    EXPECT_EQ(built_in_nets().find(*test::must(Rules::compile(preset.rules))), net);
  Random random(1);
  for (int trial = 0; trial < 50; ++trial)
    EXPECT_EQ(built_in_nets().find(*test::must(Rules::compile(test::random_rules(random)))), net);
}

TEST(BuiltInNet, ForeseesADrawBehindSealedCornersAndNoneWhereThereAreNoDraws) {
  const Game sealed =
      test::game_from("/2t5t2/1t7t1/t9t/11/4T6/4TK5/5T5/11/t9t/1t7t1/2t5t2/", Side::Attackers);
  const auto draw_chance = [](const Game& game) {
    const SearchReport report = Searcher(built_in_nets(), 1).search(game, {.nodes = 5000});
    return split_share(win_chance(report.score()), report.drawishness).draw;
  };
  EXPECT_GT(draw_chance(sealed), 0.5);
  EXPECT_LT(draw_chance(test::must(Game::start(find_preset("brandubh")->rules))), 0.1);
}

// web/src/core/core.test.ts holds WebAssembly to the same number.
TEST(Bench, HasItsSignature) {
  if (!test::kRunsInFull) GTEST_SKIP() << "the ordinary build searches it";
  EXPECT_EQ(run_bench(built_in_nets()).nodes,
            std::stoull(test::file_text(test::source_path("nets/signature"))))
      << "If the search or the net was meant to change, put the new number in nets/signature";
}

}  // namespace
}  // namespace tafl
