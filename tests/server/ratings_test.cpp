#include <cmath>
#include <random>

#include "community.hpp"
#include "server/ratings/uneven_game.hpp"

namespace tafl::server {
namespace {

using namespace std::chrono_literals;

TEST(Glicko, GivesTheResultOfGlickmansExample) {
  const std::array<Encounter, 3> games{{{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}}};
  const Rating after = after_period({1500, 200, 0.06}, games);
  // He rounds each step.
  EXPECT_NEAR(after.points, 1464.06, 0.01);
  EXPECT_NEAR(after.deviation, 151.52, 0.01);
  EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
  EXPECT_NEAR(after_idleness({1500, 200, 0.06}, 1).deviation, 200.27, 0.01);
  EXPECT_EQ(after_idleness({1500, 200, 0.06}, 1e6).deviation, 350);
}

struct Season {
  double advantage = 0;
  /// How far above the others' the ratings of those who always take the easier side end up.
  double gain_of_the_choosy = 0;
};

/// Of 60 players, 20 always defend. Both groups have the same spread of strengths.
Season simulate(double true_advantage, bool allows_for_it, unsigned seed) {
  constexpr int kPlayers = 60;
  constexpr int kChoosy = 20;
  constexpr int kGames = 12'000;
  std::mt19937 random(seed);
  const auto strength = [](int player) { return 20.0 * (player % kChoosy); };
  std::vector<Rating> ratings(kPlayers);
  Advantage advantage;
  Season mean;
  for (int game = 0; game < kGames; ++game) {
    const int attacker = kChoosy + static_cast<int>(random() % (kPlayers - kChoosy));
    const int defender = (attacker + 1 + static_cast<int>(random() % (kPlayers - 1))) % kPlayers;
    const double chance =
        1 / (1 + std::pow(10, (strength(defender) - strength(attacker) - true_advantage) / 400));
    const double score = static_cast<double>(random()) < chance * std::mt19937::max() ? 1 : 0;
    const Contest after = after_game(
        {ratings[attacker], ratings[defender], allows_for_it ? advantage : Advantage{0, 1}}, score);
    ratings[attacker] = after.attackers;
    ratings[defender] = after.defenders;
    advantage = after.advantage;
    if (game < kGames / 2) continue;
    mean.advantage += advantage.points / (kGames / 2.0);
    for (int player = 0; player < kPlayers; ++player)
      mean.gain_of_the_choosy += ratings[player].points /
                                 (player < kChoosy ? kChoosy : kChoosy - kPlayers) / (kGames / 2.0);
  }
  return mean;
}

TEST(UnevenSides, AlwaysTakingTheEasierSideGainsNothing) {
  constexpr unsigned kSeasons = 8;
  for (const double truth : {0, -100, -250}) {
    Season ours;
    Season plain;
    for (unsigned seed = 1; seed <= kSeasons; ++seed) {
      const Season season = simulate(truth, true, seed);
      ours.advantage += season.advantage / kSeasons;
      ours.gain_of_the_choosy += season.gain_of_the_choosy / kSeasons;
      plain.gain_of_the_choosy += simulate(truth, false, seed).gain_of_the_choosy / kSeasons;
    }
    std::printf(
        "advantage %.0f: learnt as %.0f; the choosy gain %.0f, and %.0f under plain Glicko-2\n",
        truth, ours.advantage, ours.gain_of_the_choosy, plain.gain_of_the_choosy);
    // Glicko discounts every difference for its uncertainty, and so learns each a little too large.
    EXPECT_NEAR(ours.advantage, truth, 5 - truth / 10);
    EXPECT_LT(ours.gain_of_the_choosy, 5);
    EXPECT_GT(ours.gain_of_the_choosy, truth / 10 - 5);
    EXPECT_NEAR(plain.gain_of_the_choosy, -truth, 30);
  }
}

class RatedGames : public Community {
 protected:
  Json leaderboard() { return get("/api/leaderboards/classic").json(); }

  std::string ann_ = sign_up("Ann");
  std::string bo_ = sign_up("Bo");
};

TEST_F(RatedGames, AGameCountsOnceHoweverOftenItsEndIsSent) {
  const Table table = decide(ann_, bo_, Side::Attackers);
  act(table, bo_, "resign");
  restart();
  act(table, bo_, "resign");
  const Contest expected = after_game({}, 1);
  const Json winner = ratings("Ann")["classic"];
  EXPECT_EQ(winner["rating"], std::lround(expected.attackers.points));
  EXPECT_EQ(winner["deviation"], std::lround(expected.attackers.deviation));
  EXPECT_EQ(winner["games"], 1);
  EXPECT_EQ(winner["attackers"], (Json{{"wins", 1}, {"draws", 0}, {"losses", 0}}));
  EXPECT_EQ(ratings("Bo")["classic"]["defenders"]["losses"], 1);
  const Json account = state(table)["defenders"]["account"];
  EXPECT_EQ(account["rating"], 1500);
  EXPECT_EQ(account["rating_change"], std::lround(expected.defenders.points) - 1500);
}

TEST_F(RatedGames, AnEndThatCannotBeStoredRatesNothing) {
  const Table table = meet(ann_, bo_);
  play(table, 0, 2);
  execute(
      "CREATE TEMP TRIGGER full BEFORE INSERT ON ratings WHEN NEW.defenders_losses BEGIN SELECT "
      "raise(FAIL, 'full'); END");
  EXPECT_EQ(act(table, bo_, "resign").status, 503);
  EXPECT_EQ(state(table)["stage"], "playing");
  EXPECT_EQ(state(table)["attackers"]["account"]["rating"], 1500);
  execute("DROP TRIGGER full");
  EXPECT_EQ(act(table, bo_, "resign").status, 200);
  EXPECT_EQ(ratings("Ann")["classic"]["games"], 1);
}

TEST_F(RatedGames, BothGamesOfAMatchCountAndSoDoesItsRematch) {
  Table table = meet(ann_, bo_, {{"match", true}, {"clock", {{"seconds", 10}}}});
  play(table, 0, 2);
  EXPECT_EQ(refusal(act(table, ann_, "offer", "takeback")), "409 a rated game has no take-backs");
  pass(11s);
  table = table.swapped(state(table)["next"]);
  play(table, 0, 2);
  act(table, ann_, "offer", "draw");
  act(table, bo_, "accept", "draw");
  const Json rating = ratings("Ann")["classic"];
  EXPECT_EQ(rating["attackers"]["losses"], 1);
  EXPECT_EQ(rating["defenders"]["draws"], 1);
  act(table, ann_, "offer", "rematch");
  EXPECT_EQ(state({act(table, bo_, "accept", "rematch").at("next")})["rated"], true);
}

TEST_F(RatedGames, ACasualGameCountsForNoRatingAndEachNamedGameHasItsOwn) {
  const Table casual = meet(ann_, bo_, {{"rated", false}});
  play(casual, 0, 2);
  EXPECT_EQ(act(casual, ann_, "offer", "takeback").status, 200);
  act(casual, ann_, "resign");
  const Table other = meet(ann_, bo_, {{"rules", "copenhagen"}});
  play(other, 0, 2);
  act(other, ann_, "resign");
  EXPECT_EQ(ratings("Ann").size(), 1U);
  EXPECT_EQ(ratings("Ann")["copenhagen"]["games"], 1);
  EXPECT_EQ(get("/api/players/Ann/games").json()["games"].size(), 2U);
}

TEST_F(RatedGames, TheEasierSideWinsLessAndNoPairCanSetItsWorthAlone) {
  for (int game = 0; game < 30; ++game)
    game % 2 == 0 ? decide(ann_, bo_, Side::Defenders) : decide(bo_, ann_, Side::Defenders);
  EXPECT_EQ(leaderboard()["attackers_advantage"]["games"], 20);
  EXPECT_LT(leaderboard()["attackers_advantage"]["points"], -100);
  const auto gain = [&](const std::string& one, const std::string& other, Side winner) {
    return state(decide(sign_up(one), sign_up(other),
                        winner))[side_name(winner)]["account"]["rating_change"]
        .get<int>();
  };
  EXPECT_LT(gain("Cy", "Di", Side::Defenders) + 50, gain("Ed", "Flo", Side::Attackers));
}

TEST_F(RatedGames, TheLeaderboardPutsTheProvisionalLastAndTheGraphSpansACareer) {
  for (int game = 0; game < 130; ++game)
    decide(ann_, bo_, game % 3 == 0 ? Side::Defenders : Side::Attackers);
  decide(sign_up("Lucky"), ann_, Side::Attackers);
  const Json leaders = leaderboard()["players"];
  ASSERT_EQ(leaders.size(), 3U);
  EXPECT_GE(leaders[0]["rating"], leaders[1]["rating"]);
  EXPECT_EQ(leaders[2]["name"], "Lucky");
  EXPECT_GT(leaders[2]["rating"], leaders[1]["rating"]);

  const Json history = get("/api/players/Ann/ratings/classic").json()["history"];
  EXPECT_EQ(history.size(), 120U);
  EXPECT_EQ(history.front()["games"], 1);
  EXPECT_EQ(history.back()["rating"], ratings("Ann")["classic"]["rating"]);
  const Json deviation = ratings("Ann")["classic"]["deviation"];
  skipped_days_ = 300;
  EXPECT_GT(ratings("Ann")["classic"]["deviation"], deviation);
}

}  // namespace
}  // namespace tafl::server
