#include <SQLiteCpp/SQLiteCpp.h>

#include "served.hpp"
#include "store/folder.hpp"

namespace tafl::server {
namespace {

using ::testing::HasSubstr;
using Durability = Served;

TEST_F(Durability, NobodyHearsOfAMoveBeforeItIsStored) {
  const Table table = start();
  FakeSocket watcher;
  watch(watcher, table.path());
  SQLite::Database outside(store::database_path(settings_.data_folder));
  const auto stored = [&] { return outside.execAndGet("SELECT line FROM games").getString(); };

  const auto moved = submit(move_request(table, 0));
  const auto repeated = submit(move_request(table, 0));
  const auto read = submit(make_request("GET", table.path()));
  EXPECT_EQ(stored(), "");
  EXPECT_EQ(moved->status + repeated->status + read->status, 0);
  EXPECT_EQ(watcher.messages.size(), 1U);

  service_->on_batch_end();
  EXPECT_EQ(stored(), "d1-d2");
  EXPECT_EQ(moved->status, 200);
  EXPECT_EQ(read->at("line"), "d1-d2");
  EXPECT_EQ(watcher.last()["line"], "d1-d2");
}

TEST_F(Durability, AReadOnlyDiskRefusesMovesAndStillShowsGames) {
  const Table table = start();
  execute("PRAGMA query_only = ON");
  EXPECT_THAT(refusal(send(move_request(table, 0))),
              HasSubstr("503 try again, since the server's storage"));
  EXPECT_EQ(send(move_request(table, 0)).status, 503);
  EXPECT_EQ(state(table)["ply"], 0);
  EXPECT_EQ(get("/api/health").status, 503);
  EXPECT_THAT(log_, HasSubstr("readonly"));

  execute("PRAGMA query_only = OFF");
  pass(std::chrono::seconds(1));
  EXPECT_EQ(get("/api/health").status, 200);
  EXPECT_EQ(send(move_request(table, 0)).status, 200);
}

TEST_F(Durability, AFullDiskFailsEveryRequestOfItsBatch) {
  const Table table = start();
  FakeSocket watcher;
  watch(watcher, table.path());
  execute("PRAGMA max_page_count = 1");  // As many as it has now.
  const auto moved = submit(move_request(table, 0));
  std::shared_ptr<Answer> created;
  for (int count = 0; count < 100 && moved->status == 0; ++count) {
    created = submit(make_request("POST", "/api/games"));
  }
  service_->on_batch_end();
  EXPECT_THAT(refusal(*created), HasSubstr("disk is full"));
  EXPECT_EQ(moved->status, 503);
  EXPECT_EQ(watcher.messages.size(), 1U);
  EXPECT_EQ(state(table)["ply"], 0);
}

TEST_F(Durability, WatchersHearOfAStoredMoveThoughALaterOneFails) {
  const Table table = start(R"("clock": {"seconds": 60})");
  play(table, 0, 2);
  FakeSocket watcher;
  watch(watcher, table.path());
  time_ += std::chrono::seconds(1);
  const auto stored = submit(move_request(table, 2));
  service_->on_tick();  // It stores the time, and the move with it.
  execute("PRAGMA query_only = ON");
  EXPECT_EQ(send(move_request(table, 3)).status, 503);
  EXPECT_EQ(stored->status, 200);
  EXPECT_EQ(watcher.last()["ply"], 3);
}

TEST_F(Durability, OfTwoJoinsInOneBatchOneWins) {
  const Table table = invite();
  const Request join =
      make_request("POST", table.path("/join"), json_text({{"invite", table.invite}}));
  const auto first = submit(join);
  const auto second = submit(join);
  service_->on_batch_end();
  EXPECT_EQ(get(table.path(), first->at("token")).at("you"), "defenders");
  EXPECT_EQ(second->status, 409);
}

TEST_F(Durability, AnOpenOfferAndAnOpenInvitationSurviveARestart) {
  const Table playing = start();
  const Table waiting = invite();
  act(playing, playing.defenders, "offer", "draw");
  const Json before = state(playing);
  restart();
  EXPECT_EQ(state(playing), before);
  EXPECT_EQ(act(playing, playing.attackers, "accept", "draw").at("winner"), "draw");
  EXPECT_EQ(post(waiting.path("/join"), json_text({{"invite", waiting.invite}})).status, 200);
}

}  // namespace
}  // namespace tafl::server
