#include <gmock/gmock.h>
#include <sys/resource.h>

#include <atomic>
#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <thread>

#include "support/loopback_client.hpp"
#include "support/server_process.hpp"

namespace tafl::test {
namespace {

using Json = nlohmann::json;
using ::testing::HasSubstr;

struct OnlineGame {
  explicit OnlineGame(LoopbackClient& client) {
    const std::string terms =
        R"({"rules": "classic", "side": "attackers", "clock": {"seconds": 600}})";
    const Json made = Json::parse(client.post("/api/games", terms).body);
    path = "/api/games/" + made["id"].get<std::string>();
    const std::string invite = Json{{"invite", made["invite"]}}.dump();
    tokens = {made["token"], Json::parse(client.post(path + "/join", invite).body)["token"]};
  }

  /// Sends the first move that has not been acknowledged, and returns the status.
  int move(LoopbackClient& client) {
    const Json body{{"move", endless_move(acknowledged)}, {"ply", acknowledged}};
    const int status = client.post(path + "/moves", body.dump(), tokens[acknowledged % 2]).status;
    if (status == 200) ++acknowledged;
    return status;
  }
  int stored(LoopbackClient& client) const {
    return static_cast<int>(Json::parse(client.get(path).body)["moves"].size());
  }

  std::string path;
  std::array<std::string, 2> tokens;
  int acknowledged = 0;
};

/// Moves in every game at once, and kills the server when it has acknowledged so many moves.
void kill_during_play(ServerProcess& server, std::vector<OnlineGame>& games, int moves) {
  std::atomic<int> played = 0;
  std::atomic<bool> has_failed = false;
  std::vector<std::jthread> players;
  players.reserve(games.size());
  for (OnlineGame& game : games) {
    players.emplace_back([&] {
      try {
        LoopbackClient client(server.port());
        while (game.move(client) == 200) ++played;
        ADD_FAILURE() << "a move was refused";
      } catch (const std::runtime_error&) {
        EXPECT_GE(played, moves) << "the connection ended before the kill";
      }
      has_failed = true;
    });
  }
  while (played < moves && !has_failed) std::this_thread::sleep_for(std::chrono::microseconds(300));
  server.stop(SIGKILL);
}

TEST(Serve, EveryAcknowledgedMoveSurvivesAKill) {
  constexpr int kGames = 8;
  constexpr int kKills = 6;
  const TemporaryFolder data;
  std::vector<OnlineGame> games;
  for (int kills = 0; kills <= kKills; ++kills) {
    ServerProcess server(data.path());
    LoopbackClient client(server.port());
    while (games.size() < kGames) games.emplace_back(client);
    for (OnlineGame& game : games) {
      // The move that was on its way may be there too, and sending it again is harmless.
      ASSERT_THAT(game.stored(client), ::testing::AnyOf(game.acknowledged, game.acknowledged + 1));
      ASSERT_EQ(game.move(client), 200);
      ASSERT_EQ(game.stored(client), game.acknowledged);
    }
    if (kills < kKills) kill_during_play(server, games, 20 + 17 * kills);
  }
}

TEST(Serve, AWriteThatTheSystemRefusesIsNoSuccess) {
  const TemporaryFolder data;
  std::optional<ServerProcess> server(data.path());
  LoopbackClient client(server->port());
  OnlineGame game(client);
  const auto limit_files = [&](rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server->pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
  };
  limit_files(std::filesystem::file_size(data.path("tafl.db-wal")) + 50'000);
  int status = 200;
  while (status == 200 && game.acknowledged < 100) status = game.move(client);
  EXPECT_EQ(status, 503);
  EXPECT_EQ(game.stored(client), game.acknowledged);

  limit_files(RLIM_INFINITY);
  EXPECT_EQ(game.move(client), 200);
  server.emplace(data.path());
  LoopbackClient later(server->port());
  EXPECT_EQ(game.stored(later), game.acknowledged);
}

TEST(Serve, StopsCleanlyOnSigtermAndLogsJson) {
  const TemporaryFolder data;
  ServerProcess server(data.path());
  LoopbackClient client(server.port());
  EXPECT_THAT(client.get("/").head, HasSubstr("text/html"));
  ASSERT_EQ(client.upgrade(OnlineGame(client).path + "/live").status, 101);
  EXPECT_EQ(server.stop(SIGTERM), 0);
  client.next_frame();
  EXPECT_EQ(client.next_frame().close_code, 1001);
  std::vector<std::string> events;
  for (const std::string& line : lines_of(server.log())) {
    if (line.starts_with('{')) events.push_back(Json::parse(line)["event"]);
  }
  EXPECT_THAT(events, ::testing::ElementsAre("started", "game-created", "stopped"));
  EXPECT_FALSE(std::filesystem::exists(data.path("tafl.db-wal")));
}

TEST(Serve, SaysWhyItCannotStart) {
  const TemporaryFolder data;
  const ServerProcess running(data.path());
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--port", std::to_string(running.port())}, "is in use"},
      {{"--port", "0", "--data", data.path()}, "another tafl server"},
      {{"--port", "0", "--data", data.write("file", "")}, "cannot keep games in"},
      {{"--port", "70000"}, "from 0 to 65535"},
      {{"--host", "somewhere"}, "must be an IP address"},
      {{"--lan", "--host", "127.0.0.1"}, "no other device"},
      {{"--web-dir", data.path()}, "has no index.html"},
      {{"--limit", "conections=5"}, "did you mean 'connections'"},
      {{"--limit", "connections=0"}, "whole number from 1"},
  };
  for (auto [words, cause] : cases) {
    words.insert(words.begin(), {"serve", "--no-open"});
    const ProgramRun run = run_tafl(words);
    EXPECT_EQ(run.status, 1) << cause;
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
}

TEST(Serve, WithAPublicAddressThisMachineIsNotExempt) {
  const TemporaryFolder data;
  const ServerProcess server(
      data.path(), {"--public-url", "https://tafl.example", "--limit", "client-games-per-hour=1"});
  LoopbackClient client(server.port());
  EXPECT_EQ(client.post("/api/games", "").status, 201);
  EXPECT_EQ(client.post("/api/games", "").status, 429);
}

TEST(Restore, PutsABackupWhereAKilledServerLeftItsLog) {
  const TemporaryFolder data;
  const TemporaryFolder backups;
  const std::string backup = backups.path("monday.db");
  ServerProcess killed(data.path());
  LoopbackClient client(killed.port());
  OnlineGame game(client);
  game.move(client);
  ASSERT_EQ(run_tafl({"backup", backup, "--data", data.path()}).status, 0);
  game.move(client);
  killed.stop(SIGKILL);

  data.write("tafl.db", file_text(backup));
  const ProgramRun refused = run_tafl({"serve", "--no-open", "--port", "0", "--data", data.path()});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("run 'tafl restore'"));

  EXPECT_THAT(run_tafl({"restore", backup, "--data", data.path()}).out,
              testing::AllOf(HasSubstr("Restored 1 game to"), HasSubstr("is kept in")));
  const ServerProcess restored(data.path());
  LoopbackClient reader(restored.port());
  EXPECT_EQ(game.stored(reader), 1);
}

TEST(Backup, CopiesARunningServerFromTheUsersDataFolder) {
  const TemporaryFolder home;
  const TemporaryFolder restored;
  const std::vector<std::string> command{"backup", restored.path("tafl.db")};
  EXPECT_THAT(run_tafl(command).err, HasSubstr("/.local/share/tafl: name its folder"));

  const ServerProcess server(home.path("tafl"));
  LoopbackClient client(server.port());
  OnlineGame game(client);
  game.move(client);
  {
    const std::jthread player([&](const std::stop_token& stop) {
      while (!stop.stop_requested() && game.move(client) == 200) continue;
    });
    EXPECT_THAT(run_tafl(command, "", {"XDG_DATA_HOME=" + home.path()}).out,
                HasSubstr("Backed up 1 game to"));
  }
  const ServerProcess copy(restored.path());
  LoopbackClient reader(copy.port());
  game.acknowledged = game.stored(reader);
  EXPECT_GE(game.acknowledged, 1);
  EXPECT_EQ(game.move(reader), 200);
}

}  // namespace
}  // namespace tafl::test
