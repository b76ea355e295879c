-- A database of schema version 4, dumped by sqlite3 without its key. Every later version must read it.
PRAGMA application_id = 1952540268;
PRAGMA user_version = 4;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE play_time (ms INTEGER NOT NULL, identity TEXT NOT NULL DEFAULT '', commits INTEGER NOT NULL DEFAULT 0, merged INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO play_time VALUES(97,'C79D55865AE42B6FFD3888E7DD4DA649',18,1);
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
, clocks TEXT, attackers_player TEXT, attackers_away INTEGER, attackers_chat_off INTEGER, defenders_player TEXT, defenders_away INTEGER, defenders_chat_off INTEGER, is_listed INTEGER, rated_in TEXT, is_aborted INTEGER, absent_at INTEGER, warn_at INTEGER) STRICT;
INSERT INTO games VALUES('tuahh5q473pbw5',1798620737,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',600000,5000,0,0,'-','',599998,'-','',600000,'',2,'attackers','attackers','resignation','','attackers',0,4,NULL,0,'','','',0,'d1-c1 d3-c3','600000 600000','3ftyyagx6mw8xr',0,0,'z8uresxatyu4t9',0,0,1,'brandubh',0,NULL,NULL);
INSERT INTO games VALUES('zhvkbwmbkgm4z7',1798620737,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',600000,5000,0,0,'-','',600000,'-','',600000,'',2,'attackers','','','','attackers',0,3,600094,0,'','','',0,'d1-c1 d3-c3','600000 600000','3ftyyagx6mw8xr',0,0,'z8uresxatyu4t9',0,0,1,'brandubh',0,NULL,NULL);
CREATE TABLE tournaments (
  id TEXT PRIMARY KEY, created INTEGER, name TEXT,
  rules TEXT, base_ms INTEGER, increment_ms INTEGER, per_move INTEGER, tie_break INTEGER,
  organiser_hash TEXT, invite_hash TEXT
, organiser TEXT) STRICT;
CREATE TABLE entrants (
  tournament TEXT, number INTEGER, name TEXT, token_hash TEXT, withdrawn INTEGER, player TEXT,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE pairings (
  tournament TEXT, number INTEGER, round INTEGER, first INTEGER, second INTEGER,
  first_game TEXT, first_winner TEXT, first_moves INTEGER,
  return_game TEXT, return_winner TEXT, return_moves INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE lost (id TEXT PRIMARY KEY, is_game INTEGER) STRICT, WITHOUT ROWID;
CREATE TABLE players (
  id TEXT PRIMARY KEY, name TEXT, name_key TEXT UNIQUE, former_key TEXT,
  password_hash TEXT, recovery_hash TEXT, created INTEGER,
  is_bot INTEGER, is_banned INTEGER, has_chat_off INTEGER,
  away_until INTEGER, days_off_year INTEGER, days_off_taken INTEGER
) STRICT;
INSERT INTO players VALUES('3ftyyagx6mw8xr','Astrid','astrid','','$argon2id$v=19$m=19456,t=2,p=1$d9zgTq2C/9wxavXiVa+ezA$Cr/jkBH0su8/hyVqr8a0pvDADGsxf6NvF0eKx9UG2Rc','6c8d88edbd4b1dbdf9365ea376f6b77ee553b86863e330c9',1798620737,0,0,0,0,0,0);
INSERT INTO players VALUES('z8uresxatyu4t9','Björn','björn','','$argon2id$v=19$m=19456,t=2,p=1$7h9kO4aMUzP2fh6g92J4Og$L73lwSxAFNn09stdGX7LEiuPA94fLRQ/hRPkChJl8ak','252cee556061a9a2014b04bda2cf339576146ae8c77c0d6d',1798620737,0,0,0,0,0,0);
CREATE TABLE moderators (player TEXT PRIMARY KEY) STRICT;
CREATE TABLE invitations (hash TEXT PRIMARY KEY, created INTEGER) STRICT;
CREATE TABLE sessions (
  id TEXT PRIMARY KEY, token_hash TEXT UNIQUE, player TEXT,
  created INTEGER, last_used INTEGER, agent TEXT
) STRICT;
INSERT INTO sessions VALUES('fsra6ehwzdcyap','23ab5331ae1a231bfd65cb4767b587b93fca3a4068b7c182','3ftyyagx6mw8xr',1798620737,1798620737,'Python-urllib/3.11');
INSERT INTO sessions VALUES('xs7v26z76h3mb8','8b8776551501089f056ffc4e482528829c8e5d2be94bea5f','z8uresxatyu4t9',1798620737,1798620737,'Python-urllib/3.11');
CREATE TABLE seats (
  game TEXT, side TEXT, player TEXT, created INTEGER,
  is_open INTEGER, is_listed INTEGER, is_live INTEGER, has_rematch_offer INTEGER,
  PRIMARY KEY (game, side)
) STRICT;
INSERT INTO seats VALUES('tuahh5q473pbw5','attackers','3ftyyagx6mw8xr',1798620737,0,1,1,0);
INSERT INTO seats VALUES('tuahh5q473pbw5','defenders','z8uresxatyu4t9',1798620737,0,1,1,0);
INSERT INTO seats VALUES('zhvkbwmbkgm4z7','attackers','3ftyyagx6mw8xr',1798620737,1,1,1,0);
INSERT INTO seats VALUES('zhvkbwmbkgm4z7','defenders','z8uresxatyu4t9',1798620737,1,1,1,0);
CREATE TABLE seeks (
  id TEXT PRIMARY KEY, player TEXT, opponent TEXT, created INTEGER,
  rules TEXT, base_ms INTEGER, increment_ms INTEGER, per_move INTEGER, tie_break INTEGER,
  side TEXT, is_match INTEGER, is_rated INTEGER, preset TEXT,
  least_rating INTEGER, most_rating INTEGER
) STRICT;
INSERT INTO seeks VALUES('hbsvsurcwqnh4d','z8uresxatyu4t9','',1798620737,'dim:11 name:classic surf:n tfr:i corh: cenh: cenhe: start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/',0,0,0,0,NULL,0,0,'classic',1400,NULL);
CREATE TABLE ratings (
  player TEXT, preset TEXT, rating REAL, deviation REAL, volatility REAL,
  updated INTEGER, games INTEGER,
  attackers_wins INTEGER, attackers_draws INTEGER, attackers_losses INTEGER,
  defenders_wins INTEGER, defenders_draws INTEGER, defenders_losses INTEGER,
  PRIMARY KEY (player, preset)
) STRICT;
INSERT INTO ratings VALUES('3ftyyagx6mw8xr','brandubh',1659.1399443166976652,294.49809861563318235,0.059999716319860951774,1798620737,1,1,0,0,0,0,0);
INSERT INTO ratings VALUES('z8uresxatyu4t9','brandubh',1340.8600556833023347,294.49809861563318235,0.059999716319860951774,1798620737,1,0,0,0,0,0,1);
CREATE TABLE rating_changes (
  game TEXT, side TEXT, player TEXT, opponent TEXT, preset TEXT, number INTEGER,
  created INTEGER, old_rating INTEGER, new_rating INTEGER,
  PRIMARY KEY (game, side)
) STRICT;
INSERT INTO rating_changes VALUES('tuahh5q473pbw5','attackers','3ftyyagx6mw8xr','z8uresxatyu4t9','brandubh',1,1798620737,1500,1659);
INSERT INTO rating_changes VALUES('tuahh5q473pbw5','defenders','z8uresxatyu4t9','3ftyyagx6mw8xr','brandubh',1,1798620737,1500,1341);
CREATE TABLE advantages (preset TEXT PRIMARY KEY, points REAL, deviation REAL, games INTEGER) STRICT;
INSERT INTO advantages VALUES('brandubh',33.002515572070919348,146.12422813807748411,1);
CREATE TABLE messages (
  id TEXT PRIMARY KEY, game TEXT, side TEXT, player TEXT, created INTEGER, text TEXT,
  is_sealed INTEGER
) STRICT;
INSERT INTO messages VALUES('tjwns54maskybq','tuahh5q473pbw5','attackers','3ftyyagx6mw8xr',1798620737,'Skål',0);
CREATE TABLE blocks (player TEXT, blocked TEXT, PRIMARY KEY (player, blocked)) STRICT;
CREATE TABLE reports (
  id TEXT PRIMARY KEY, player TEXT, reported TEXT, game TEXT, created INTEGER, reason TEXT
) STRICT;
INSERT INTO reports VALUES('79cd340e0928db43169c5a6066326b9ba690058df06a5d39','z8uresxatyu4t9','3ftyyagx6mw8xr','',1798620737,'Sample');
CREATE TABLE subscriptions (
  session TEXT PRIMARY KEY, player TEXT, endpoint TEXT UNIQUE, public_key TEXT, secret TEXT
) STRICT;
CREATE TABLE keys (name TEXT PRIMARY KEY, secret TEXT) STRICT;
CREATE INDEX running_clocks ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX absences ON games (absent_at, id) WHERE absent_at IS NOT NULL;
CREATE INDEX warnings ON games (warn_at, id) WHERE warn_at IS NOT NULL;
CREATE INDEX organisers ON tournaments (organiser);
CREATE INDEX entries ON entrants (player);
CREATE INDEX former_names ON players (former_key);
CREATE INDEX sessions_of_players ON sessions (player, last_used);
CREATE INDEX seats_of_players ON seats (player, is_open, created);
CREATE INDEX rematch_offers ON seats (player) WHERE has_rematch_offer;
CREATE INDEX games_to_watch ON seats (is_live, created)
  WHERE is_open AND is_listed AND side = 'attackers';
CREATE INDEX seeks_by_players ON seeks (player);
CREATE INDEX seeks_to_players ON seeks (opponent);
CREATE INDEX leaders ON ratings (preset, rating, deviation);
CREATE INDEX rating_histories ON rating_changes (player, preset, number);
CREATE INDEX meetings ON rating_changes (player, preset, opponent);
CREATE INDEX messages_in_games ON messages (game);
CREATE INDEX messages_by_players ON messages (player);
CREATE INDEX subscriptions_of_players ON subscriptions (player);
COMMIT;
