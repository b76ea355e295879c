#include "support/damage.hpp"

#include "served.hpp"
#include "store/folder.hpp"

namespace tafl::server {
namespace {

using namespace std::chrono_literals;
using ::testing::ContainsRegex;
using ::testing::StartsWith;

class DamagedGames : public Served {
 protected:
  /// The games between these two keep them in different pages.
  void SetUp() override {
    damaged_ = running(R"("name": "Marked", "clock": {"seconds": 1})");
    for (int count = 0; count < 30; ++count) start();
    sound_ = running(R"("clock": {"seconds": 2})");
    restart();
  }
  Table running(const std::string& terms) {
    Table table = start(terms);
    play(table, 0, 2);
    return table;
  }
  void ruin_marked_page() {
    test::ruin_page_with(store::database_path(settings_.data_folder), "Marked");
  }
  void expect_only_it_is_damaged() {
    EXPECT_THAT(refusal(get(damaged_.path())), StartsWith("500 the stored game is damaged"));
    EXPECT_THAT(log_, ContainsRegex("game-damaged[^\n]*" + damaged_.id));
    const Json list = post("/api/summaries", json_text({{"ids", {damaged_.id, sound_.id}}})).json();
    EXPECT_EQ(list["games"].at(0)["id"], sound_.id);
    EXPECT_EQ(list["damaged"], Json::array({damaged_.id}));

    FakeSocket watcher;
    watch(watcher, sound_.path());
    play(sound_, 2, 3);
    pass(3s);
    EXPECT_EQ(watcher.last()["reason"], "timeout");
    service_->on_close(watcher);
    EXPECT_EQ(get("/api/health").status, 200);
    EXPECT_GE(get("/api/health").json()["damaged"], 1);
  }

  Table damaged_;
  Table sound_;
};

TEST_F(DamagedGames, APageThatIsDamagedBeforeTheStart) {
  service_.reset();
  ruin_marked_page();
  restart();
  expect_only_it_is_damaged();
}

TEST_F(DamagedGames, APageThatIsDamagedWhileItRuns) {
  ruin_marked_page();
  execute("PRAGMA shrink_memory");
  expect_only_it_is_damaged();
}

TEST_F(DamagedGames, AWordThatMeansNothing) {
  execute("UPDATE games SET turn = 'nobody' WHERE attackers_name = 'Marked'");
  expect_only_it_is_damaged();
}

TEST_F(DamagedGames, ALineThatIsCutShort) {
  execute("UPDATE games SET line = '' WHERE attackers_name = 'Marked'");
  expect_only_it_is_damaged();
}

using OldGames = Served;

TEST_F(OldGames, ABerserkGameOfVersion1KeepsItsResult) {
  const Table table = start();
  execute(
      "UPDATE games SET rules = 'dim:7 surf:n atkf:n ber:c start:/7/5t1/7/7/2K4/t6/7/', "
      "line = 'c5-a5 a5-a7', ply = 2, winner = 'defenders', reason = 'king-escaped'");
  restart();
  EXPECT_EQ(state(table)["moves"].size(), 2U);
  EXPECT_EQ(state(table)["reason"], "king-escaped");
}

}  // namespace
}  // namespace tafl::server
