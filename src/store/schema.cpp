#include "store/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <array>

#include "store/error.hpp"

namespace tafl::store {
namespace {

constexpr int kApplicationId = 0x7461666c;  // "tafl"

constexpr const char* kVersion1 = R"sql(
CREATE TABLE play_time (ms INTEGER NOT NULL) STRICT;
INSERT INTO play_time VALUES (0);

CREATE TABLE games (
  id TEXT NOT NULL UNIQUE, created INTEGER,
  rules TEXT, base_ms INTEGER, increment_ms INTEGER, per_move INTEGER, tie_break INTEGER,
  attackers_hash TEXT, attackers_name TEXT, attackers_ms INTEGER,
  defenders_hash TEXT, defenders_name TEXT, defenders_ms INTEGER,
  invite_hash TEXT,
  ply INTEGER, turn TEXT, winner TEXT, reason TEXT, offer TEXT, offered_by TEXT,
  takebacks INTEGER, version INTEGER, deadline INTEGER,
  leg INTEGER, first_winner TEXT, first_moves INTEGER, previous TEXT, next TEXT,
  tournament TEXT, pairing INTEGER,
  line TEXT
) STRICT;
CREATE INDEX running_clocks ON games (deadline) WHERE deadline IS NOT NULL;

CREATE TABLE tournaments (
  id TEXT PRIMARY KEY, created INTEGER, name TEXT,
  rules TEXT, base_ms INTEGER, increment_ms INTEGER, per_move INTEGER, tie_break INTEGER,
  organiser_hash TEXT, invite_hash TEXT
) STRICT;

CREATE TABLE entrants (
  tournament TEXT, number INTEGER, name TEXT, token_hash TEXT, withdrawn INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE pairings (
  tournament TEXT, number INTEGER, round INTEGER, first INTEGER, second INTEGER,
  first_game TEXT, first_winner TEXT, first_moves INTEGER,
  return_game TEXT, return_winner TEXT, return_moves INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
)sql";

constexpr const char* kVersion2 = R"sql(
ALTER TABLE play_time ADD COLUMN identity TEXT NOT NULL DEFAULT '';
ALTER TABLE play_time ADD COLUMN commits INTEGER NOT NULL DEFAULT 0;
ALTER TABLE play_time ADD COLUMN merged INTEGER NOT NULL DEFAULT 0;
UPDATE play_time SET identity = hex(randomblob(16)), commits = 1;

ALTER TABLE games ADD COLUMN clocks TEXT;

CREATE TABLE lost (id TEXT PRIMARY KEY, is_game INTEGER) STRICT, WITHOUT ROWID;
)sql";

// A match's score is read from its games.
constexpr const char* kVersion3 = R"sql(
ALTER TABLE games DROP COLUMN first_winner;
ALTER TABLE games DROP COLUMN first_moves;
)sql";

}  // namespace

std::span<const char* const> migrations() {
  static constexpr std::array kSteps{kVersion1, kVersion2, kVersion3};
  return kSteps;
}

int checked_version(SQLite::Database& database, int newest) {
  const int version = database.execAndGet("PRAGMA user_version").getInt();
  if (version > newest) {
    throw StoreError(fmt::format(
        "it was written by a newer tafl (its schema is version {}, and this program knows up to "
        "{}), and has been left as it is",
        version, newest));
  }
  const bool is_ours = database.execAndGet("PRAGMA application_id").getInt() == kApplicationId;
  const bool is_empty = database.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
  if (version == 0 ? !is_empty : (version < 0 || !is_ours)) {
    throw StoreError("it is another program's database, and has been left as it is");
  }
  return version;
}

int checked_version(SQLite::Database& database) {
  return checked_version(database, static_cast<int>(migrations().size()));
}

void migrate(SQLite::Database& database, std::span<const char* const> steps) {
  const int newest = static_cast<int>(steps.size());
  const int version = checked_version(database, newest);
  if (version == newest) return;
  SQLite::Transaction transaction(database);
  for (const char* const step : steps.subspan(version)) database.exec(step);
  database.exec(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId, newest));
  transaction.commit();
}

}  // namespace tafl::store
