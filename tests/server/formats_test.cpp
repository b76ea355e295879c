#include <fmt/core.h>

#include <thread>

#include "cup.hpp"
#include "tournament/sheet_json.hpp"
#include "tournament/view_json.hpp"

namespace tafl::server {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;

class Formats : public Cup {
 protected:
  void start_with(int players, const Json& settings) {
    std::vector<std::string> names;
    names.reserve(players);
    for (int number = 0; number < players; ++number) names.push_back(fmt::format("P{}", number));
    organise(names, settings);
    accepted(begin());
  }

  /// Such as "0-2 3-1 4".
  std::string round(int number) {
    std::string text;
    const Json pairings = shown()["pairings"];
    for (const Json& one : pairings) {
      if (one["round"] != number) continue;
      text += fmt::format("{}{}{}", text.empty() ? "" : " ", one["first"].dump(),
                          one["second"].is_null() ? "" : "-" + one["second"].dump());
    }
    return text;
  }

  std::vector<int> ranks() {
    const Json table = shown()["standings"];
    std::vector<int> by_player(table.size());
    for (const Json& line : table) by_player.at(line["player"]) = line["rank"];
    return by_player;
  }

  /// The timekeeper pairs on a thread of its own.
  void await_round(int number) {
    for (int tries = 0; tries < 10'000 && round(number).empty(); ++tries) {
      std::this_thread::sleep_for(1ms);
      pass(1ms);
    }
  }
};

const Json kSwiss{{"format", "swiss"}, {"match", false}, {"rounds", 3}};

TEST_F(Formats, ASwissTakesALatecomerARoundOffAndAWithdrawal) {
  start_with(5, kSwiss);
  EXPECT_EQ(round(1), "0-2 3-1 4");
  EXPECT_EQ(shown()["pairings"][2]["games"][0]["source"], "bye");
  EXPECT_EQ(order("pairings/2/result").json()["code"], "tournament.bye");
  EXPECT_EQ(order("next-round").json()["code"], "tournament.round-open");
  EXPECT_EQ(enter("Late").json()["player"], 5);
  EXPECT_EQ(post_json(path_ + "/players/2/round-off", {{"round", 1}}, tokens_[2]).status, 409);
  accepted(post_json(path_ + "/players/2/round-off", {{"round", 2}}, tokens_[2]));
  order("players/3/withdraw");
  finish_round();
  accepted(order("next-round"));
  EXPECT_EQ(round(2), "1-0 4-5");
  finish_round();
  order("next-round");
  EXPECT_THAT(round(3), testing::HasSubstr("2"));
  finish_round();
  EXPECT_EQ(shown()["stage"], "over");
  EXPECT_EQ(order("next-round").status, 409);
  EXPECT_EQ(enter("Later").status, 409);
}

TEST_F(Formats, ASwissThatCannotGoOnEnds) {
  start_with(4, kSwiss);
  finish_round();
  for (const char* player : {"1", "3"}) order(fmt::format("players/{}/withdraw", player));
  EXPECT_EQ(order("next-round").at("stage"), "over");
}

TEST_F(Formats, APairingIsChangedByHandUntilItBegins) {
  start_with(7, kSwiss);
  const auto pair = [&](int first, int second) {
    return order("pair", {{"first", first}, {"second", second}});
  };
  EXPECT_EQ(round(1), "0-3 4-1 2-5 6");
  play(open(4, 1), 0, 1);
  pair(5, 0);
  EXPECT_EQ(round(1), "5-0 4-1 3-2 6");
  EXPECT_EQ(pair(4, 0).json()["code"], "tournament.under-way");
  undo();
  pair(6, 0);
  EXPECT_EQ(round(1), "6-0 4-1 2-5 3");
  enter("Late");
  pair(7, 0);
  EXPECT_EQ(round(1), "7-0 4-1 2-5 6-3");
  finish_round();
  order("next-round");
  EXPECT_EQ(pair(0, 7).json()["code"], "tournament.met-already");
}

TEST_F(Formats, TheOpponentsOfTwoWhoLeftCanMeetAndNoOtherBoardMoves) {
  start_with(8, kSwiss);
  beats(3, 7);
  const Table waiting = open(0, 4);
  for (const char* player : {"4", "5"}) order(fmt::format("players/{}/withdraw", player));
  accepted(order("pair", {{"first", 0}, {"second", 1}}));
  EXPECT_EQ(round(1), "0-1 4-5 2-6 7-3");
  EXPECT_EQ(games_of(3, 7)[0]["source"], "entered");
  EXPECT_EQ(state(waiting)["ruling"], "void");
}

TEST_F(Formats, WhoeverWithdrawsFromALevelKnockoutMatchIsOutUntilThatIsUndone) {
  start_with(4, {{"format", "knockout"}});
  result(pairing(0, 3).first, "attackers");
  order("players/0/withdraw");
  beats(1, 2);
  order("players/1/withdraw");
  const int withdrawal = changes()[0]["number"];
  EXPECT_EQ(order("next-round").at("stage"), "over");
  EXPECT_THAT(ranks(), ElementsAre(3, 2, 3, 1));
  EXPECT_EQ(order(fmt::format("changes/{}/undo", withdrawal)).at("stage"), "playing");
}

TEST_F(Formats, AReportOutlastsTheDeadlineAndAWithdrawal) {
  start_with(2, {{"round_minutes", 1}});
  open(0, 1);
  accepted(
      post_json(path_ + "/pairings/0/report", {{"first", {{"winner", "attackers"}}}}, tokens_[0]));
  pass(2min);
  order("players/0/withdraw");
  EXPECT_EQ(shown()["pairings"][0]["reports"].size(), 1U);
  undo();
  // The return game is left, and gets a deadline of its own.
  result(pairing(0, 1).first, "attackers");
  pass(1min + 1s);
  EXPECT_EQ(games_of(0, 1)[1]["source"], "forfeit");
}

TEST_F(Formats, MovingOrUndoingADeadlineLeavesTheOtherRoundsAlone) {
  start_with(4, {{"round_minutes", 8}});
  open(0, 3);
  pass(8min + 1s);
  EXPECT_EQ(order("settings", {{"deadline", kNewYear + 5000}}).json()["deadline"]["round"], 2);

  start_with(4, {{"format", "swiss"}, {"round_minutes", 1}});
  pass(1min + 1s);
  await_round(2);
  const Json second = shown()["deadline"];
  EXPECT_EQ(
      order(fmt::format("changes/{}/undo", changes()[1]["number"].get<int>())).json()["deadline"],
      second);
}

TEST_F(Formats, ARoundThatTooManyHadOffIsPairedOnceOneComesBack) {
  start_with(3, {{"format", "swiss"}, {"round_minutes", 1}});
  for (const char* player : {"0", "1"})
    order(fmt::format("players/{}/round-off", player), {{"round", 2}});
  finish_round();
  const Json before = shown()["version"];
  EXPECT_EQ(order("next-round").json()["code"], "tournament.unpairable");
  for (int tries = 0; tries < 10'000 && shown()["version"] == before; ++tries) pass(1ms);
  order("players/0/round-off", {{"round", 2}, {"off", false}});
  pass(1min + 1s);
  await_round(2);
  EXPECT_NE(round(2), "");
}

TEST_F(Formats, TwoTapsPairOneRoundAndOtherRequestsGoOnMeanwhile) {
  start_with(4, kSwiss);
  finish_round();
  const Request request = make_request("POST", path_ + "/next-round", "", organiser_);
  const auto one = submit(request);
  const auto other = submit(request);
  EXPECT_EQ(submit(make_request("GET", "/api/health"))->status, 200);
  EXPECT_EQ(one->status, 0);
  EXPECT_EQ(await(one).status, 200);
  EXPECT_EQ(await(other).json()["pairings"].size(), 4U);
}

TEST_F(Formats, AKnockoutReplaysALevelPairingOnceAndFollowsCorrections) {
  start_with(5, {{"format", "knockout"}, {"match", false}});
  EXPECT_EQ(round(1), "0 4-3 1 2");
  result(pairing(3, 4).first, "draw");
  order("next-round");
  EXPECT_EQ(round(2), "3-4");
  result(pairing(3, 4).first, "draw");
  order("next-round");
  EXPECT_EQ(round(3), "0-3 1-2");
  beats(2, 1);
  beats(4, 3);
  EXPECT_EQ(round(3), "0-4 1-2");
  beats(4, 0);
  EXPECT_EQ(beats(3, 4).json()["code"], "tournament.begun");
  order("next-round");
  finish_round();
  EXPECT_EQ(shown()["stage"], "over");
  EXPECT_THAT(ranks(), ElementsAre(3, 3, 1, 5, 2));
}

TEST_F(Formats, GroupsAreSeededByRatingAndTheBestGoOn) {
  organise({}, {{"format", "groups"}, {"group_size", 4}});
  Json players = Json::array();
  for (int number = 0; number < 8; ++number)
    players.push_back({{"name", fmt::format("P{}", number)}, {"rating", 1000 + number}});
  order("players", {{"players", players}});
  const auto members = [&](int stage, int group) {
    std::set<int> all;
    const Json lines = shown()["stages"][stage]["groups"][group];
    for (const Json& line : lines) all.insert(line["player"].get<int>());
    return all;
  };
  begin();
  EXPECT_THAT(members(0, 0), ElementsAre(0, 3, 4, 7));
  EXPECT_THAT(members(0, 1), ElementsAre(1, 2, 5, 6));
  finish_round();
  order("players/2/withdraw");
  order("next-round");
  EXPECT_THAT(members(1, 0), ElementsAre(0, 1, 3, 5));
  order("players/5/withdraw");
  finish_round();
  EXPECT_EQ(shown()["stage"], "over");
  EXPECT_THAT(ranks(), ElementsAre(1, 2, 5, 3, 6, 4, 7, 7));
}

TEST_F(Formats, TheFormatChangesUntilTheStartAndTheRoundsAfterIt) {
  organise({"A", "B", "C", "D"}, {{"match", false}});
  EXPECT_EQ(order("settings", kSwiss).json()["tie_breaks"][0], "buchholz");
  EXPECT_EQ(order("settings", {{"tie_breaks", {"buchholz", "buchholz"}}}).status, 400);
  begin();
  finish_round();
  EXPECT_EQ(order("settings", {{"match", true}}).json()["code"], "tournament.fixed");
  EXPECT_EQ(order("settings", {{"rounds", 1}}).at("stage"), "over");
}

TEST_F(Formats, AtTheDeadlineThoseWhoDidNotComeForfeitAndTheNextRoundFollows) {
  start_with(6, {{"format", "swiss"}, {"round_minutes", 4}});
  EXPECT_EQ(shown()["deadline"], (Json{{"round", 1}, {"time", kNewYear + 240}}));
  const Table waiting = open(0, 3);
  play(waiting, 0, 1);
  beats(1, 4);
  pass(4min + 1s);
  EXPECT_EQ(games_of(2, 5)[0],
            (Json{{"id", nullptr}, {"source", "forfeit"}, {"winner", nullptr}, {"moves", 0}}));
  EXPECT_EQ(state(waiting)["stage"], "playing");
  pass(1min);
  EXPECT_EQ(state(waiting)["reason"], "forfeit");
  await_round(2);
  EXPECT_THAT(ranks(), ElementsAre(1, 1, 5, 3, 3, 5));
  EXPECT_EQ(shown()["deadline"]["round"], 2);

  undo();
  undo();
  pass(3min);
  EXPECT_EQ(round(2), "");
  EXPECT_TRUE(games_of(2, 5)[0]["source"].is_null());
  beats(2, 5);
  await_round(2);
  EXPECT_NE(round(2), "");
}

TEST_F(Formats, ARoundRobinsRoundsFallDueInTurnButNotWhileTheServerIsDown) {
  start_with(4, {{"round_minutes", 2}});
  const auto forfeited = [&] {
    return std::ranges::count(shown()["pairings"], Json::array({0, 0}),
                              [](const Json& one) { return one["points"]; });
  };
  pass(2min + 1s);
  EXPECT_EQ(forfeited(), 2);
  skip(1h);
  EXPECT_EQ(forfeited(), 2);
  pass(2min + 1s);
  EXPECT_EQ(forfeited(), 4);
  accepted(order("settings", {{"deadline", kNewYear + 2 * kSecondsInDay}}));
  pass(3min);
  EXPECT_EQ(forfeited(), 4);
}

TEST_F(Formats, EachChangeReachesAWatcherInUnder2KbAndTellsHimAll) {
  for (const auto& [format, players] :
       {std::pair("round-robin", 64), {"swiss", 300}, {"groups", 300}, {"knockout", 300}}) {
    SCOPED_TRACE(format);
    organise({}, {{"format", format}, {"round_minutes", 1}, {"group_size", 12}});
    paste(players);
    FakeSocket watcher;
    const std::string topic = path_.substr(std::string_view("/api/").size());
    follow(watcher, topic);
    begin();
    order("players/299/withdraw");
    order("players/50/withdraw");
    order("pairings/3/result", {{"first", {{"winner", "draw"}}}});
    order("pair", {{"first", 0}, {"second", 1}});
    post_json(path_ + "/pairings/5/report", {{"first", {{"winner", "draw"}}}, {"invite", invite_}});
    pass(1min + 1s);
    order("pairings/5/result", {{"first", {{"winner", "draw"}}}, {"return", {{"winner", "draw"}}}});
    order("next-round");
    order("pairings/9/result", {{"first", {{"winner", "attackers"}}}});

    ASSERT_GT(watcher.messages.size(), 5U);
    for (const std::string& message : std::span(watcher.messages).subspan(1))
      EXPECT_LT(message.size(), 2000U);
    Json derived = view_json(tournament::read_sheet(followed(watcher, topic)["sheet"]).value());
    Json served = shown();
    for (Json& line : served["standings"]) line.erase("against");
    for (const auto& [field, value] : derived.items()) EXPECT_TRUE(served[field] == value) << field;
    order("settings", {{"round_minutes", 0}});
    service_->on_close(watcher);
  }
}

}  // namespace
}  // namespace tafl::server
