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

// Players. Every new table has row ids, by which a copy finds its way round damage.
constexpr const char* kVersion4 = R"sql(
ALTER TABLE games ADD COLUMN attackers_player TEXT;
ALTER TABLE games ADD COLUMN attackers_away INTEGER;
ALTER TABLE games ADD COLUMN attackers_chat_off INTEGER;
ALTER TABLE games ADD COLUMN defenders_player TEXT;
ALTER TABLE games ADD COLUMN defenders_away INTEGER;
ALTER TABLE games ADD COLUMN defenders_chat_off INTEGER;
ALTER TABLE games ADD COLUMN is_listed INTEGER;
ALTER TABLE games ADD COLUMN rated_in TEXT;
ALTER TABLE games ADD COLUMN is_aborted INTEGER;
ALTER TABLE games ADD COLUMN absent_at INTEGER;
ALTER TABLE games ADD COLUMN warn_at INTEGER;
CREATE INDEX absences ON games (absent_at, id) WHERE absent_at IS NOT NULL;
CREATE INDEX warnings ON games (warn_at, id) WHERE warn_at IS NOT NULL;

ALTER TABLE tournaments ADD COLUMN organiser TEXT;
CREATE INDEX organisers ON tournaments (organiser);
ALTER TABLE entrants ADD COLUMN player TEXT;
CREATE INDEX entries ON entrants (player);

CREATE TABLE players (
  id TEXT PRIMARY KEY, name TEXT, name_key TEXT UNIQUE, former_key TEXT,
  password_hash TEXT, recovery_hash TEXT, created INTEGER,
  is_bot INTEGER, is_banned INTEGER, has_chat_off INTEGER,
  away_until INTEGER, days_off_year INTEGER, days_off_taken INTEGER
) STRICT;
CREATE INDEX former_names ON players (former_key);
CREATE TABLE moderators (player TEXT PRIMARY KEY) STRICT;
CREATE TABLE invitations (hash TEXT PRIMARY KEY, created INTEGER) STRICT;

CREATE TABLE sessions (
  id TEXT PRIMARY KEY, token_hash TEXT UNIQUE, player TEXT,
  created INTEGER, last_used INTEGER, agent TEXT
) STRICT;
CREATE INDEX sessions_of_players ON sessions (player, last_used);

CREATE TABLE seats (
  game TEXT, side TEXT, player TEXT, created INTEGER,
  is_open INTEGER, is_listed INTEGER, is_live INTEGER, has_rematch_offer INTEGER,
  PRIMARY KEY (game, side)
) STRICT;
CREATE INDEX seats_of_players ON seats (player, is_open, created);
CREATE INDEX rematch_offers ON seats (player) WHERE has_rematch_offer;
CREATE INDEX games_to_watch ON seats (is_live, created)
  WHERE is_open AND is_listed AND side = 'attackers';

CREATE TABLE seeks (
  id TEXT PRIMARY KEY, player TEXT, opponent TEXT, created INTEGER,
  rules TEXT, base_ms INTEGER, increment_ms INTEGER, per_move INTEGER, tie_break INTEGER,
  side TEXT, is_match INTEGER, is_rated INTEGER, preset TEXT,
  least_rating INTEGER, most_rating INTEGER
) STRICT;
CREATE INDEX seeks_by_players ON seeks (player);
CREATE INDEX seeks_to_players ON seeks (opponent);

CREATE TABLE ratings (
  player TEXT, preset TEXT, rating REAL, deviation REAL, volatility REAL,
  updated INTEGER, games INTEGER,
  attackers_wins INTEGER, attackers_draws INTEGER, attackers_losses INTEGER,
  defenders_wins INTEGER, defenders_draws INTEGER, defenders_losses INTEGER,
  PRIMARY KEY (player, preset)
) STRICT;
CREATE INDEX leaders ON ratings (preset, rating, deviation);

CREATE TABLE rating_changes (
  game TEXT, side TEXT, player TEXT, opponent TEXT, preset TEXT, number INTEGER,
  created INTEGER, old_rating INTEGER, new_rating INTEGER,
  PRIMARY KEY (game, side)
) STRICT;
CREATE INDEX rating_histories ON rating_changes (player, preset, number);
CREATE INDEX meetings ON rating_changes (player, preset, opponent);
CREATE TABLE advantages (preset TEXT PRIMARY KEY, points REAL, deviation REAL, games INTEGER) STRICT;

CREATE TABLE messages (
  id TEXT PRIMARY KEY, game TEXT, side TEXT, player TEXT, created INTEGER, text TEXT,
  is_sealed INTEGER
) STRICT;
CREATE INDEX messages_in_games ON messages (game);
CREATE INDEX messages_by_players ON messages (player);

CREATE TABLE blocks (player TEXT, blocked TEXT, PRIMARY KEY (player, blocked)) STRICT;
CREATE TABLE reports (
  id TEXT PRIMARY KEY, player TEXT, reported TEXT, game TEXT, created INTEGER, reason TEXT
) STRICT;

CREATE TABLE subscriptions (
  session TEXT PRIMARY KEY, player TEXT, endpoint TEXT UNIQUE, public_key TEXT, secret TEXT
) STRICT;
CREATE INDEX subscriptions_of_players ON subscriptions (player);
CREATE TABLE keys (name TEXT PRIMARY KEY, secret TEXT) STRICT;
)sql";

// Formats, clubs, and one result for each game of a tournament. The tables stay as they were, and
// the games are made to agree with them. So a forfeit that has counted as the quicker win, like
// any that had no online game to show for it, becomes an entered result.
constexpr const char* kVersion5 = R"sql(
ALTER TABLE games ADD COLUMN ruling TEXT;
ALTER TABLE games ADD COLUMN ruled_winner TEXT;
ALTER TABLE games ADD COLUMN grace INTEGER;
ALTER TABLE rating_changes ADD COLUMN score REAL;
ALTER TABLE rating_changes ADD COLUMN points REAL;
ALTER TABLE rating_changes ADD COLUMN deviation REAL;
ALTER TABLE rating_changes ADD COLUMN volatility REAL;
ALTER TABLE rating_changes ADD COLUMN opponent_points REAL;
ALTER TABLE rating_changes ADD COLUMN opponent_deviation REAL;
ALTER TABLE rating_changes ADD COLUMN advantage_points REAL;
ALTER TABLE rating_changes ADD COLUMN advantage_deviation REAL;

ALTER TABLE tournaments ADD COLUMN version INTEGER;
ALTER TABLE tournaments ADD COLUMN rated_in TEXT;
ALTER TABLE tournaments ADD COLUMN club TEXT;
ALTER TABLE tournaments ADD COLUMN round_minutes INTEGER;
ALTER TABLE tournaments ADD COLUMN closed_round INTEGER;
ALTER TABLE tournaments ADD COLUMN deadline INTEGER;
ALTER TABLE tournaments ADD COLUMN format TEXT DEFAULT 'round-robin';
ALTER TABLE tournaments ADD COLUMN is_match INTEGER DEFAULT 1;
ALTER TABLE tournaments ADD COLUMN rounds INTEGER;
ALTER TABLE tournaments ADD COLUMN group_size INTEGER DEFAULT 5;
ALTER TABLE tournaments ADD COLUMN advancing INTEGER DEFAULT 2;
ALTER TABLE tournaments ADD COLUMN tie_breaks TEXT DEFAULT 'sonneborn-berger game-wins';
CREATE INDEX round_deadlines ON tournaments (deadline, id) WHERE deadline IS NOT NULL;
CREATE INDEX events_of_clubs ON tournaments (club, created, id);
ALTER TABLE entrants ADD COLUMN rating INTEGER;
ALTER TABLE entrants ADD COLUMN rounds_off INTEGER;
ALTER TABLE entrants ADD COLUMN is_rated INTEGER;
ALTER TABLE entrants ADD COLUMN place INTEGER;
ALTER TABLE pairings ADD COLUMN draw INTEGER;
ALTER TABLE pairings ADD COLUMN in_group INTEGER;
ALTER TABLE pairings ADD COLUMN first_source TEXT;
ALTER TABLE pairings ADD COLUMN first_changed INTEGER;
ALTER TABLE pairings ADD COLUMN return_source TEXT;
ALTER TABLE pairings ADD COLUMN return_changed INTEGER;
ALTER TABLE pairings ADD COLUMN said_first_source TEXT;
ALTER TABLE pairings ADD COLUMN said_first_winner TEXT;
ALTER TABLE pairings ADD COLUMN said_first_moves INTEGER;
ALTER TABLE pairings ADD COLUMN said_return_source TEXT;
ALTER TABLE pairings ADD COLUMN said_return_winner TEXT;
ALTER TABLE pairings ADD COLUMN said_return_moves INTEGER;
ALTER TABLE pairings ADD COLUMN denied_first_source TEXT;
ALTER TABLE pairings ADD COLUMN denied_first_winner TEXT;
ALTER TABLE pairings ADD COLUMN denied_first_moves INTEGER;
ALTER TABLE pairings ADD COLUMN denied_return_source TEXT;
ALTER TABLE pairings ADD COLUMN denied_return_winner TEXT;
ALTER TABLE pairings ADD COLUMN denied_return_moves INTEGER;

UPDATE pairings SET first_source = coalesce((
    SELECT CASE WHEN reason <> 'forfeit' THEN 'played'
                WHEN NOT tie_break OR first_winner <> return_winner THEN 'forfeit' END
    FROM games WHERE id = first_game AND winner = first_winner), 'entered')
  WHERE first_winner <> '';
UPDATE pairings SET first_game = ''
  WHERE first_winner = '' AND (SELECT winner <> '' FROM games WHERE id = first_game);
UPDATE games SET ruling = 'entered', ruled_winner = first_winner FROM pairings
  WHERE id = first_game AND first_winner NOT IN ('', winner);
UPDATE pairings SET return_source = coalesce((
    SELECT CASE WHEN reason <> 'forfeit' THEN 'played'
                WHEN NOT tie_break OR first_winner <> return_winner THEN 'forfeit' END
    FROM games WHERE id = return_game AND winner = return_winner), 'entered')
  WHERE return_winner <> '';
UPDATE pairings SET return_game = ''
  WHERE return_winner = '' AND (SELECT winner <> '' FROM games WHERE id = return_game);
UPDATE games SET ruling = 'entered', ruled_winner = return_winner FROM pairings
  WHERE id = return_game AND return_winner NOT IN ('', winner);
UPDATE games SET ruling = 'void' WHERE tournament <> '' AND (
  SELECT id NOT IN (first_game, return_game) FROM pairings
  WHERE pairings.tournament = games.tournament AND number = pairing);
UPDATE games SET deadline = NULL, warn_at = NULL, offer = '', version = version + 1 WHERE ruling <> '';
UPDATE seats SET is_open = 0 WHERE is_open AND (SELECT ruling <> '' FROM games WHERE id = game);

CREATE TABLE further_organisers (
  tournament TEXT, id TEXT, name TEXT, token_hash TEXT, player TEXT, PRIMARY KEY (tournament, id)
) STRICT;
CREATE INDEX further_organisers_by_players ON further_organisers (player);
CREATE TABLE edits (
  tournament TEXT, number INTEGER, created INTEGER, kind TEXT, author TEXT, author_name TEXT,
  entrant INTEGER, round INTEGER, text_before TEXT, text_after TEXT, is_undone INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT;
CREATE TABLE edited_games (
  tournament TEXT, edit INTEGER, pairing INTEGER, leg INTEGER,
  round INTEGER, first INTEGER, second INTEGER, game_before TEXT,
  old_source TEXT, old_winner TEXT, old_moves INTEGER,
  new_source TEXT, new_winner TEXT, new_moves INTEGER,
  PRIMARY KEY (tournament, edit, pairing, leg)
) STRICT;

CREATE TABLE clubs (
  id TEXT PRIMARY KEY, created INTEGER, name TEXT, season_start INTEGER, invite TEXT
) STRICT;
CREATE TABLE members (club TEXT, player TEXT, is_manager INTEGER, PRIMARY KEY (club, player)) STRICT;
CREATE INDEX memberships ON members (player);
)sql";

}  // namespace

std::span<const char* const> migrations() {
  static constexpr std::array kSteps{kVersion1, kVersion2, kVersion3, kVersion4, kVersion5};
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
