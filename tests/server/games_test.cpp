#include "support/games.hpp"

#include <fmt/format.h>

#include "notation/records/reader.hpp"
#include "notation/rules_string.hpp"
#include "rules/switches.hpp"
#include "served.hpp"
#include "support/paths.hpp"
#include "variants/presets.hpp"

namespace tafl::server {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using Games = Served;

TEST_F(Games, PlaysACaptureAndAnEscape) {
  const Table table = start(R"("position": "/1t3/3T1/t1K2/5/3t1/")");
  EXPECT_EQ(move(table, "b1-b2", 0, table.attackers).status, 200);
  EXPECT_EQ(move(table, "c3-c2", 1, table.defenders).status, 200);
  EXPECT_EQ(move(table, "a3-e3", 2, table.attackers).status, 200);
  EXPECT_EQ(move(table, "c2-c1", 3, table.defenders).status, 200);
  EXPECT_EQ(move(table, "b2-c2", 4, table.attackers).status, 200);
  EXPECT_EQ(move(table, "c1-a1", 5, table.defenders).at("reason"), "king-escaped");
  const Json game = state(table);
  EXPECT_EQ(game["winner"], "defenders");
  EXPECT_EQ(game["position"], "/K4/2tT1/4t/5/3t1/");
  EXPECT_EQ(game["moves"][0]["move"], "b1-b2");

  const Table other = start(R"("position": "/1t3/3Tt/1K3/5/3t1/")");
  move(other, "b1-c1", 0, other.attackers);
  move(other, "b3-b4", 1, other.defenders);
  move(other, "c1-c2", 2, other.attackers);
  EXPECT_EQ(state(other)["moves"][2]["captures"], Json::array({"d2"}));
}

TEST_F(Games, BeginsOnceBothSeatsAreTaken) {
  const Table table = invite(R"("rules": "brandubh", "name": " Åsa ")");
  const Json waiting = state(table);
  EXPECT_EQ(waiting["stage"], "waiting");
  EXPECT_EQ(waiting["rules_label"], "brandubh");
  EXPECT_EQ(waiting["attackers"]["name"], "Åsa");
  EXPECT_TRUE(waiting["defenders"].is_null());
  EXPECT_EQ(refusal(move(table, "d1-c1", 0, table.attackers)),
            "409 play begins once both seats are taken");
  EXPECT_EQ(post(table.path("/join"), json_text({{"invite", table.attackers}})).status, 403);
  EXPECT_EQ(post(table.path("/join"), json_text({{"invite", table.invite}})).at("side"),
            "defenders");
  EXPECT_EQ(move(table, "d1-c1", 0, table.attackers).status, 200);
}

TEST_F(Games, GivesTheSeatAgainOnlyToTheSameKey) {
  const Table table = invite();
  const auto join = [&](char letter) {
    return post(table.path("/join"),
                json_text({{"invite", table.invite}, {"key", std::string(22, letter)}}));
  };
  const std::string token = join('a').at("token");
  EXPECT_EQ(join('a').at("token"), token);
  EXPECT_EQ(refusal(join('b')), "409 someone has accepted this invitation already");
  EXPECT_EQ(get(table.path(), token).at("you"), "defenders");
}

TEST_F(Games, AWithdrawnInvitationLetsNobodyIn) {
  const Table table = invite();
  EXPECT_EQ(act(table, table.attackers, "withdraw").at("stage"), "withdrawn");
  EXPECT_EQ(post(table.path("/join"), json_text({{"invite", table.invite}})).status, 409);
}

TEST_F(Games, StoresTheWholeRulesWithHouseRules) {
  const Table table = start(R"("rules": "copenhagen", "with": ["weak-king", 2])");
  const RuleSet expected = test::must(apply_named_switches(
      test::must(resolve_rules("copenhagen")), std::vector<std::string>{"weak-king", "2"}));
  restart();
  EXPECT_EQ(test::must(parse_rules_string(state(table)["rules"].get<std::string>())), expected);
}

TEST_F(Games, RefusesEachBadMoveWithItsCause) {
  const Table table = start();
  EXPECT_EQ(move(table, "d1-d2", 0, "").status, 401);
  EXPECT_EQ(move(table, "d1-d2", 0, table.invite).status, 403);
  EXPECT_EQ(move(table, "d1-d2", 0, start().attackers).status, 403);
  EXPECT_EQ(refusal(move(table, "d1-d2", 0, table.defenders)), "409 it is not your turn");
  EXPECT_EQ(refusal(move(table, "d1-d2", 2, table.attackers)), "409 the game is at ply 0, not 2");
  EXPECT_THAT(refusal(move(table, "d1-a1", 0, table.attackers)), StartsWith("422 d1-a1: only the"));
  EXPECT_EQ(move(table, "d1-s19", 0, table.attackers).status, 422);
  EXPECT_EQ(move(table, "north", 0, table.attackers).status, 400);
  EXPECT_EQ(move(table, "d1-d2", -1, table.attackers).status, 400);
  EXPECT_EQ(state(table)["ply"], 0);
}

TEST_F(Games, ARepeatedOrLateMoveNeverPlaysTwice) {
  const Table table = start();
  play(table, 0, 4);
  // The position is the starting one again, so the first move would be legal now.
  EXPECT_EQ(move(table, "d1-d2", 0, table.attackers).status, 200);
  EXPECT_EQ(move(table, "d1-d3", 0, table.attackers).status, 409);
  EXPECT_EQ(move(table, "d1-d2", 0, table.defenders).status, 409);
  act(table, table.attackers, "resign");
  EXPECT_EQ(move(table, "e4-f4", 3, table.defenders).status, 200);
  EXPECT_EQ(state(table)["line"], "d1-d2 f4-e4 d2-d1 e4-f4");
}

TEST_F(Games, ATakebackNeedsConsentAndOutlivesALateCopyOfTheMove) {
  const Table table = start();
  EXPECT_EQ(act(table, table.attackers, "offer", "takeback").status, 409);
  play(table, 0, 4);
  act(table, table.attackers, "offer", "takeback");
  EXPECT_EQ(act(table, table.attackers, "accept", "takeback").status, 409);
  EXPECT_EQ(act(table, table.defenders, "accept", "takeback").at("line"), "d1-d2 f4-e4");
  EXPECT_EQ(act(table, table.defenders, "accept", "takeback").status, 409);
  restart();
  EXPECT_THAT(refusal(send(move_request(table, 2))), HasSubstr("has been taken back"));
  EXPECT_EQ(
      post(table.path("/moves"), R"({"move": "d2-d3", "ply": 2, "takebacks": 1})", table.attackers)
          .at("line"),
      "d1-d2 f4-e4 d2-d3");
}

TEST_F(Games, ADrawOfferStandsUntilTheOpponentMoves) {
  const Table table = start();
  act(table, table.attackers, "offer", "draw");
  play(table, 0, 1);
  EXPECT_EQ(state(table)["offer"], Json({{"kind", "draw"}, {"by", "attackers"}}));
  play(table, 1, 2);
  EXPECT_EQ(act(table, table.defenders, "accept", "draw").status, 409);
  act(table, table.attackers, "offer", "draw");
  EXPECT_TRUE(act(table, table.defenders, "decline").json()["offer"].is_null());
  act(table, table.attackers, "offer", "draw");
  EXPECT_EQ(act(table, table.defenders, "offer", "draw").at("reason"), "agreement");
}

TEST_F(Games, ALateOfferIsRefusedByItsVersion) {
  const Table table = start();
  const std::string offer = json_text({{"kind", "draw"}, {"version", state(table)["version"]}});
  EXPECT_EQ(post(table.path("/offer"), offer, table.attackers).status, 200);
  act(table, table.defenders, "decline");
  EXPECT_EQ(post(table.path("/offer"), offer, table.attackers).status, 409);
}

TEST_F(Games, AMatchSwapsSidesAndARematchIsANewMatch) {
  const Table first = start(R"("match": true)");
  const Table second = first.swapped(act(first, first.defenders, "resign").at("next"));
  restart();
  EXPECT_EQ(get(second.path(), first.attackers).at("you"), "defenders");
  EXPECT_EQ(state(second)["match"]["wins"], Json({{"attackers", 0}, {"defenders", 1}}));
  EXPECT_EQ(act(first, first.attackers, "offer", "rematch").status, 409);

  const Json over = act(second, second.attackers, "resign").json();
  EXPECT_EQ(over["match"]["result"], "defenders");
  EXPECT_TRUE(over["next"].is_null());
  act(second, second.attackers, "offer", "rematch");
  const Table third = second.swapped(act(second, second.defenders, "accept", "rematch").at("next"));
  EXPECT_EQ(state(third)["match"]["game"], 1);
  EXPECT_EQ(send(move_request(third, 0)).status, 200);
}

TEST_F(Games, TheTieBreakGoesToTheQuickerWin) {
  const Table first = start(R"("match": true, "tie_break": true)");
  play(first, 0, 6);
  const Table second = first.swapped(act(first, first.defenders, "resign").at("next"));
  play(second, 0, 2);
  const Json match = act(second, second.defenders, "resign").json()["match"];
  EXPECT_EQ(match["result"], "attackers");
  EXPECT_EQ(match["decided_by_tie_break"], true);
}

TEST_F(Games, WatchersGetTheWholeStateAtOnceAndAfterEachChange) {
  const Table table = start();
  play(table, 0, 1);
  FakeSocket watcher;
  FakeSocket elsewhere;
  watch(watcher, table.path());
  watch(elsewhere, start().path());
  EXPECT_EQ(watcher.last()["line"], "d1-d2");
  play(table, 1, 2);
  play(table, 1, 2);
  EXPECT_EQ(watcher.last()["line"], "d1-d2 f4-e4");
  service_->on_close(watcher);
  play(table, 2, 3);
  EXPECT_EQ(watcher.messages.size(), 2U);
  EXPECT_EQ(elsewhere.messages.size(), 1U);
}

TEST_F(Games, SummariesSayWhoseTurnItIs) {
  const Table moved = start();
  play(moved, 0, 1);
  const Json games =
      post("/api/summaries", json_text({{"ids", {moved.id, "nothing", invite().id}}}))
          .json()["games"];
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[0]["turn"], "defenders");
  EXPECT_EQ(games[1]["stage"], "waiting");
}

TEST_F(Games, TheExportReadsBackWithItsNamesAndResult) {
  const std::string name = R"(Ulf "] [result:1] \)";
  const Table table = start(R"("with": ["weak-king"], "name": )" + json_text(name));
  play(table, 0, 3);
  act(table, table.attackers, "resign");
  const auto games = test::must(read_games(get(table.path("/record")).text));
  ASSERT_EQ(games.size(), 1U);
  const Record& record = games.front().record;
  EXPECT_EQ(record.tag("attackers"), name);
  EXPECT_EQ(record.moves.size(), 3U);
  EXPECT_EQ(record.result, (Outcome{Winner::Defenders, Reason::Resignation}));
  EXPECT_EQ(record.rules->set().king.strength, KingStrength::Weak);
}

TEST_F(Games, EqualRulesAreCompiledOnceAndAFinishedGameLeavesMemory) {
  const Table first = start();
  const Table second = start();
  const auto held = [this] {
    const Json health = get("/api/health").json();
    return std::pair<int, int>(health["games_in_memory"], health["rules_in_memory"]);
  };
  EXPECT_EQ(held(), std::pair(2, 1));
  act(first, first.attackers, "resign");
  EXPECT_EQ(state(first)["winner"], "defenders");
  EXPECT_EQ(held(), std::pair(1, 1));
  pass(std::chrono::minutes(6));
  EXPECT_EQ(held(), std::pair(0, 0));
  EXPECT_EQ(send(move_request(second, 0)).status, 200);
}

TEST_F(Games, AnEndlessGameIsDrawn) {
  const Table table = start();
  std::string line = test::endless_move(0);
  for (int ply = 1; ply < kMostPlies - 1; ++ply) line += ' ' + test::endless_move(ply);
  execute(fmt::format("UPDATE games SET line = '{}', ply = {}, turn = 'defenders'", line,
                      kMostPlies - 1));
  restart();
  EXPECT_EQ(send(move_request(table, kMostPlies - 1)).at("reason"), "move-limit");
}

using LongGames = Served;

TEST_F(LongGames, TheLongestIsShownWithEachMovesChoices) {
  const Table table = start(R"("rules": "alea-evangelii", "with": ["repetition-vary"])");
  const std::vector<std::string> moves =
      test::lines_of(test::file_text(test::source_path("tests/data/faults/alea-vary-4000.txt")));
  execute(
      fmt::format("UPDATE games SET line = '{}', ply = {}, winner = 'draw', reason = 'move-limit'",
                  fmt::join(moves, " "), moves.size()));
  restart();
  const Json shown = state(table)["moves"];
  ASSERT_EQ(shown.size(), kMostPlies);
  EXPECT_EQ(shown.back()["legal"], 299);
}

}  // namespace
}  // namespace tafl::server
