#include "community.hpp"
#include "server/push/services.hpp"

namespace tafl::server {
namespace {

using ::testing::HasSubstr;

class Conduct : public Community {
 protected:
  Answer say(const std::string& token, const std::string& text) {
    return post_json(table_.path("/chat"), {{"text", text}}, token);
  }
  Json chat() { return get(table_.path("/chat"), ann_).json(); }

  std::string ann_ = sign_up("Ann");
  std::string bo_ = sign_up("Bo");
  Table table_ = meet(ann_, bo_);
};

TEST_F(Conduct, ChatIsForTheTwoPlayersAndEachMessageComesOnce) {
  const std::string topic = "games/" + table_.id + "/chat";
  FakeSocket opponent;
  FakeSocket spectator;
  follow(opponent, topic, bo_);
  follow(spectator, topic, sign_up("Cy"));
  const Json message{{"text", " <b>Skål</b> "}, {"key", std::string(22, 'k')}};
  for (const std::string& token : {ann_, ann_, bo_})
    EXPECT_EQ(post_json(table_.path("/chat"), message, token).status, 201);
  EXPECT_EQ(chat()["messages"].size(), 2U);
  EXPECT_EQ(chat()["messages"][0]["text"], "<b>Skål</b>");
  EXPECT_EQ(followed(opponent, topic), chat());
  EXPECT_EQ(followed(spectator, topic), "server.no-seat");
  for (const std::string& text : {std::string(" "), std::string("a\nb"), std::string(501, 'a')})
    EXPECT_EQ(say(ann_, text).status, 400);

  post("/api/sessions/current/end", "", bo_);
  say(ann_, "Secret");
  for (const std::string& text : opponent.messages) EXPECT_EQ(text.find("Secret"), text.npos);
}

TEST_F(Conduct, EitherPlayerCanSwitchChatOffForAGameOrForAll) {
  post_json(table_.path("/chat/switch"), {{"on", false}}, bo_);
  post_json(table_.path("/chat/switch"), {{"on", true}}, ann_);
  EXPECT_EQ(refusal(say(ann_, "Hello")), "409 chat is switched off in this game");
  post_json(table_.path("/chat/switch"), {{"on", true}}, bo_);
  EXPECT_EQ(say(ann_, "Hello").status, 201);
  post_json("/api/me/settings", {{"chat", false}}, bo_);
  EXPECT_EQ(say(ann_, "Hello").status, 409);
  EXPECT_EQ(chat()["on"], (Json{{"attackers", true}, {"defenders", false}}));
}

TEST_F(Conduct, ABlockEndsAllApproachesBothWays) {
  offer(bo_, {{"to", "Ann"}});
  post_json("/api/players/bo/block", {{"blocked", true}}, ann_);
  EXPECT_EQ(me(ann_)["seeks"].size(), 0U);
  EXPECT_EQ(me(ann_)["blocked"], Json{"Bo"});
  EXPECT_EQ(post_json("/api/seeks", {{"to", "Ann"}}, bo_).status, 403);
  EXPECT_EQ(post("/api/seeks/" + offer(ann_) + "/accept", "", bo_).status, 403);
  EXPECT_EQ(post("/api/seeks/" + offer(bo_) + "/accept", "", ann_).status, 403);
  EXPECT_EQ(say(bo_, "Hello").status, 403);
  play(table_, 0, 2);
  act(table_, ann_, "resign");
  EXPECT_EQ(act(table_, bo_, "offer", "rematch").status, 403);
  post_json("/api/players/bo/block", {{"blocked", false}}, ann_);
  EXPECT_EQ(say(bo_, "Hello").status, 201);
}

TEST_F(Conduct, AReportShowsAModeratorTheChatAndHeCanRemoveAMessage) {
  const std::string moderator = sign_up_moderator("Mod");
  const std::string rude = say(bo_, "Something rude").at("id");
  const Json complaint{{"reason", "Rude"}, {"game", table_.id}};
  EXPECT_EQ(post_json("/api/players/Bo/report", complaint, moderator).status, 403);
  for (int again = 0; again < 2; ++again)
    EXPECT_EQ(post_json("/api/players/Bo/report", complaint, ann_).status, 200);
  pass(std::chrono::seconds(1));
  for (int filler = 0; filler < 99; ++filler) say(bo_, "Nothing to see");
  const Json reports = get("/api/reports", moderator).json()["reports"];
  ASSERT_EQ(reports.size(), 1U);
  EXPECT_EQ(reports[0]["messages"][0],
            (Json{{"id", rude}, {"name", "Bo"}, {"text", "Something rude"}}));
  post("/api/messages/" + rude + "/remove", "", moderator);
  EXPECT_EQ(chat()["messages"][0]["text"], nullptr);
  say(bo_, "One more");
  EXPECT_EQ(chat()["messages"].size(), 100U);
  post("/api/reports/" + reports[0]["id"].get<std::string>() + "/close", "", moderator);
  EXPECT_EQ(get("/api/reports", moderator).json()["reports"].size(), 0U);
}

TEST_F(Conduct, ABanEndsOffersAndListedGamesAndCanBeLifted) {
  const std::string moderator = sign_up_moderator("Mod");
  play(table_, 0, 2);
  offer(bo_);
  EXPECT_EQ(post_json("/api/players/Bo/ban", {{"banned", true}}, moderator).status, 200);
  EXPECT_EQ(state(table_)["winner"], "attackers");
  EXPECT_EQ(me(bo_)["seeks"].size(), 0U);
  EXPECT_EQ(get("/api/leaderboards/classic").json()["players"].size(), 1U);
  EXPECT_EQ(get("/api/lobby").text.find("\"Bo\""), std::string::npos);
  EXPECT_EQ(
      post_json("/api/players/Mod/ban", {{"banned", true}}, sign_up_moderator("Rival")).status,
      403);
  post_json("/api/players/Bo/ban", {{"banned", false}}, moderator);
  EXPECT_EQ(post("/api/seeks", "", bo_).status, 201);
}

TEST_F(Conduct, ARenamedPlayerIsShownByTheNewNameAndStillGetsIn) {
  const std::string moderator = sign_up_moderator("Mod");
  EXPECT_EQ(post_json("/api/players/Bo/rename", {{"name", "ANN"}}, moderator).status, 409);
  EXPECT_EQ(post_json("/api/players/Bo/rename", {{"name", "Player 7"}}, moderator).status, 200);
  EXPECT_EQ(state(table_)["defenders"]["name"], "Player 7");
  EXPECT_THAT(get(table_.path("/record")).text, HasSubstr("Player 7"));
  EXPECT_EQ(get("/api/players/Bo").status, 404);
  EXPECT_EQ(me(sign_in("Bo"))["name"], "Player 7");
  EXPECT_EQ(post_json("/api/players", {{"name", "bo"}, {"password", kPassword}}).status, 409);
}

// Only the decision is tested here, which makes no connection. web/e2e/push.test.ts has a stand-in.
TEST(PushServices, OnlyTheBrowsersOwnAndTheHostsAreKnown) {
  const std::vector<std::string> hosts{"http://127.0.0.1:9000"};
  for (const char* endpoint : {"https://fcm.googleapis.com/fcm/send/a:b",
                               "https://updates.push.services.mozilla.com/wpush/v2/a",
                               "https://wns2-db5p.notify.windows.com/w/?token=a%2Bb",
                               "https://web.push.apple.com/a", "http://127.0.0.1:9000/a"})
    EXPECT_EQ(push_address(endpoint, hosts).value().url, endpoint);
  EXPECT_EQ(push_address("https://FCM.googleapis.com:443/A", {}).value().url,
            "https://fcm.googleapis.com/A");
  for (const char* endpoint :
       {"", "http://fcm.googleapis.com/a", "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example/a", "https://fcm.googleapis.com@other.example/a",
        "https://a@fcm.googleapis.com/a", "https://other.example\\.push.apple.com/a",
        "https://other.example%2f.push.apple.com/a", "https://other.example/.push.apple.com",
        "https://other.example#.push.apple.com", "https://xpush.apple.com/a",
        "https://fcm.googleapis.com/a b", "https://fcm.googleapis.com/a\r\nb",
        "http://127.0.0.1:9001/a", "file:///a", "mailto:a"})
    EXPECT_FALSE(push_address(endpoint, hosts)) << endpoint;
}

}  // namespace
}  // namespace tafl::server
