#include "notation/move_text.hpp"
#include "notation/rules_string.hpp"
#include "rules/random.hpp"
#include "served.hpp"
#include "support/effort.hpp"
#include "support/games.hpp"

namespace tafl::server {
namespace {

/// Two players who do anything at any time, in or out of turn.
class RandomPlay : public Served {
 protected:
  template <typename List>
  auto any_of(const List& list) {
    return list[random_.below(static_cast<int>(list.size()))];
  }

  Answer act_at_random(const Table& table, const Game& game, const Json& shown) {
    if (random_.chance(0.6) && !game.is_over()) {
      const Json move{{"move", move_text(any_of(game.legal_moves()))},
                      {"ply", game.ply()},
                      {"takebacks", shown["takebacks"]}};
      const bool by_attackers = (game.turn() == Side::Attackers) == random_.chance(0.9);
      return post(table.path("/moves"), json_text(move),
                  by_attackers ? table.attackers : table.defenders);
    }
    const std::string token = any_of(std::array{table.attackers, table.defenders});
    if (random_.chance(0.2)) {
      return act(table, token, random_.chance(0.1) ? "resign" : "decline");
    }
    return act(table, token, any_of(std::array{"offer", "accept"}),
               any_of(std::array{"takeback", "takeback", "rematch", "draw"}));
  }

  Random random_{1066};
};

Game replayed(const Json& shown) {
  Game game =
      test::must(parse_rules_string(shown["rules"].get<std::string>()).and_then(Game::start));
  test::play_moves(game, shown["line"]);
  return game;
}

TEST_F(RandomPlay, ARefusalChangesNothingAndARestartLosesNothing) {
  constexpr int kSteps = test::cases(400);
  for (const std::string rules : {"brandubh", "berserk"}) {
    Table table = start(R"("match": true, "clock": {"seconds": 30}, "rules": ")" + rules + '"');
    int games = 1;
    for (int step = 0; step < kSteps; ++step) {
      pass(std::chrono::seconds(random_.below(3)));
      const Json before = state(table);
      const Answer answer = act_at_random(table, replayed(before), before);
      const Json after = state(table);
      ASSERT_THAT(answer.status, ::testing::AnyOf(200, 409)) << answer.text;
      ASSERT_TRUE(answer.status == 200 || after == before) << answer.text;
      ASSERT_EQ(after["position"], position_text(replayed(after).position().setup()));
      if (random_.chance(0.1)) {
        service_->on_stop();
        restart();
        ASSERT_EQ(state(table), after);
      }
      if (after["next"].is_string()) {
        table = table.swapped(after["next"]);
        ++games;
      }
    }
    if (test::kRunsInFull) {
      EXPECT_GT(games, 2) << "the play never reached a rematch";
    }
  }
}

}  // namespace
}  // namespace tafl::server
