// Logs that do not belong, damaged pages, and the way back by backup and restore.

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "store/backup.hpp"
#include "store/folder.hpp"
#include "store/store.hpp"
#include "support/damage.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace tafl::store {
namespace {

using namespace testing;
using test::file_text;
using test::TemporaryFolder;

std::string game_id(int number) {
  return fmt::format("game{:03}", number);
}

/// Each game fills most of a page.
GameRow page_of_game(int number) {
  return {.id = game_id(number), .line = fmt::format("moves of {:03}{:3000}", number, "")};
}

void add_games(Store& store, int from, int to) {
  for (int number = from; number < to; ++number) {
    store.save(page_of_game(number));
    store.commit(Millis(number));
  }
}

auto fails_with(const std::string& cause) {
  return ThrowsMessage<StoreError>(HasSubstr(cause));
}

class Recovery : public Test {
 protected:
  /// Leaves in `data_` what a kill -9 would leave of the server in `running_`.
  void crash() {
    for (const char* name : {"tafl.db", "tafl.db-wal", "tafl.db-shm"}) {
      data_.write(name, file_text(running_.path(name)));
    }
  }
  void expect_refusal_untouched(const std::string& cause) {
    const auto bytes = [&] {
      return (std::filesystem::exists(database_) ? file_text(database_) : "") + file_text(log_);
    };
    const std::string before = bytes();
    EXPECT_THAT([&] { Store store(data_.path()); }, fails_with(cause));
    EXPECT_TRUE(bytes() == before);
  }
  void fill_data(int games) {
    Store store(data_.path());
    for (int number = 0; number < games; ++number) store.save(page_of_game(number));
    store.commit(Millis(77));
  }

  TemporaryFolder running_;
  TemporaryFolder data_;
  TemporaryFolder backups_;
  const std::string database_ = database_path(data_.path());
  const std::string log_ = log_path(database_);
  const std::string backup_ = backups_.path("monday.db");
};

TEST_F(Recovery, ALogIsAcceptedBesideItsOwnDatabaseAtAnyMoment) {
  Store store(running_.path());
  // Long enough for the log to be merged and begun again more than once.
  for (int games = 0; games < 150; games += 10) {
    crash();
    EXPECT_EQ(Store(data_.path()).play_time(), Millis(std::max(0, games - 1)));
    add_games(store, games, games + 10);
  }
}

TEST_F(Recovery, ALogIsAcceptedAfterACrashInTheMiddleOfMergingIt) {
  Store store(running_.path());
  add_games(store, 0, 9);
  crash();
  SQLite::Database(database_, SQLite::OPEN_READWRITE).exec("PRAGMA wal_checkpoint(TRUNCATE)");
  const std::string merged = file_text(database_);
  crash();
  test::overwrite_bytes(database_, 0, merged.substr(0, 3 * test::kDatabasePageBytes));
  Store recovered(data_.path());
  EXPECT_TRUE(recovered.game(game_id(8)));
  EXPECT_EQ(recovered.damaged_original(), "");
}

TEST_F(Recovery, ALogIsRefusedBesideAnyOtherFile) {
  {
    Store store(running_.path());
    add_games(store, 0, 2);
  }
  const std::string older_copy = file_text(running_.path("tafl.db"));
  {
    Store store(running_.path());
    add_games(store, 2, 3);
  }
  Store store(running_.path());
  back_up(running_.path(), backup_);
  add_games(store, 3, 5);
  const TemporaryFolder another;
  EXPECT_EQ(Store(another.path()).damage_count(), 0U);

  for (const std::string& bytes :
       {file_text(backup_), older_copy, file_text(another.path("tafl.db"))}) {
    crash();
    data_.write("tafl.db", bytes);
    expect_refusal_untouched("which is not this tafl.db");
    EXPECT_THAT([&] { back_up(data_.path(), backups_.path("mixed.db")); }, fails_with("not this"));
  }
  data_.write("tafl.db", "");
  expect_refusal_untouched("tafl.db is missing or empty");
  std::filesystem::remove(database_);
  expect_refusal_untouched("tafl.db is missing or empty");
}

TEST_F(Recovery, AnOldLogIsRefusedBesideALaterDatabase) {
  {
    Store store(running_.path());
    add_games(store, 0, 2);
    crash();
    add_games(store, 2, 4);
  }
  data_.write("tafl.db", file_text(running_.path("tafl.db")));
  expect_refusal_untouched("which is not this tafl.db");
}

TEST_F(Recovery, ALogThatVersion1LeftIsPlayedOnButNotBesideABackup) {
  SQLite::Database old(running_.path("tafl.db"), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  old.exec("PRAGMA journal_mode = WAL");
  old.exec(file_text(test::source_path("tests/store/samples/version-1.sql")));
  old.exec("VACUUM INTO '" + backup_ + "'");
  crash();
  EXPECT_TRUE(Store(data_.path()).tournament("sampleclub"));
  crash();
  data_.write("tafl.db", file_text(backup_));
  expect_refusal_untouched("which is not this tafl.db");
  EXPECT_EQ(restore(data_.path(), backup_, DamagedBackup::Refuse).copy.games, 2);
  EXPECT_TRUE(Store(data_.path()).tournament("sampleclub"));
}

TEST_F(Recovery, ADamagedLogIsRefusedButAHalfWrittenLastCommitIsNot) {
  Store store(running_.path());
  add_games(store, 0, 20);
  const std::size_t length = std::filesystem::file_size(running_.path("tafl.db-wal"));
  for (const std::size_t offset : {std::size_t{20}, length / 2}) {
    crash();
    test::overwrite_bytes(log_, offset, "rubbish");
    expect_refusal_untouched("tafl.db-wal is damaged");
  }
  EXPECT_TRUE(back_up(data_.path(), backup_).has_broken_log);

  crash();
  test::overwrite_bytes(log_, length - 100, "rubbish");
  EXPECT_EQ(Store(data_.path()).play_time(), Millis(18));
}

TEST_F(Recovery, ADamagedPageCostsOnlyItsOwnGameAndTheOriginalIsKept) {
  fill_data(20);
  test::ruin_page_with(database_, "moves of 007");
  const std::string original = file_text(database_);

  const CopyReport copy = back_up(data_.path(), backup_).copy;
  EXPECT_EQ(copy.games, 19);
  EXPECT_THAT(copy.lost, ElementsAre(Field(&Damage::id, game_id(7))));
  {
    Store store(data_.path());
    EXPECT_TRUE(file_text(store.damaged_original() + "/tafl.db") == original);
    EXPECT_THAT(store.take_new_damage(), ElementsAre(Field(&Damage::id, game_id(7))));
    EXPECT_EQ(store.game(game_id(8)).value().line, page_of_game(8).line);
    EXPECT_EQ(store.play_time(), Millis(77));
  }
  EXPECT_TRUE(back_up(data_.path(), backups_.path("later.db")).copy.is_whole());
  restore(data_.path(), backups_.path("later.db"), DamagedBackup::Refuse);
  EXPECT_THROW(Store(data_.path()).game(game_id(7)), Damaged);
}

TEST_F(Recovery, ADamagedPageOfAnyOtherTableCostsOnlyItsOwnRowsAndIsReported) {
  {
    Store store(data_.path());
    for (int number = 0; number < 20; ++number)
      store.save(MessageRow{.id = game_id(number), .text = page_of_game(number).line});
    store.save(RatingRow{.player = "kept", .rating = 1512.25});
    store.commit({});
  }
  test::ruin_page_with(database_, "moves of 007");
  EXPECT_TRUE(back_up(data_.path(), backup_).copy.has_nameless_losses);
  Store store(data_.path());
  for (int number = 0; number < 20; ++number)
    EXPECT_EQ(store.row<MessageRow>(game_id(number)).has_value(), number != 7) << number;
  EXPECT_EQ(store.row<RatingRow>("kept").value().rating, 1512.25);
}

TEST_F(Recovery, WhicheverPageIsDamagedEachGameIsWholeOrNamedOrNothingIsChanged) {
  constexpr int kGames = 6;
  fill_data(kGames);
  const std::string sound = file_text(database_);
  int refusals = 0;
  for (std::size_t page = 1; page <= sound.size() / test::kDatabasePageBytes; ++page) {
    const TemporaryFolder folder;
    const std::string path = folder.write("tafl.db", sound);
    test::ruin_page(path, page);
    const std::string damaged = file_text(path);
    try {
      Store store(folder.path());
      EXPECT_LE(store.damage_count(), 1U) << page;
      const std::vector<Damage> lost = store.take_new_damage();
      for (int number = 0; number < kGames; ++number) {
        if (!lost.empty() && lost[0].id == game_id(number)) continue;
        EXPECT_EQ(store.game(game_id(number)).value().line, page_of_game(number).line) << page;
      }
    } catch (const StoreError&) {
      ++refusals;
      EXPECT_TRUE(file_text(path) == damaged) << page;
    }
  }
  // The pages of the schema, and the root of the table of games.
  const auto schema_pages =
      SQLite::Database(database_)
          .execAndGet("SELECT count(*) FROM dbstat WHERE name = 'sqlite_schema'")
          .getInt();
  EXPECT_LE(refusals, schema_pages + 1);
}

TEST_F(Recovery, ARestoreKeepsWhatItReplacesAndCanBeUndone) {
  Store store(running_.path());
  add_games(store, 0, 2);
  back_up(running_.path(), backup_);
  add_games(store, 2, 5);
  EXPECT_THAT([&] { restore(running_.path(), backup_, DamagedBackup::Refuse); },
              fails_with("stop it first"));
  crash();

  const BackupReport restored = restore(data_.path(), backup_, DamagedBackup::Refuse);
  EXPECT_EQ(restored.copy.games, 2);
  EXPECT_FALSE(Store(data_.path()).game(game_id(4)));
  restore(data_.path(), restored.replaced + "/tafl.db", DamagedBackup::Refuse);
  EXPECT_TRUE(Store(data_.path()).game(game_id(4)));
}

TEST_F(Recovery, ARestoreFromAnythingButASoundBackupChangesNothing) {
  fill_data(20);
  back_up(data_.path(), backup_);
  const std::string whole = file_text(backup_);
  const std::string before = file_text(database_);
  const std::string cut = whole.substr(0, whole.size() - 3 * test::kDatabasePageBytes);
  for (const auto& [bytes, cause] : {std::pair<std::string, std::string>("", "is empty"),
                                     {std::string(200, 'x'), "not a database"},
                                     {cut, "it is damaged"}}) {
    backups_.write("monday.db", bytes);
    EXPECT_THAT([&] { restore(data_.path(), backup_, DamagedBackup::Refuse); }, fails_with(cause));
    EXPECT_TRUE(file_text(database_) == before);
  }
  const CopyReport copy = restore(data_.path(), backup_, DamagedBackup::Accept).copy;
  EXPECT_EQ(copy.games + std::ssize(copy.lost), 20);
}

}  // namespace
}  // namespace tafl::store
