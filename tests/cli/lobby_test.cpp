#include <gmock/gmock.h>

#include <atomic>
#include <csignal>
#include <filesystem>
#include <future>
#include <nlohmann/json.hpp>
#include <thread>

#include "support/loopback_client.hpp"
#include "support/server_process.hpp"

namespace tafl::test {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using ::testing::HasSubstr;

json answer_of(const HttpAnswer& answer) {
  if (answer.status / 100 != 2) throw std::logic_error(answer.body);
  return json::parse(answer.body);
}

std::string registered(LoopbackClient& client, const std::string& name) {
  return answer_of(client.post("/api/players",
                               json{{"name", name}, {"password", "long enough"}}.dump()))["token"];
}

/// Two players who play short rated games without end. A step that got no answer is sent again.
struct Rivals {
  static constexpr int kSteps = 6;

  Rivals(LoopbackClient& client, int number)
      : name("Attacker" + std::to_string(number)),
        tokens{registered(client, name), registered(client, "Defender" + std::to_string(number))} {}

  void step(LoopbackClient& client) {
    const auto post = [&](const std::string& path, const json& body, int side) {
      return answer_of(client.post(path, body.dump(), tokens[side]));
    };
    const std::string key = std::string(22, 'k') + std::to_string(steps);
    const std::string path = "/api/games/" + (games.empty() ? "" : games.back());
    const int part = steps % kSteps;
    if (part == 0)
      games.push_back(
          post("/api/seeks", {{"rated", true}, {"side", "attackers"}, {"key", key}}, 0)["id"]);
    if (part == 1) post("/api/seeks/" + games.back() + "/accept", json::object(), 1);
    if (part == 2 || part == 3)
      post(path + "/moves", {{"move", endless_move(part - 2)}, {"ply", part - 2}}, part - 2);
    if (part == 4) post(path + "/chat", {{"text", "Well played"}, {"key", key}}, 0);
    if (part == 5) post(path + "/resign", json::object(), 1);
    ++steps;
  }

  /// What was acknowledged is there, and what was on its way may be.
  void check(LoopbackClient& client) const {
    const json account = answer_of(client.get("/api/me", tokens[0]));
    int over = 0;
    for (std::size_t number = 0; number < games.size(); ++number) {
      const int done = steps - static_cast<int>(number) * kSteps;
      const HttpAnswer game = client.get("/api/games/" + games[number]);
      EXPECT_NE(game.status == 200, account["seeks"].contains(games[number]));
      if (done < 2) continue;
      over += answer_of(game)["stage"] == "over" ? 1 : 0;
      const auto messages =
          answer_of(client.get("/api/games/" + games[number] + "/chat", tokens[1]))["messages"]
              .size();
      EXPECT_TRUE(messages == 1 || (messages == 0 && done <= 4)) << messages;
    }
    EXPECT_LE(account["seeks"].size(), 1U);
    EXPECT_GE(over, steps / kSteps);
    for (const std::string& token : tokens)
      EXPECT_EQ(
          answer_of(client.get("/api/me", token)).value("/ratings/classic/games"_json_pointer, 0),
          over);
  }

  std::string name;
  std::array<std::string, 2> tokens;
  std::vector<std::string> games;
  int steps = 0;
};

TEST(Lobby, NoRatingOfferOrMessageIsLostOrDoubledByAKill) {
  constexpr int kPairs = 4;
  constexpr int kKills = 12;
  const TemporaryFolder data;
  std::vector<Rivals> pairs;
  for (int kills = 0; kills < kKills; ++kills) {
    ServerProcess server(data.path());
    LoopbackClient client(server.port());
    while (pairs.size() < kPairs) pairs.emplace_back(client, pairs.size());
    for (const Rivals& rivals : pairs) rivals.check(client);
    std::atomic<int> steps = 0;
    std::atomic<bool> has_stopped = false;
    std::vector<std::jthread> players;
    players.reserve(kPairs);
    for (Rivals& rivals : pairs) {
      players.emplace_back([&] {
        try {
          for (LoopbackClient own(server.port());; ++steps) rivals.step(own);
        } catch (const std::logic_error& refusal) {
          ADD_FAILURE() << refusal.what();
        } catch (const std::runtime_error&) {
          EXPECT_GE(steps, 20) << "the connection ended before the kill";
        }
        has_stopped = true;
      });
    }
    while (steps < 20 + 3 * kills && !has_stopped) std::this_thread::sleep_for(200us);
    server.stop(SIGKILL);
  }
  EXPECT_GT(pairs[0].games.size(), 3U);
}

TEST(Host, NamesModeratorsAndInvitesWhetherOrNotTheServerRuns) {
  const TemporaryFolder data;
  const auto host = [&](std::vector<std::string> words) {
    words.insert(words.end(), {"--data", data.path()});
    return run_tafl(words);
  };
  EXPECT_THAT(host({"invite"}).err, HasSubstr("no server has used"));
  ServerProcess server(data.path(), {"--registration", "invitation"});
  LoopbackClient client(server.port());
  const json request{
      {"name", "Åsa"}, {"password", "long enough"}, {"invitation", host({"invite"}).out}};
  const std::string token = answer_of(client.post("/api/players", request.dump()))["token"];
  EXPECT_THAT(host({"moderator", "Bo"}).err, HasSubstr("no player is called 'Bo'"));
  EXPECT_EQ(client.get("/api/reports", token).status, 403);
  EXPECT_EQ(host({"moderator", "åSA"}).out, "Åsa\n");
  EXPECT_EQ(client.get("/api/reports", token).status, 200);
  server.stop(SIGKILL);
  EXPECT_EQ(host({"moderator"}).out, "Åsa\n");
  EXPECT_EQ(host({"moderator", "Åsa", "--remove"}).out, "");
  const ServerProcess again(data.path());
  EXPECT_EQ(LoopbackClient(again.port()).get("/api/reports", token).status, 403);
}

class Bots : public testing::Test {
 protected:
  /// Runs a bot until the file `stop` appears, and then ends it as Ctrl-C would.
  std::future<ProgramRun> start_bot(const std::string& flags) {
    const std::string script =
        R"sh("$0" bot --server "$1" --password-file "$2/password" --rules brandubh )sh" + flags +
        R"sh( & bot=$!; while kill -0 $bot && [ ! -e "$2/stop" ]; do sleep 0.1; done; kill $bot; wait $bot)sh";
    return std::async(std::launch::async, run_shell, script, std::vector{url_, home_.path()});
  }

  json await(const std::string& path, const std::function<bool(const json&)>& is_ready) {
    for (int tries = 0; tries < 1200; ++tries, std::this_thread::sleep_for(50ms)) {
      json state = answer_of(client_.get(path, person_));
      if (is_ready(state)) return state;
    }
    home_.write("stop", "");
    throw std::runtime_error("the bot does nothing");
  }

  TemporaryFolder home_;
  ServerProcess server_{home_.path("data")};
  std::string url_ = "http://127.0.0.1:" + std::to_string(server_.port());
  LoopbackClient client_{server_.port()};
  std::string person_ = registered(client_, "Ann");
};

TEST_F(Bots, ALevelAndAnEngineOfferPlayAndAnswerChallenges) {
  for (const std::string flags :
       {"--name Bot --level 1", R"(--name Bot --engine "$0 engine" --limit nodes=200)"}) {
    std::filesystem::remove(home_.path("stop"));
    std::future<ProgramRun> bot = start_bot(flags);
    const json seek =
        await("/api/lobby", [](const json& lobby) { return !lobby["seeks"].empty(); })["seeks"]
            .front();
    EXPECT_EQ(seek["player"]["bot"], true);
    EXPECT_EQ(seek["rated"], true);

    const json challenge{
        {"to", "Bot"}, {"rules", "brandubh"}, {"side", "attackers"}, {"rated", true}};
    const std::string id = answer_of(client_.post("/api/seeks", challenge.dump(), person_))["id"];
    const std::string game = "/api/games/" + id;
    await("/api/me", [&](const json& account) { return account["games"].contains(id); });
    answer_of(client_.post(game + "/moves", R"({"move": "d1-c1", "ply": 0})", person_));
    await(game, [](const json& state) { return state["ply"] == 2; });
    answer_of(client_.post(game + "/resign", "", person_));
    answer_of(client_.post(game + "/offer", R"({"kind": "rematch"})", person_));
    const std::string next =
        await(game, [](const json& state) { return !state["next"].is_null(); })["next"];
    await("/api/games/" + next, [](const json& state) { return state["ply"] == 1; });
    answer_of(client_.post("/api/games/" + next + "/resign", "", person_));

    home_.write("stop", "");
    const ProgramRun run = bot.get();
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(run.out, HasSubstr(id + " against Ann: won"));
    EXPECT_TRUE(answer_of(client_.get("/api/lobby"))["seeks"].empty());
  }
  EXPECT_EQ(answer_of(client_.get("/api/players/bot"))["ratings"]["brandubh"]["games"], 2);
  EXPECT_EQ(std::filesystem::status(home_.path("password")).permissions(),
            std::filesystem::perms(0600));
}

TEST_F(Bots, DeclineARatedGameOnAClockTheyCannotKeepAndTooManyFromOnePlayer) {
  std::future<ProgramRun> bot = start_bot("--name Bot --level 1");
  await("/api/lobby", [](const json& lobby) { return !lobby["seeks"].empty(); });
  const auto games_after = [&](int challenges, const json& clock) {
    for (int made = 0; made < challenges; ++made)
      answer_of(client_.post(
          "/api/seeks", json{{"to", "Bot"}, {"rated", true}, {"clock", clock}}.dump(), person_));
    return await("/api/me", [](const json& account) { return account["seeks"].empty(); })["games"]
        .size();
  };
  EXPECT_EQ(games_after(1, {{"seconds", 1}}), 0U);
  EXPECT_EQ(games_after(7, {{"days_per_move", 1}}), 4U);
  home_.write("stop", "");
  EXPECT_EQ(bot.get().status, 0);
}

TEST_F(Bots, SayWhyTheyCannotPlay) {
  const std::string persons = home_.write("persons", "long enough\r\n");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--name", "ann"}, "the name 'ann' is taken"},
      {{"--name", "Ann", "--password-file", persons}, "a bot needs one of its own"},
      {{"--engine", home_.path("missing")}, "missing"},
      {{"--engine", "x", "--level", "2"}, "--level"},
      {{"--clock", "ten"}, "--clock"},
  };
  for (auto [words, cause] : cases) {
    words.insert(words.begin(), {"bot", "--server", url_});
    const ProgramRun run = run_tafl(words);
    EXPECT_EQ(run.status, 1) << cause;
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace tafl::test
