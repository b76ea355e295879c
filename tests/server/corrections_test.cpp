#include <fmt/core.h>

#include "cup.hpp"

namespace tafl::server {
namespace {

using namespace std::chrono_literals;

class Corrections : public Cup {
 protected:
  void start_two(const Json& settings = Json::object()) {
    organise({"Ann", "Bo"}, settings);
    begin();
  }

  /// Rated, in single games unless `settings` says otherwise.
  void start_accounts(const std::vector<std::string>& names, Json settings = {{"match", false}}) {
    std::vector<std::string> sessions;
    sessions.reserve(names.size());
    for (const std::string& name : names) sessions.push_back(sign_up(name));
    settings["rated"] = true;
    organise({}, settings, sessions[0]);
    for (std::size_t i = 0; i < names.size(); ++i) enter(names[i], sessions[i]);
    tokens_ = sessions;
    begin();
  }
};

TEST_F(Corrections, AnEnteredResultEndsTheGameAndUndoingItLetsPlayGoOn) {
  start_two({{"clock", {{"seconds", 60}}}});
  const Table game = open(0, 1);
  play(game, 0, 2);
  pass(10s);
  FakeSocket watcher;
  watch(watcher, game.path());
  beats(1, 0);
  EXPECT_EQ(watcher.last()["stage"], "over");
  EXPECT_EQ(watcher.last()["winner"], "defenders");
  EXPECT_EQ(watcher.last()["ruling"], "entered");
  EXPECT_TRUE(watcher.last()["next"].is_null());
  EXPECT_EQ(send(move_request(game, 2)).json()["code"], "tournament.ruled");

  pass(2min);
  restart();
  undo();
  pass(2min);
  EXPECT_EQ(state(game)["stage"], "playing");
  EXPECT_EQ(state(game)["attackers"]["ms"], 50'000);
  EXPECT_EQ(open(0, 1).id, game.id);
  play(game, 2, 3);
  EXPECT_EQ(state(game)["clock_running"], true);
}

TEST_F(Corrections, OneFromAStaleViewIsRefusedAndOneOfASingleGameLeavesTheOther) {
  start_two();
  const Table first = open(0, 1);
  const Table second = first.swapped(act(first, first.defenders, "resign").at("next"));
  const Json seen = shown()["version"];
  act(second, second.attackers, "resign");
  const Json draw{{"winner", "draw"}};
  EXPECT_EQ(order("pairings/0/result", {{"first", draw}, {"return", nullptr}, {"version", seen}})
                .json()["code"],
            "tournament.stale");
  order("pairings/0/result", {{"first", draw}});
  EXPECT_EQ(games_of(0, 1)[1]["source"], "played");
  EXPECT_EQ(state(first)["winner"], "draw");
  EXPECT_EQ(state(first)["match"]["result"], "tie");
  EXPECT_EQ(state(second)["match"]["result"], "tie");
}

TEST_F(Corrections, AGameThatIsCorrectedBackCountsAsPlayed) {
  start_two({{"match", false}});
  const Table game = open(0, 1);
  play(game, 0, 3);
  act(game, game.defenders, "resign");
  beats(1, 0);
  beats(0, 1);
  EXPECT_EQ(games_of(0, 1),
            Json::array(
                {{{"id", game.id}, {"source", "played"}, {"winner", "attackers"}, {"moves", 2}}}));
  EXPECT_EQ(state(game)["reason"], "resignation");
  EXPECT_EQ(order("pairings/0/result", {{"return", {{"winner", "draw"}}}}).status, 400);
}

TEST_F(Corrections, UndoingAStrikeOutVoidsTheReplay) {
  start_two({{"match", false}});
  const Table game = open(0, 1);
  act(game, game.defenders, "resign");
  order("pairings/0/result", {{"first", nullptr}});
  const Table again = open(0, 1);
  EXPECT_EQ(state(game)["stage"], "aborted");
  undo();
  EXPECT_EQ(state(game)["winner"], "attackers");
  EXPECT_EQ(state(again)["ruling"], "void");
}

TEST_F(Corrections, NoUndoCancelsAGameUnderWay) {
  start_two({{"match", false}});
  play(open(0, 1), 0, 1);
  EXPECT_EQ(undo().json()["code"], "tournament.under-way");
}

TEST_F(Corrections, UndoingTwoWithdrawalsInEitherOrderLeavesNoForfeit) {
  organise({"Ann", "Bo", "Cy"});
  const Json fresh = begin().json()["pairings"];
  order("players/0/withdraw");
  order("players/1/withdraw");
  order(fmt::format("changes/{}/undo", changes()[1]["number"].get<int>()));
  EXPECT_EQ(undo().json()["pairings"], fresh);
}

TEST_F(Corrections, APastedListCanBeTakenBack) {
  organise({"Ann"});
  paste(3);
  EXPECT_EQ(undo().json()["standings"].size(), 1U);
}

TEST_F(Corrections, AChangeThatHasBeenOvertakenIsNotUndone) {
  start_two();
  beats(0, 1);
  const int earlier = changes()[0]["number"];
  beats(1, 0);
  EXPECT_EQ(order(fmt::format("changes/{}/undo", earlier)).json()["code"],
            "tournament.cannot-undo");
  undo();
  EXPECT_EQ(undo().at("stage"), "playing");
  EXPECT_EQ(undo().at("stage"), "entering");
}

TEST_F(Corrections, AForfeitIsMarkedAndIsNoQuickerWin) {
  start_two({{"tie_break", true}});
  const Table first = open(0, 1);
  play(first, 0, 6);
  act(first, tokens_[1], "resign");
  const Json after = post(path_ + "/players/0/withdraw", "", tokens_[0]).json();
  EXPECT_EQ(after["pairings"][0]["games"][1]["source"], "forfeit");
  EXPECT_EQ(after["pairings"][0]["points"], Json::array({0.5, 0.5}));
  // A program that knows of no forfeits sends back what it has read.
  order("pairings/0/result", {{"return", {{"winner", "attackers"}, {"moves", 0}}}});
  EXPECT_EQ(games_of(0, 1)[1]["source"], "forfeit");
  EXPECT_EQ(undo().json()["players"][0]["withdrawn"], false);
  EXPECT_EQ(state(open(0, 1))["previous"], first.id);
}

TEST_F(Corrections, AReportWaitsForTheOrganiserAndADifferentOneShows) {
  organise({}, {{"match", false}});
  paste(2);
  begin();
  const auto report = [&](const char* winner, const std::string& invite) {
    return post_json(path_ + "/pairings/0/report",
                     {{"first", {{"winner", winner}}}, {"invite", invite}})
        .status;
  };
  EXPECT_EQ(report("draw", "guess"), 403);
  report("draw", invite_);
  report("draw", invite_);
  EXPECT_EQ(shown()["pairings"][0]["reports"].size(), 1U);
  report("attackers", invite_);
  EXPECT_EQ(shown()["pairings"][0]["reports"].size(), 2U);
  EXPECT_EQ(shown()["stage"], "playing");
  EXPECT_FALSE(beats(0, 1).json()["pairings"][0].contains("reports"));
  EXPECT_EQ(report("draw", invite_), 409);
}

TEST_F(Corrections, TheRatingsAreThoseThatTheRightResultsWouldHaveGiven) {
  const auto play_all = [&](const std::string& suffix, bool with_mistakes) {
    const std::vector<std::string> names{"Ann" + suffix, "Bo" + suffix};
    start_accounts(names, {{"match", true}});
    result(path_ + "/pairings/0", with_mistakes ? "defenders" : "attackers", "draw");
    // A later game of one of them, and one more between the two that is never to have been.
    const std::string cup = path_;
    const std::string key = organiser_;
    const std::vector<std::string> sessions = tokens_;
    for (const bool is_mistake : {true, false}) {
      organise({}, {{"rated", true}, {"match", false}}, sessions[0]);
      enter("A", sessions[0]);
      enter("B", is_mistake ? sessions[1] : sign_up("Cy" + suffix));
      begin();
      if (!is_mistake || with_mistakes) beats(0, 1);
      if (is_mistake && with_mistakes) undo();
    }
    post_json(cup + "/pairings/0/result", {{"first", {{"winner", "attackers"}}}}, key);
    return Json::array({ratings(names[0]), ratings(names[1]),
                        get("/api/players/" + names[0] + "/ratings/classic").json()});
  };
  const Json right = play_all("1", false);
  EXPECT_EQ(right[0]["classic"]["games"], 3);
  EXPECT_EQ(play_all("2", true), right);
}

TEST_F(Corrections, AForfeitIsRatedOnlyOnceTheGameHasBegun) {
  start_accounts({"Ann", "Bo", "Cy"});
  const Table game = open(0, 1);
  play(game, 0, 2);
  order("players/0/withdraw");
  EXPECT_LT(ratings("Ann")["classic"]["rating"], 1500);
  EXPECT_EQ(ratings("Ann")["classic"]["games"], 1);
  EXPECT_TRUE(ratings("Cy").empty());
  EXPECT_NE(state(game)["attackers"]["account"]["rating_change"], nullptr);
}

TEST_F(Corrections, APlaceThatAnAccountTakesInIsNotRated) {
  const std::string ann = sign_up("Ann");
  organise({"Guest"}, {{"rated", true}}, ann);
  enter("Ann", ann);
  begin();
  const Json seat{{"id", shown()["id"]}, {"token", tokens_[0]}};
  accepted(post_json("/api/me/seats", {{"tournaments", Json::array({seat})}}, sign_up("Bo")));
  beats(1, 0);
  EXPECT_TRUE(ratings("Bo").empty());
  EXPECT_EQ(post_json("/api/tournaments", {{"name", "X"}, {"rated", true}}).status, 403);
}

}  // namespace
}  // namespace tafl::server
