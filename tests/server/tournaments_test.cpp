#include <fmt/core.h>

#include "cup.hpp"
#include "notation/records/reader.hpp"
#include "support/paths.hpp"

namespace tafl::server {
namespace {

using ::testing::HasSubstr;

TEST_F(Cup, AReturnGameShowsTheFirstGameAsTheOrganiserHasCorrectedIt) {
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

TEST_F(Cup, AFirstGameThatIsStruckOutIsPlayedAgainAfterTheReturnGame) {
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

TEST_F(Cup, ARefusalHasACodeAndItsArguments) {
  organise({"Ann"});
  EXPECT_EQ(enter("Ann").json()["code"], "tournament.name-taken");
  EXPECT_EQ(enter(std::string(61, 'a')).json(),
            (Json{{"error", "a name may be at most 60 characters long"},
                  {"code", "server.long-name"},
                  {"args", {{"most", 60}}}}));
}

TEST_F(Cup, SonnebornBergerSeparatesEqualPoints) {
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

TEST_F(Cup, NoNameBecomesAFormula) {
  organise({"=1+1", " +1", "-1", "@SUM(A1)", "＝1", "a\",=1", "b;=1", "Anne-Marie"});
  const std::string csv = get(path_ + "/standings.csv").text;
  for (const char* cell : {R"("'=1+1")", R"("'+1")", R"("'-1")", R"x("'@SUM(A1)")x", R"("'＝1")",
                           R"("a"",'=1")", R"("b;'=1")", R"("Anne-Marie")"}) {
    EXPECT_THAT(csv, HasSubstr(fmt::format("1,{},0", cell)));
  }
  EXPECT_EQ(enter("\t=1").status, 400);
}

TEST_F(Cup, OnlineGamesScoreThemselves) {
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

TEST_F(Cup, ADamagedGameIsPlayedAgainAndHoldsNobodyUp) {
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

TEST_F(Cup, AGameEndsThoughItsTournamentIsDamaged) {
  organise({"A", "B"});
  begin();
  const Table game = open(0, 1);
  execute("DELETE FROM entrants WHERE number = 1");
  EXPECT_EQ(act(game, game.attackers, "resign").at("winner"), "defenders");
  EXPECT_THAT(refusal(get(path_)), HasSubstr("500 the stored tournament is damaged"));
  EXPECT_THAT(log_, HasSubstr("tournament-damaged"));
}

TEST_F(Cup, AWithdrawalKeepsResultsAndForfeitsTheRest) {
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

TEST_F(Cup, WhoeverLeavesBeforeTheStartIsNotPaired) {
  organise({"A", "B", "C"});
  post(path_ + "/players/1/withdraw", "", organiser_);
  const Json started = begin().json();
  EXPECT_EQ(started["pairings"].size(), 1U);
  EXPECT_EQ(started["standings"].size(), 2U);
  EXPECT_EQ(state(open(0, 2))["stage"], "playing");
}

TEST_F(Cup, TheTieBreakNeedsTheMovesOfAWoodenGame) {
  organise({"A", "B"}, {{"tie_break", true}});
  begin();
  const auto [path, attacks] = pairing(0, 1);
  EXPECT_EQ(result(path, "attackers", "attackers").status, 400);
  post(path + "/result", R"({"first": {"winner": "attackers", "moves": 30},
                             "return": {"winner": "attackers", "moves": 20}})",
       organiser_);
  EXPECT_EQ(shown()["standings"][0]["player"], attacks ? 1 : 0);
  EXPECT_EQ(shown()["standings"][0]["points"], 1);
}

TEST_F(Cup, ANewLinkReplacesALostOneInRunningGamesToo) {
  organise({"A", "B"});
  begin();
  const Table live = open(0, 1);
  const std::string token = post(path_ + "/players/0/token", "", organiser_).at("token");
  EXPECT_EQ(get(path_, token).json()["you"], 0);
  EXPECT_EQ(act(live, tokens_[0], "resign").status, 403);
  EXPECT_EQ(act(live, token, "resign").status, 200);
}

TEST_F(Cup, EachMayDoOnlyHisOwnPart) {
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

TEST_F(Cup, IsFullAtItsLimit) {
  organise({});
  for (int count = 0; count < 64; ++count) enter(std::to_string(count));
  EXPECT_EQ(refusal(enter("late")), "409 the tournament is full: it takes 64 players");
}

TEST_F(Cup, NamesThatReadTheSameAreOneAndNoneIsInvisible) {
  organise({"Abc", "Bj\u00f6rn Berg"});
  for (const char* name : {"abc", "A\u200bbc", "Bjo\u0308rn Berg", "Bj\u00f6rn\u00a0 Berg"})
    EXPECT_EQ(enter(name).json()["code"], "tournament.name-taken") << name;
  for (const char* name : {"\u200b", "\u00a0", "\u3164", "\u2800", "\u0308"}) {
    EXPECT_EQ(enter(name).json()["code"], "tournament.unseen-name") << name;
    EXPECT_EQ(post_json("/api/tournaments", {{"name", name}}).status, 400);
  }
}

TEST_F(Cup, ANameIsCorrectedInItsGamesTooAndThatCanBeUndone) {
  organise({"Anm", "Bo"});
  begin();
  const Table game = open(0, 1);
  EXPECT_EQ(order("players/0/name", {{"name", "BO"}}).status, 409);
  EXPECT_EQ(order("players/0/name", {{"name", "Ann"}}).json()["players"][0]["name"], "Ann");
  EXPECT_EQ(state(game)["attackers"]["name"], "Ann");
  EXPECT_EQ(undo().json()["players"][0]["name"], "Anm");
}

TEST_F(Cup, AListWithOneBadNameEntersNobody) {
  organise({});
  const Json list{{{"name", "Ann"}, {"rating", 1700}}, {{"name", "Bo"}}, {{"name", "ann"}}};
  EXPECT_THAT(refusal(order("players", {{"players", list}})),
              HasSubstr("409 ann has entered already"));
  EXPECT_TRUE(shown()["players"].empty());
}

TEST_F(Cup, AFurtherOrganiserActsUnderHisNameUntilHeIsRemoved) {
  organise({"Ann", "Bo"});
  const std::string founder = organiser_;
  const Answer added = order("organisers", {{"name", "Gro"}});
  organiser_ = added.at("token");
  invite_ = get(path_, organiser_).at("invite");
  EXPECT_EQ(enter("Cy").status, 200);
  EXPECT_EQ(begin().status, 200);
  EXPECT_EQ(changes()[0]["by"], "Gro");
  post(path_ + "/organisers/" + added.at("id") + "/remove", "", founder);
  EXPECT_EQ(beats(0, 1).status, 403);
}

TEST_F(Cup, OneFileHasEveryGameWoodenOrNot) {
  organise({"Ann", "B]o \"x\""});
  begin();
  const Table first = open(0, 1);
  play(first, 0, 4);
  act(first, first.attackers, "resign");
  order("pairings/0/result", {{"return", {{"winner", "draw"}}}});
  const Answer file = get(path_ + "/games.otg");
  const auto games = read_games(file.text).value();
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[0].record.moves.size(), 4U);
  EXPECT_EQ(games[0].record.result.winner, Winner::Defenders);
  EXPECT_EQ(games[0].record.tag("event"), "Yule");
  EXPECT_EQ(games[1].record.result.winner, Winner::Draw);
  EXPECT_EQ(games[1].record.tag("attackers"), "B]o \"x\"");
}

TEST_F(Cup, OneFromVersion1KeepsItsTableAndItsGamesComeToAgreeWithIt) {
  const std::string sql =
      test::file_text(test::source_path("tests/store/samples/version-1-tournament.sql"));
  const Json then = Json::parse(sql.substr(sql.rfind("-- {") + 3));
  start_from(sql);
  path_ = "/api/tournaments/" + then["id"].get<std::string>();
  organiser_ = then["organiser"];
  // A change must not disturb it either.
  const Json table = order("players/1/name", {{"name", "Bo"}}).json()["standings"];
  ASSERT_EQ(table.size(), then["standings"].size());
  for (std::size_t line = 0; line < table.size(); ++line) {
    for (const auto& [field, value] : then["standings"][line].items())
      EXPECT_EQ(table[line][field], value) << field;
  }
  const auto game = [&](const char* name) {
    const Json all = state({then["games"][name]});
    return Json::array({all["stage"], all["ruling"], all["clock_running"]});
  };
  EXPECT_EQ(game("played"), Json::array({"over", nullptr, false}));
  EXPECT_EQ(game("running"), Json::array({"playing", nullptr, true}));
  EXPECT_EQ(game("overruled"), Json::array({"over", "entered", false}));
  EXPECT_EQ(state({then["games"]["corrected"]})["winner"], "draw");
  EXPECT_EQ(game("struck"), Json::array({"aborted", "void", false}));
  EXPECT_EQ(games_of(0, 1)[0]["source"], "played");
  EXPECT_EQ(games_of(2, 4)[0]["source"], "forfeit");
}

TEST_F(Cup, TheSampleOfVersion5KeepsItsClubAndItsLog) {
  start_from(test::file_text(test::source_path("tests/store/samples/version-5.sql")));
  organiser_ = sign_in("Astrid");
  const std::string club = get("/api/me/clubs", organiser_).json()["clubs"][0]["id"];
  path_ = "/api/tournaments/" +
          get("/api/me/tournaments", organiser_).json()["tournaments"][0]["id"].get<std::string>();
  EXPECT_EQ(get("/api/clubs/" + club).json()["members"].size(), 2U);
  EXPECT_EQ(shown()["format"], "swiss");
  EXPECT_EQ(ratings("Astrid")["brandubh"]["games"], 1);
  EXPECT_EQ(undo().status, 200);
  EXPECT_TRUE(ratings("Astrid").empty());
}

}  // namespace
}  // namespace tafl::server
