-- A database of schema version 3, dumped by sqlite3. Every later version must read it.
PRAGMA application_id = 1952540268;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE entrants (
  tournament TEXT, number INTEGER, name TEXT, token_hash TEXT, withdrawn INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE games (
  id TEXT NOT NULL UNIQUE, created INTEGER,
  rules TEXT, base_ms INTEGER, increment_ms INTEGER, per_move INTEGER, tie_break INTEGER,
  attackers_hash TEXT, attackers_name TEXT, attackers_ms INTEGER,
  defenders_hash TEXT, defenders_name TEXT, defenders_ms INTEGER,
  invite_hash TEXT,
  ply INTEGER, turn TEXT, winner TEXT, reason TEXT, offer TEXT, offered_by TEXT,
  takebacks INTEGER, version INTEGER, deadline INTEGER,
  leg INTEGER, previous TEXT, next TEXT,
  tournament TEXT, pairing INTEGER,
  line TEXT
, clocks TEXT) STRICT;
INSERT INTO "games" VALUES('wpb6zhchzebuij',1798579368,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',600000,5000,0,0,'47bd5edb7909dbde02001d71a832f843f16cc445568dae6e','Astrid',600000,'d8de4cb967d00f45159f42ae9581670b7a01b8b30954c495','Björn',600000,'d1358a56372a55ebfbb10651cd206746eae2d2acc27d4e8f',2,'attackers','','','','attackers',0,4,600046,0,'','','',0,'d1-c1 d3-c3','600000 600000');
CREATE TABLE lost (id TEXT PRIMARY KEY, is_game INTEGER) STRICT, WITHOUT ROWID;
CREATE TABLE pairings (
  tournament TEXT, number INTEGER, round INTEGER, first INTEGER, second INTEGER,
  first_game TEXT, first_winner TEXT, first_moves INTEGER,
  return_game TEXT, return_winner TEXT, return_moves INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE play_time (ms INTEGER NOT NULL, identity TEXT NOT NULL DEFAULT '', commits INTEGER NOT NULL DEFAULT 0, merged INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "play_time" VALUES(95,'AC84A603C0AA64E5CFD1F27D7C8C1D35',7,1);
CREATE TABLE tournaments (
  id TEXT PRIMARY KEY, created INTEGER, name TEXT,
  rules TEXT, base_ms INTEGER, increment_ms INTEGER, per_move INTEGER, tie_break INTEGER,
  organiser_hash TEXT, invite_hash TEXT
) STRICT;
CREATE INDEX running_clocks ON games (deadline) WHERE deadline IS NOT NULL;
COMMIT;
