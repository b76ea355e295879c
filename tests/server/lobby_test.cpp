#include "community.hpp"
#include "notation/rules_string.hpp"
#include "variants/presets.hpp"

namespace tafl::server {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;
using ::testing::HasSubstr;

class TheLobby : public Community {
 protected:
  Answer accept(const std::string& id, const std::string& token) {
    return post("/api/seeks/" + id + "/accept", "", token);
  }
  Json lobby() { return get("/api/lobby").json(); }
  Answer days_off(const std::string& token, int count) {
    return post_json("/api/me/days-off", {{"days", count}}, token);
  }

  const Json live_{{"clock", {{"seconds", 300}}}};
  const Json slow_{{"clock", {{"days_per_move", 1}}}};
  std::string ann_ = sign_up("Ann");
  std::string bo_ = sign_up("Bo");
};

TEST_F(TheLobby, OfTwoWhoAcceptAtOnceOneGetsTheGameAndTheOtherIsToldSo) {
  const std::string cy = sign_up("Cy");
  const std::string id = offer(ann_);
  const auto first = submit(make_request("POST", "/api/seeks/" + id + "/accept", "", bo_));
  const auto second = submit(make_request("POST", "/api/seeks/" + id + "/accept", "", cy));
  const Table table{await(first).at("game")};
  EXPECT_EQ(refusal(await(second)), "409 someone has accepted that offer already");
  EXPECT_EQ(accept(id, bo_).at("game"), table.id);
  EXPECT_EQ(post("/api/seeks/" + id + "/withdraw", "", ann_).status, 409);
  EXPECT_EQ(get(table.path(), ann_).at("you"), "attackers");
  EXPECT_EQ(lobby()["seeks"].size(), 0U);
  EXPECT_EQ(lobby()["games"].size(), 1U);
  EXPECT_EQ(me(cy)["games"].size(), 0U);
}

TEST_F(TheLobby, AnOfferIsOnlyForThoseWhomItNames) {
  EXPECT_EQ(accept(offer(ann_), ann_).status, 409);
  EXPECT_THAT(refusal(accept(offer(ann_, {{"min_rating", 1501}}), bo_)),
              HasSubstr("403 your rating of 1500"));
  EXPECT_EQ(accept(offer(ann_, {{"max_rating", 1499}}), bo_).status, 403);
  EXPECT_EQ(accept(offer(ann_, {{"min_rating", 1500}, {"max_rating", 1500}}), bo_).status, 200);

  const std::string challenge = offer(ann_, {{"to", "bo"}});
  EXPECT_FALSE(lobby()["seeks"].contains(challenge));
  EXPECT_EQ(me(bo_)["seeks"][challenge]["player"]["name"], "Ann");
  EXPECT_EQ(accept(challenge, sign_up("Cy")).status, 403);
  EXPECT_EQ(post("/api/seeks/" + challenge + "/withdraw", "", bo_).status, 200);
  EXPECT_EQ(refusal(accept(challenge, bo_)), "404 that offer is no longer open");
}

TEST_F(TheLobby, OnlyANamedGameAsItIsCanBeRated) {
  for (const Json& change : {Json{{"size", 9}}, Json{{"move_limit", 2}},
                             Json{{"turn", "defenders"}}, Json{{"with", "throne-closed"}}}) {
    Json terms{{"rules", "copenhagen"}, {"rated", true}};
    terms.update(change);
    EXPECT_THAT(refusal(post_json("/api/seeks", terms, ann_)), HasSubstr("400 only a named game"))
        << change;
    terms["rated"] = false;
    EXPECT_EQ(post_json("/api/seeks", terms, ann_).status, 201);
  }
  for (const Variant& preset : presets()) {
    const std::string id = offer(ann_, {{"rules", rules_string(preset.rules)}});
    EXPECT_EQ(lobby()["seeks"][id]["preset"], preset.rules.name);
  }
}

TEST_F(TheLobby, AnOfferWithAKeyIsMadeOnce) {
  const Json keyed{{"key", std::string(22, 'k')}};
  const std::string id = offer(ann_, keyed);
  EXPECT_EQ(offer(ann_, keyed), id);
  accept(id, bo_);
  EXPECT_EQ(offer(ann_, keyed), id);
  EXPECT_EQ(lobby()["seeks"].size(), 0U);
  EXPECT_NE(offer(bo_, keyed), id);
}

TEST_F(TheLobby, ALiveOfferLastsWhileItsMakerIsThereAndASlowOneTwoWeeks) {
  FakeSocket page;
  follow(page, "me", ann_);
  const std::string staying = offer(ann_, live_);
  offer(bo_, live_);
  const std::string slow = offer(bo_, slow_);
  pass(4min);
  EXPECT_EQ(lobby()["seeks"].size(), 2U);
  EXPECT_TRUE(lobby()["seeks"].contains(staying) && lobby()["seeks"].contains(slow));
  EXPECT_EQ(lobby()["online_count"], 1);
  skipped_days_ = 14;
  pass(11s);
  EXPECT_EQ(lobby()["seeks"].size(), 0U);
}

TEST_F(TheLobby, WatchersKeepUpByPatchesAndHearNothingOfMoves) {
  FakeSocket page;
  follow(page, "lobby");
  follow(page, "me", bo_);
  const std::string cy = sign_up("Cy");
  offer(cy, slow_);
  offer(cy, {{"to", "Bo"}});
  const Table table = meet(ann_, bo_, slow_);
  pass(1s);
  const std::size_t before = page.messages.size();
  play(table, 0, 1);
  pass(1s);
  EXPECT_EQ(page.messages.size(), before + 1);
  EXPECT_LT(page.messages.back().size(), 200U);
  EXPECT_EQ(followed(page, "lobby"), lobby());
  EXPECT_EQ(followed(page, "me"), me(bo_));
  EXPECT_EQ(me(bo_)["games"][table.id]["awaits"], true);
  EXPECT_EQ(me(ann_)["games"][table.id]["awaits"], false);

  follow(page, "games/" + table.id);
  play(table, 1, 2);
  EXPECT_EQ(followed(page, "games/" + table.id)["ply"], 2);
  service_->on_message(page, json_text({{"leave", "games/" + table.id}}));
  play(table, 2, 3);
  EXPECT_EQ(followed(page, "games/" + table.id)["ply"], 2);
  follow(page, "nonsense");
  EXPECT_EQ(followed(page, "nonsense"), "http.no-topic");
  service_->on_close(page);
}

TEST_F(TheLobby, AGameInWhichASideNeverMovesCountsForNothing) {
  const Table silent = meet(ann_, bo_, live_);
  const Table answered = meet(ann_, bo_, {{"match", true}, {"clock", {{"seconds", 300}}}});
  const Table resigned = meet(ann_, bo_);
  const Table by_link = start(R"("clock": {"seconds": 300})");
  play(resigned, 0, 1);
  act(resigned, bo_, "resign");
  pass(100s);
  play(answered, 0, 1);
  pass(100s);
  EXPECT_EQ(state(silent)["stage"], "aborted");
  EXPECT_EQ(state(answered)["stage"], "playing");
  pass(21s);
  EXPECT_THAT(log_, HasSubstr(R"("event":"game-aborted","id":")" + answered.id));
  for (const Table& table : {silent, answered, resigned}) {
    EXPECT_EQ(state(table)["stage"], "aborted");
    EXPECT_EQ(state(table)["winner"], nullptr);
    EXPECT_EQ(state(table)["next"], nullptr);
  }
  EXPECT_EQ(refusal(send(move_request(silent, 0))), "409 this game was aborted");
  EXPECT_EQ(state(by_link)["stage"], "playing");
  EXPECT_EQ(ratings("Ann"), Json::object());
  EXPECT_EQ(get("/api/me/games", ann_).json()["games"], Json::array());
}

TEST_F(TheLobby, AReturnGameWaitsLongerForItsFirstMove) {
  const Table first = meet(ann_, bo_, {{"match", true}, {"clock", {{"seconds", 300}}}});
  play(first, 0, 2);
  const Table second{act(first, ann_, "resign").at("next")};
  skip(9min);
  EXPECT_EQ(state(second)["stage"], "playing");
  skip(1min);
  EXPECT_EQ(state(second)["stage"], "aborted");
}

TEST_F(TheLobby, AnOfferOfASlowRematchAwaitsTheOpponentUntilItIsAnswered) {
  const Table table = decide(ann_, bo_, Side::Attackers);
  act(table, ann_, "offer", "rematch");
  EXPECT_EQ(me(bo_)["rematches"], Json{table.id});
  EXPECT_EQ(me(ann_)["rematches"], Json::array());
  act(table, bo_, "decline");
  EXPECT_EQ(me(bo_)["rematches"], Json::array());
}

TEST_F(TheLobby, NobodyCanBeBuriedInChallenges) {
  const auto challenge = [&](const std::string& token) {
    return post("/api/seeks", R"({"to": "Ann"})", token).status;
  };
  for (int player = 0; player < 10; ++player) {
    const std::string token = sign_up("Player " + std::to_string(player));
    for (int made = 0; made < 10; ++made) ASSERT_EQ(challenge(token), 201);
    EXPECT_EQ(challenge(token), 409);
  }
  EXPECT_EQ(challenge(bo_), 409);
}

TEST_F(TheLobby, AGameWithoutAClockIsLostByAMonthOfSilence) {
  const Table table = meet(ann_, bo_);
  play(table, 0, 2);
  skip(days(29));
  EXPECT_EQ(state(table)["stage"], "playing");
  skip(days(1));
  EXPECT_EQ(ratings("Bo")["classic"]["defenders"]["wins"], 1);
}

TEST_F(TheLobby, DaysOffStopOnlyTheSlowClocksOfWhoeverTakesThem) {
  const Table own_turn = meet(ann_, bo_, slow_);
  const Table later_turn = meet(bo_, ann_, slow_);
  const Table live = meet(ann_, bo_, live_);
  play(own_turn, 0, 2);
  play(later_turn, 0, 2);
  skip(10h);
  EXPECT_EQ(state(live)["stage"], "aborted");
  const Table running = meet(ann_, bo_, live_);
  play(running, 0, 2);
  EXPECT_EQ(days_off(ann_, 5).json()["days_off_left"], 25);
  const Table begun_since = meet(ann_, bo_, slow_);
  play(later_turn, 2, 3);
  const Json left = state(own_turn)["attackers"]["ms"];

  skip(days(4));
  EXPECT_EQ(state(running)["reason"], "timeout");
  EXPECT_EQ(state(own_turn)["attackers"]["ms"], left);
  EXPECT_EQ(state(own_turn)["clock_running"], false);
  EXPECT_EQ(state(later_turn)["defenders"]["ms"], Millis(days(1)).count());
  skip(days(1) + 13h);
  for (const Table& table : {own_turn, later_turn, begun_since})
    EXPECT_EQ(state(table)["stage"], "playing");
  skip(1h);
  EXPECT_EQ(state(own_turn)["reason"], "timeout");
}

TEST_F(TheLobby, TheAllowanceOfDaysOffIsForACalendarYear) {
  const Table table = meet(ann_, bo_, slow_);
  play(table, 0, 2);
  EXPECT_EQ(days_off(ann_, 20).json()["days_off_left"], 10);
  pass(1s);
  EXPECT_EQ(days_off(ann_, 20).json()["days_off_left"], 10);
  skip(days(2));
  EXPECT_EQ(days_off(ann_, 0).json()["days_off_left"], 27);
  EXPECT_EQ(state(table)["clock_running"], true);
  EXPECT_EQ(state(table)["attackers"]["ms"], Millis(days(1)).count());
  EXPECT_EQ(refusal(days_off(ann_, 28)), "409 you have 27 days off left this year");
  skipped_days_ = 364;
  EXPECT_EQ(me(sign_in("Ann"))["days_off_left"], 30);
}

}  // namespace
}  // namespace tafl::server
