#include "store/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <filesystem>

#include "store/backup.hpp"
#include "store/columns.hpp"
#include "store/folder.hpp"
#include "store/schema.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace tafl::store {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class StoreTest : public ::testing::Test {
 protected:
  [[nodiscard]] SQLite::Database raw() const {
    return {database_path(folder_.path()), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE};
  }
  void expect_refusal(const std::string& cause) {
    EXPECT_THAT([this] { Store store(folder_.path()); },
                ThrowsMessage<StoreError>(HasSubstr(cause)));
  }
  [[nodiscard]] std::string database_bytes() const {
    return test::file_text(database_path(folder_.path()));
  }

  test::TemporaryFolder folder_;
};

std::vector<std::string> printed(const GameRow& row) {
  std::vector<std::string> values;
  Table<GameRow>::columns(row, [&](std::string_view, const auto& value) {
    values.push_back(::testing::PrintToString(value));
  });
  return values;
}

TEST_F(StoreTest, KeepsWhatIsCommittedAndNothingElse) {
  const GameRow kept{.id = "kept",
                     .created = 1'800'000'000'000,
                     .terms = {"dim:7", {Millis(5), Millis(6), true}, true},
                     .seats = {{{"a", "O'Brien\"); --", Millis(1)}, {"b", "Åsa", Millis(2)}}},
                     .invite_hash = "c",
                     .line = "d1-d2",
                     .clocks = "5",
                     .ply = 1,
                     .turn = Side::Defenders,
                     .outcome = {Winner::Draw, Reason::Forfeit},
                     .offer = Offer::Rematch,
                     .offered_by = Side::Defenders,
                     .takebacks = 3,
                     .version = 4,
                     .deadline = Millis(7),
                     .leg = Leg::Return,
                     .previous = "p",
                     .next = "n",
                     .tournament = "t",
                     .pairing = 9};
  {
    Store store(folder_.path());
    store.save(kept);
    store.commit(Millis(1234));
    store.save(GameRow{.id = "rolled back"});
    store.rollback();
    EXPECT_FALSE(store.game("rolled back"));
    store.save(GameRow{.id = "left open"});
  }
  Store store(folder_.path());
  EXPECT_EQ(printed(store.game("kept").value()), printed(kept));
  EXPECT_FALSE(store.game("left open"));
  EXPECT_EQ(store.play_time(), Millis(1234));
  EXPECT_EQ(store.earliest_clock().value().game, "kept");
}

TEST_F(StoreTest, ReadsTheSampleOfVersion1) {
  raw().exec(test::file_text(test::source_path("tests/store/samples/version-1.sql")));
  Store store(folder_.path());
  const Tournament tournament = store.tournament("sampleclub").value();
  EXPECT_EQ(tournament.entrants.at(1).name, "Björn");
  EXPECT_EQ(tournament.pairings.at(0).slots[0].result.winner, Winner::Attackers);
  const GameRow game = store.game(tournament.pairings.at(0).slots[1].game).value();
  EXPECT_EQ(game.line, "d1-c1 d3-c3");
  EXPECT_EQ(game.leg, Leg::Return);
  EXPECT_EQ(game.terms.time.increment, Millis(5000));
  EXPECT_EQ(store.earliest_clock().value().game, game.id);
}

TEST_F(StoreTest, ReadsTheSamplesOfLaterVersions) {
  for (const std::string version : {"2", "3", "4"}) {
    fs::remove(database_path(folder_.path()));
    raw().exec(
        test::file_text(test::source_path("tests/store/samples/version-" + version + ".sql")));
    Store store(folder_.path());
    const GameRow game = store.game(store.earliest_clock().value().game).value();
    EXPECT_EQ(game.line, "d1-c1 d3-c3");
    EXPECT_EQ(game.clocks, "600000 600000");
  }
}

TEST_F(StoreTest, MigratesByAllTheStepsOrNone) {
  std::vector<const char*> steps(migrations().begin(), migrations().end());
  const int present = static_cast<int>(steps.size());
  SQLite::Database database = raw();
  migrate(database, steps);
  database.exec("INSERT INTO games (id) VALUES ('old')");

  steps.insert(steps.end(), {"ALTER TABLE games ADD COLUMN later INTEGER DEFAULT 7", "NONSENSE"});
  EXPECT_THROW(migrate(database, steps), SQLite::Exception);
  EXPECT_EQ(checked_version(database, present), present);

  steps.pop_back();
  migrate(database, steps);
  EXPECT_EQ(database.execAndGet("SELECT later FROM games WHERE id = 'old'").getInt(), 7);
  EXPECT_EQ(checked_version(database, present + 1), present + 1);
}

TEST_F(StoreTest, RefusesANewerDatabaseUntouched) {
  {
    const Store created(folder_.path());
  }
  raw().exec("PRAGMA user_version = 99");
  const std::string before = database_bytes();
  expect_refusal("newer tafl (its schema is version 99");
  EXPECT_EQ(database_bytes(), before);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder_.path()), {}), 1);
}

TEST_F(StoreTest, DoesNotMergeTheLogThatANewerProgramLeft) {
  const test::TemporaryFolder running;
  {
    const Store created(running.path());
  }
  SQLite::Database newer(database_path(running.path()), SQLite::OPEN_READWRITE);
  newer.exec("PRAGMA user_version = 99");
  fs::copy(running.path(), folder_.path());
  const std::string before = database_bytes();
  expect_refusal("newer tafl");
  EXPECT_EQ(database_bytes(), before);
}

TEST_F(StoreTest, RefusesOtherFilesUntouched) {
  raw().exec("CREATE TABLE recipes (name TEXT)");
  const std::string before = database_bytes();
  expect_refusal("another program's database");
  EXPECT_EQ(database_bytes(), before);

  const std::string letter(200, 'x');
  folder_.write("tafl.db", letter);
  expect_refusal("not a database");
  EXPECT_EQ(database_bytes(), letter);
}

TEST_F(StoreTest, AReadOnlyFolderIsRefusedAtTheStartButCanBeBackedUp) {
  const test::TemporaryFolder elsewhere;
  fs::permissions(elsewhere.path(), fs::perms::all);
  {
    const Store created(folder_.path());
  }
  fs::permissions(database_path(folder_.path()), fs::perms(0444));
  fs::permissions(folder_.path(), fs::perms(0555));
  constexpr uid_t kNobody = 65534;  // Permissions do not bind root.
  const uid_t user = geteuid();
  if (user == 0 && seteuid(kNobody) != 0) GTEST_SKIP() << "cannot give up being root";
  expect_refusal("Permission denied");
  EXPECT_NO_THROW(back_up(folder_.path(), elsewhere.path("copy.db")));
  EXPECT_TRUE(fs::exists(elsewhere.path("copy.db")));
  ASSERT_EQ(seteuid(user), 0);
  prctl(PR_SET_DUMPABLE, 1);  // A change of user clears it, and LeakSanitizer needs it.
  fs::permissions(folder_.path(), fs::perms::owner_all);
}

TEST_F(StoreTest, LetsOneServerInAtATime) {
  const Store first(folder_.path());
  expect_refusal("another tafl server is using it");
}

TEST_F(StoreTest, ABackupHoldsWhatWasCommittedAndOverwritesNothing) {
  Store store(folder_.path());
  store.save(GameRow{.id = "committed"});
  store.commit({});
  store.save(GameRow{.id = "pending"});
  const test::TemporaryFolder restored;
  const std::string copy = database_path(restored.path());
  EXPECT_EQ(back_up(folder_.path(), copy).copy.games, 1);
  EXPECT_THAT([&] { back_up(folder_.path(), copy); },
              ThrowsMessage<StoreError>(HasSubstr("exists already")));
  EXPECT_TRUE(Store(restored.path()).game("committed"));
}

}  // namespace
}  // namespace tafl::store
