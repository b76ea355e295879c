#include <fmt/core.h>

#include <set>

#include "served.hpp"
#include "server/tournaments/round_robin.hpp"

namespace tafl::server {
namespace {

using ::testing::HasSubstr;

TEST(RoundRobin, EveryoneMeetsEveryoneOnceAndPlaysOnceARound) {
  for (int count = 2; count <= kMostEntrants; ++count) {
    std::set<std::pair<int, int>> met;
    std::set<std::pair<int, int>> busy;
    const auto pairings = round_robin(count);
    for (const store::PairingRow& pairing : pairings) {
      met.insert(std::minmax(pairing.first, pairing.second));
      for (const int entrant : {pairing.first, pairing.second}) {
        ASSERT_LT(entrant, count);
        ASSERT_TRUE(busy.insert({pairing.round, entrant}).second);
      }
    }
    EXPECT_EQ(static_cast<int>(met.size()), count * (count - 1) / 2);
    EXPECT_EQ(met.size(), pairings.size());
    EXPECT_EQ(pairings.back().round, count % 2 == 0 ? count - 1 : count);
  }
}

class Club : public Served {
 protected:
  void organise(const std::vector<std::string>& names, bool tie_break = false) {
    const Answer made =
        post("/api/tournaments", json_text({{"name", "Yule"}, {"tie_break", tie_break}}));
    path_ = "/api/tournaments/" + made.at("id");
    organiser_ = made.at("token");
    invite_ = made.at("invite");
    for (const std::string& name : names) tokens_.push_back(enter(name).at("token"));
  }
  Answer enter(const std::string& name) {
    return post(path_ + "/join", json_text({{"invite", invite_}, {"name", name}}));
  }
  Answer begin() { return post(path_ + "/start", "", organiser_); }
  Json shown() { return get(path_).json(); }

  /// The path of the pairing of two players, and whether `a` attacks first in it.
  std::pair<std::string, bool> pairing(int a, int b) {
    const Json pairings = shown()["pairings"];
    for (std::size_t number = 0; number < pairings.size(); ++number) {
      if (std::set<int>{pairings[number]["first"], pairings[number]["second"]} == std::set{a, b}) {
        return {fmt::format("{}/pairings/{}", path_, number), pairings[number]["first"] == a};
      }
    }
    throw std::runtime_error("they are not paired");
  }
  Answer result(const std::string& path, const char* first, const char* second) {
    return post(path + "/result",
                json_text({{"first", {{"winner", first}}}, {"return", {{"winner", second}}}}),
                organiser_);
  }
  void beats(int winner, int loser) {
    const auto [path, attacks] = pairing(winner, loser);
    result(path, attacks ? "attackers" : "defenders", attacks ? "defenders" : "attackers");
  }
  void ties(int a, int b) { result(pairing(a, b).first, "defenders", "defenders"); }
  Table open(int a, int b) {
    const auto [path, attacks] = pairing(a, b);
    return {post(path + "/play", "", tokens_[a]).at("game"), tokens_[attacks ? a : b],
            tokens_[attacks ? b : a]};
  }

  std::string path_;
  std::string organiser_;
  std::string invite_;
  std::vector<std::string> tokens_;
};

TEST_F(Club, AReturnGameShowsTheFirstGameAsTheOrganiserHasCorrectedIt) {
  organise({"Ann", "Bo"});
  begin();
  const Table first = open(0, 1);
  const Answer resigned = act(first, first.defenders, "resign");
  const std::string second = "/api/games/" + resigned.at("next");
  const Json before = get(second).json();
  EXPECT_EQ(before["match"]["wins"], (Json{{"attackers", 0}, {"defenders", 1}}));

  post(pairing(0, 1).first + "/result", R"({"first": {"winner": "defenders"}})", organiser_);
  const Json after = get(second).json();
  EXPECT_EQ(after["match"]["wins"], (Json{{"attackers", 1}, {"defenders", 0}}));
  EXPECT_GT(after["version"], before["version"]);
}

TEST_F(Club, AFirstGameThatIsStruckOutIsPlayedAgainAfterTheReturnGame) {
  organise({"Ann", "Bo"});
  begin();
  const Table first = open(0, 1);
  const Table second{act(first, first.defenders, "resign").at("next"), first.defenders,
                     first.attackers};
  post(pairing(0, 1).first + "/result", "{}", organiser_);
  act(second, second.defenders, "resign");
  EXPECT_EQ(shown()["stage"], "playing");
  const Table again = open(0, 1);
  EXPECT_EQ(get(again.path()).json()["match"]["game"], 1);
  act(again, again.defenders, "resign");
  EXPECT_EQ(shown()["stage"], "over");
}

TEST_F(Club, ARefusalHasACodeAndItsArguments) {
  organise({"Ann"});
  EXPECT_EQ(enter("Ann").json()["code"], "server.name-taken");
  EXPECT_EQ(enter(std::string(61, 'a')).json(),
            (Json{{"error", "a name may be at most 60 characters long"},
                  {"code", "server.long-name"},
                  {"args", {{"most", 60}}}}));
}

TEST_F(Club, SonnebornBergerSeparatesEqualPoints) {
  organise({"A", "B", "C", "D"});
  begin();
  beats(1, 0);
  beats(0, 2);
  beats(0, 3);
  ties(1, 2);
  ties(1, 3);
  beats(2, 3);
  restart();
  EXPECT_EQ(shown()["stage"], "over");
  // A: 1.5 + 0.5. B: 2 + (1.5 + 0.5) / 2. C: 0.5 + 2 / 2. D: 2 / 2.
  EXPECT_EQ(get(path_ + "/standings.csv").text,
            "\xEF\xBB\xBFRank,Name,Points,Sonneborn-Berger,Games won,Withdrawn,"
            "\"B\",\"A\",\"C\",\"D\"\r\n"
            "1,\"B\",2,3,4,no,,1,0.5,0.5\r\n"
            "2,\"A\",2,2,4,no,0,,1,1\r\n"
            "3,\"C\",1.5,1.5,3,no,0.5,0,,1\r\n"
            "4,\"D\",0.5,1,1,no,0.5,0,0,\r\n");
}

TEST_F(Club, NoNameBecomesAFormula) {
  organise({"=1+1", " +1", "-1", "@SUM(A1)", "＝1", "a\",=1", "b;=1", "Anne-Marie"});
  const std::string csv = get(path_ + "/standings.csv").text;
  for (const char* cell : {R"("'=1+1")", R"("'+1")", R"("'-1")", R"x("'@SUM(A1)")x", R"("'＝1")",
                           R"("a"",'=1")", R"("b;'=1")", R"("Anne-Marie")"}) {
    EXPECT_THAT(csv, HasSubstr(fmt::format("1,{},0", cell)));
  }
  EXPECT_EQ(enter("\t=1").status, 400);
}

TEST_F(Club, OnlineGamesScoreThemselves) {
  organise({"A", "B"});
  begin();
  FakeSocket watcher;
  watch(watcher, path_);
  const Table first = open(0, 1);
  EXPECT_EQ(open(1, 0).id, first.id);
  play(first, 0, 2);
  const Table second = first.swapped(act(first, tokens_[0], "resign").at("next"));
  EXPECT_EQ(open(0, 1).id, second.id);
  act(second, tokens_[0], "resign");
  EXPECT_EQ(watcher.last()["stage"], "over");
  EXPECT_EQ(watcher.last()["standings"][0]["player"], 1);
  EXPECT_EQ(watcher.last()["standings"][0]["points"], 1);
  EXPECT_EQ(act(second, tokens_[0], "offer", "rematch").status, 409);
}

TEST_F(Club, ADamagedGameIsPlayedAgainAndHoldsNobodyUp) {
  organise({"A", "B", "C"});
  begin();
  const Table damaged = open(0, 1);
  open(0, 2);
  execute("UPDATE games SET line = 'a1-a2'");
  restart();
  EXPECT_NE(open(0, 1).id, damaged.id);
  EXPECT_EQ(post(path_ + "/players/0/token", "", organiser_).status, 200);
  EXPECT_EQ(post(path_ + "/players/0/withdraw", "", organiser_).status, 200);
}

TEST_F(Club, AGameEndsThoughItsTournamentIsDamaged) {
  organise({"A", "B"});
  begin();
  const Table game = open(0, 1);
  execute("DELETE FROM entrants WHERE number = 1");
  EXPECT_EQ(act(game, game.attackers, "resign").at("winner"), "defenders");
  EXPECT_THAT(refusal(get(path_)), HasSubstr("500 the stored tournament is damaged"));
  EXPECT_THAT(log_, HasSubstr("tournament-damaged"));
}

TEST_F(Club, AWithdrawalKeepsResultsAndForfeitsTheRest) {
  organise({"A", "B", "C", "D"});
  begin();
  beats(0, 1);
  const Table live = open(0, 2);
  const Json after = post(path_ + "/players/0/withdraw", "", tokens_[0]).json();
  EXPECT_EQ(state(live)["reason"], "forfeit");
  EXPECT_TRUE(state(live)["next"].is_null());
  for (const Json& line : after["standings"]) {
    if (line["player"] == 0) {
      EXPECT_EQ(line["against"], Json::array({nullptr, 1, 0, 0}));
    }
  }
  EXPECT_EQ(after["players"][0]["withdrawn"], true);
}

TEST_F(Club, WhoeverLeavesBeforeTheStartIsNotPaired) {
  organise({"A", "B", "C"});
  post(path_ + "/players/1/withdraw", "", organiser_);
  const Json started = begin().json();
  EXPECT_EQ(started["pairings"].size(), 1U);
  EXPECT_EQ(started["standings"].size(), 2U);
  EXPECT_EQ(state(open(0, 2))["stage"], "playing");
}

TEST_F(Club, TheOrganisersResultOverridesAnOnlineGameAndCanBeStruckOut) {
  organise({"A", "B"});
  begin();
  const Table live = open(0, 1);
  beats(0, 1);
  act(live, tokens_[0], "resign");
  EXPECT_EQ(shown()["standings"][0]["game_wins"], 2);
  EXPECT_EQ(post(pairing(0, 1).first + "/result", "{}", organiser_).at("stage"), "playing");
  EXPECT_NE(open(0, 1).id, live.id);
}

TEST_F(Club, TheTieBreakNeedsTheMovesOfAWoodenGame) {
  organise({"A", "B"}, true);
  begin();
  const auto [path, attacks] = pairing(0, 1);
  EXPECT_EQ(result(path, "attackers", "attackers").status, 400);
  post(path + "/result", R"({"first": {"winner": "attackers", "moves": 30},
                             "return": {"winner": "attackers", "moves": 20}})",
       organiser_);
  EXPECT_EQ(shown()["standings"][0]["player"], attacks ? 1 : 0);
  EXPECT_EQ(shown()["standings"][0]["points"], 1);
}

TEST_F(Club, ANewLinkReplacesALostOneInRunningGamesToo) {
  organise({"A", "B"});
  begin();
  const Table live = open(0, 1);
  const std::string token = post(path_ + "/players/0/token", "", organiser_).at("token");
  EXPECT_EQ(get(path_, token).json()["you"], 0);
  EXPECT_EQ(act(live, tokens_[0], "resign").status, 403);
  EXPECT_EQ(act(live, token, "resign").status, 200);
}

TEST_F(Club, EachMayDoOnlyHisOwnPart) {
  organise({"A"});
  EXPECT_EQ(refusal(begin()), "409 a tournament needs at least two players");
  EXPECT_EQ(enter("A").status, 409);
  EXPECT_EQ(post(path_ + "/join", R"({"invite": "guess", "name": "X"})").status, 403);
  for (const char* name : {"B", "C"}) tokens_.push_back(enter(name).at("token"));
  EXPECT_EQ(post(path_ + "/start", "", tokens_[0]).status, 403);
  begin();
  EXPECT_EQ(enter("D").status, 409);
  const std::string match = pairing(0, 1).first;
  EXPECT_EQ(post(match + "/play", "", tokens_[2]).status, 403);
  EXPECT_EQ(post(match + "/result", "{}", tokens_[0]).status, 403);
  EXPECT_EQ(post(path_ + "/players/1/withdraw", "", tokens_[0]).status, 403);
  EXPECT_EQ(post(path_ + "/players/1/token", "", invite_).status, 403);
  EXPECT_EQ(post(path_ + "/pairings/3/result", "{}", organiser_).status, 404);
  EXPECT_FALSE(get(path_, tokens_[0]).json().contains("invite"));
  EXPECT_EQ(get(path_, organiser_).at("invite"), invite_);
}

TEST_F(Club, IsFullAtItsLimit) {
  organise({});
  for (int count = 0; count < kMostEntrants; ++count) enter(std::to_string(count));
  EXPECT_EQ(refusal(enter("late")), "409 the tournament is full: it takes 64 players");
}

}  // namespace
}  // namespace tafl::server
