#include <gtest/gtest.h>

#include "notation/rules_string.hpp"
#include "search/searcher.hpp"
#include "support/effort.hpp"
#include "support/games.hpp"
#include "support/random_rules.hpp"

namespace tafl {
namespace {

/// The start, and boards on which the captures alone would take hours to follow to their ends.
std::vector<Game> games_to_interrupt() {
  std::vector<Game> games{
      test::must(Game::start(classic_rules())),
      test::game_from("/1T1t1t4Tt1/1t3t2T1t1t/tt1t1T1t1T3/T1TT2t2tT1t/4T7t/1T2T3t2tT/4t1Kt5/"
                      "TT1TtT2T4/5t2T2T1/t4T6t/7tTT2T/t2tttt1t1T1t/2T2tTT2T2/",
                      Side::Attackers)};
  Random random(19);
  while (std::ssize(games) < 2 + test::cases(60)) {
    Game game = test::must(Game::start(test::random_rules(random)));
    if (!game.is_over() && game.position().count(Side::Attackers) > 25) games.push_back(game);
  }
  return games;
}

TEST(SearchLimits, NoSearchPassesItsNodes) {
  for (const Game& game : games_to_interrupt()) {
    for (const std::uint64_t nodes : {1, 30, 5000}) {
      const SearchReport report = Searcher({}, 1).search(game, {.nodes = nodes, .lines = 2});
      EXPECT_LE(report.nodes, nodes) << rules_string(game.rule_set());
      EXPECT_FALSE(game.refusal(report.best_move()));
    }
  }
}

TEST(SearchLimits, TheSearchAsksOftenWhetherToStopAndThenStops) {
  constexpr std::uint64_t kStopAt = 20'000;
  for (const Game& game : games_to_interrupt()) {
    std::uint64_t last_asked = 0;
    std::uint64_t longest_gap = 0;
    const auto should_stop = [&](std::uint64_t nodes) {
      longest_gap = std::max(longest_gap, nodes - std::exchange(last_asked, nodes));
      return nodes >= kStopAt;
    };
    const SearchReport report = Searcher({}, 1).search(game, {.should_stop = should_stop});
    EXPECT_LE(longest_gap, 2048U) << rules_string(game.rule_set());
    EXPECT_LE(report.nodes, kStopAt + 2048);
    EXPECT_FALSE(game.refusal(report.best_move()));
  }
}

TEST(SearchLimits, ASearchThatIsStoppedAtOnceStillTakesAWin) {
  const Game game = test::game_from("/2K4/1t5/7/7/7/5t1/7/", Side::Defenders);
  EXPECT_EQ(Searcher({}, 1).search(game, {.nodes = 1}).score(), win_in(1));
}

}  // namespace
}  // namespace tafl
