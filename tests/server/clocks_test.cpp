#include "served.hpp"

namespace tafl::server {
namespace {

using namespace std::chrono_literals;

class Clocks : public Served {
 protected:
  /// A game in which both have made their free first move, so that the attackers' clock runs.
  Table running(const std::string& clock) {
    Table table = start(R"("clock": )" + clock);
    play(table, 0, 2);
    return table;
  }
  std::pair<int, int> times(const Table& table) {
    const Json game = state(table);
    return {game["attackers"]["ms"], game["defenders"]["ms"]};
  }
};

TEST_F(Clocks, StartOnlyWhenBothHaveMoved) {
  const Table table = start(R"("clock": {"seconds": 10, "increment": 2})");
  pass(1min);
  play(table, 0, 1);
  pass(1min);
  play(table, 1, 2);
  pass(3s);
  EXPECT_EQ(times(table), std::pair(7000, 10000));
  play(table, 2, 3);
  pass(1s);
  EXPECT_EQ(times(table), std::pair(9000, 9000));
}

TEST_F(Clocks, TimePerMoveStartsAgainEachTurn) {
  const Table table = running(R"({"seconds_per_move": 20})");
  pass(19s);
  play(table, 2, 4);
  EXPECT_EQ(times(table), std::pair(20000, 20000));
  EXPECT_EQ(state(table)["clock"], Json({{"seconds_per_move", 20}}));
}

TEST_F(Clocks, AFlagFallsUnaskedEvenInAGameThatIsNotInMemory) {
  const Table table = running(R"({"days_per_move": 1})");
  FakeSocket watcher;
  watch(watcher, table.path());
  EXPECT_EQ(watcher.last()["clock"], Json({{"days_per_move", 1}}));
  execute("UPDATE games SET deadline = deadline - 85800000");  // All but ten minutes.
  service_->on_close(watcher);
  restart();
  watch(watcher, table.path());
  pass(10min - 1ms);
  EXPECT_EQ(get("/api/health").json()["games_in_memory"], 0);
  EXPECT_EQ(watcher.last()["stage"], "playing");
  pass(1ms);
  EXPECT_EQ(watcher.last()["reason"], "timeout");
  EXPECT_EQ(watcher.last()["winner"], "defenders");
}

TEST_F(Clocks, AMoveAsTheFlagFallsIsEitherInTimeOrLoses) {
  const Table early = running(R"({"seconds": 2})");
  const Table late = running(R"({"seconds": 2})");
  time_ += 1999ms;
  EXPECT_EQ(send(move_request(early, 2)).status, 200);
  time_ += 1ms;  // No tick has seen the flag yet.
  EXPECT_EQ(refusal(send(move_request(late, 2))), "409 the game is over");
  restart();
  EXPECT_EQ(state(early)["stage"], "playing");
  EXPECT_EQ(state(late)["reason"], "timeout");
  EXPECT_EQ(state(late)["ply"], 2);
}

TEST_F(Clocks, DowntimeIsChargedToNobodyButTimeBeforeItIs) {
  const Table table = running(R"({"seconds": 60})");
  pass(12s);
  time_ += 5h;
  restart();
  EXPECT_EQ(times(table), std::pair(48000, 60000));
  pass(48s);
  EXPECT_EQ(state(table)["reason"], "timeout");
}

TEST_F(Clocks, AFrozenServerChargesNobody) {
  const Table table = running(R"({"seconds": 60})");
  time_ += 2min;
  EXPECT_EQ(times(table), std::pair(60000, 60000));
}

TEST_F(Clocks, AFailingDiskChargesNobody) {
  const Table table = running(R"({"seconds": 60})");
  execute("PRAGMA query_only = ON");
  pass(5min);
  execute("PRAGMA query_only = OFF");
  EXPECT_EQ(times(table), std::pair(60000, 60000));
}

TEST_F(Clocks, ATakebackHandsTheClockBack) {
  const Table table = running(R"({"seconds": 60})");
  play(table, 2, 3);
  pass(5s);
  act(table, table.attackers, "offer", "takeback");
  act(table, table.defenders, "accept", "takeback");
  pass(2s);
  EXPECT_EQ(times(table), std::pair(58000, 55000));
}

TEST_F(Clocks, ABerserkRunIsOneTurnForTheIncrementAndForATakeback) {
  const Table table = start(R"("rules": "berserk", "position": "/7/1t5/2Tt3/7/2Tt3/5K1/2t4/",
                               "clock": {"seconds": 60, "increment": 5})");
  move(table, "c7-d7", 0, table.attackers);
  move(table, "f6-f5", 1, table.defenders);
  EXPECT_EQ(move(table, "b2-b3", 2, table.attackers).at("turn"), "attackers");
  EXPECT_EQ(move(table, "b3-b5", 3, table.attackers).at("turn"), "defenders");
  EXPECT_EQ(times(table), std::pair(65000, 60000));
  act(table, table.attackers, "offer", "takeback");
  EXPECT_EQ(act(table, table.defenders, "accept", "takeback").at("line"), "c7-d7 f6-f5");
}

TEST_F(Clocks, TheRecordHasTheTimeControlAndTheClocks) {
  const Table table = running(R"({"seconds": 60, "increment": 2})");
  pass(10s);
  play(table, 2, 3);
  pass(5s);
  play(table, 3, 4);
  act(table, table.defenders, "offer", "takeback");
  act(table, table.attackers, "accept", "takeback");
  pass(7s);
  const auto has = [](const char* text) { return testing::HasSubstr(text); };
  EXPECT_THAT(
      get(table.path("/record")).text,
      testing::AllOf(has("[time-control:60 0/0 2i]"), has("[time-remaining:52 0/0, 50 0/0]"),
                     has("[60 0/0|60 0/0]"), has("\n[52 0/0]")));

  // As in a game that version 1.0 began.
  const Table old = start(R"("clock": {"seconds": 60})");
  play(old, 0, 1);
  execute("UPDATE games SET clocks = NULL");
  restart();
  play(old, 1, 2);
  EXPECT_THAT(get(old.path("/record")).text, has("\n[|60 0/0]"));

  const Table by_move = running(R"({"seconds_per_move": 30})");
  pass(4s);
  play(by_move, 2, 3);
  EXPECT_THAT(get(by_move.path("/record")).text,
              testing::AllOf(has("[time-control:0 30/1 0i]"), has("\n[0 26/1]")));
  EXPECT_THAT(get(start().path("/record")).text, testing::Not(has("time-")));
}

TEST_F(Clocks, ADamagedGameDoesNotHoldUpOtherFlags) {
  const Table damaged = running(R"({"seconds": 1})");
  const Table sound = running(R"({"seconds": 2})");
  execute("UPDATE games SET line = 'a1-a2' WHERE id = '" + damaged.id + "'");
  restart();
  FakeSocket watcher;
  watch(watcher, sound.path());
  pass(3s);
  EXPECT_EQ(watcher.last()["reason"], "timeout");
  EXPECT_EQ(refusal(get(damaged.path())), "500 the stored game is damaged: a1-a2 is not legal");
}

}  // namespace
}  // namespace tafl::server
