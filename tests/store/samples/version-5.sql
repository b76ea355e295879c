-- A database of schema version 5, dumped by sqlite3 without its key. Every later version must read it.
PRAGMA application_id = 1952540268;
PRAGMA user_version = 5;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE play_time (ms INTEGER NOT NULL, identity TEXT NOT NULL DEFAULT '', commits INTEGER NOT NULL DEFAULT 0, merged INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO play_time VALUES(102,'7912F8E4C5B42E410A0F19B42C4F03BC',16,1);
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
, clocks TEXT, attackers_player TEXT, attackers_away INTEGER, attackers_chat_off INTEGER, defenders_player TEXT, defenders_away INTEGER, defenders_chat_off INTEGER, is_listed INTEGER, rated_in TEXT, is_aborted INTEGER, absent_at INTEGER, warn_at INTEGER, ruling TEXT, ruled_winner TEXT, grace INTEGER) STRICT;
INSERT INTO games VALUES('z6gi9b6i2warrs',1798630876,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',0,0,0,0,'3efcf6289cb7df828931246ebf1cb32e2be4886fd022b476','',0,'631583bc3a7db9d0392c149d689aaaa304ad31d54655cde2','',0,'',0,'attackers','','','','attackers',0,3,NULL,0,'','','twdd2arxdq3azs',0,'','','h6pjkpustgighb',0,0,'xp9cvkjp3msasp',0,0,0,'brandubh',0,NULL,NULL,'entered','attackers',NULL);
CREATE TABLE tournaments (
  id TEXT PRIMARY KEY, created INTEGER, name TEXT,
  rules TEXT, base_ms INTEGER, increment_ms INTEGER, per_move INTEGER, tie_break INTEGER,
  organiser_hash TEXT, invite_hash TEXT
, organiser TEXT, version INTEGER, rated_in TEXT, club TEXT, round_minutes INTEGER, closed_round INTEGER, deadline INTEGER, format TEXT DEFAULT 'round-robin', is_match INTEGER DEFAULT 1, rounds INTEGER, group_size INTEGER DEFAULT 5, advancing INTEGER DEFAULT 2, tie_breaks TEXT DEFAULT 'sonneborn-berger game-wins') STRICT;
INSERT INTO tournaments VALUES('twdd2arxdq3azs',1798630876,'Yule','dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',0,0,0,0,'09d9e8c0cede55ac9a4ee35e4a8f9333060a1ff155301484','b241786c03183905c053a3c521037befa500a4aeede8e886','h6pjkpustgighb',6,'brandubh','nryfpw87ftu8zv',0,0,NULL,'swiss',0,0,5,2,'buchholz sonneborn-berger head-to-head ');
CREATE TABLE entrants (
  tournament TEXT, number INTEGER, name TEXT, token_hash TEXT, withdrawn INTEGER, player TEXT, rating INTEGER, rounds_off INTEGER, is_rated INTEGER, place INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO entrants VALUES('twdd2arxdq3azs',0,'Astrid','3efcf6289cb7df828931246ebf1cb32e2be4886fd022b476',0,'h6pjkpustgighb',NULL,0,1,0);
INSERT INTO entrants VALUES('twdd2arxdq3azs',1,'Björn','631583bc3a7db9d0392c149d689aaaa304ad31d54655cde2',0,'xp9cvkjp3msasp',NULL,0,1,0);
INSERT INTO entrants VALUES('twdd2arxdq3azs',2,'Cy','-',0,'',900,0,0,0);
CREATE TABLE pairings (
  tournament TEXT, number INTEGER, round INTEGER, first INTEGER, second INTEGER,
  first_game TEXT, first_winner TEXT, first_moves INTEGER,
  return_game TEXT, return_winner TEXT, return_moves INTEGER, draw INTEGER, in_group INTEGER, first_source TEXT, first_changed INTEGER, return_source TEXT, return_changed INTEGER, said_first_source TEXT, said_first_winner TEXT, said_first_moves INTEGER, said_return_source TEXT, said_return_winner TEXT, said_return_moves INTEGER, denied_first_source TEXT, denied_first_winner TEXT, denied_first_moves INTEGER, denied_return_source TEXT, denied_return_winner TEXT, denied_return_moves INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO pairings VALUES('twdd2arxdq3azs',0,1,0,1,'z6gi9b6i2warrs','attackers',0,'','',0,0,0,'entered',6,'',4,'','',0,'','',0,'','',0,'','',0);
INSERT INTO pairings VALUES('twdd2arxdq3azs',1,1,2,NULL,'','attackers',0,'','',0,0,1,'bye',4,'',4,'','',0,'','',0,'','',0,'','',0);
CREATE TABLE lost (id TEXT PRIMARY KEY, is_game INTEGER) STRICT, WITHOUT ROWID;
CREATE TABLE players (
  id TEXT PRIMARY KEY, name TEXT, name_key TEXT UNIQUE, former_key TEXT,
  password_hash TEXT, recovery_hash TEXT, created INTEGER,
  is_bot INTEGER, is_banned INTEGER, has_chat_off INTEGER,
  away_until INTEGER, days_off_year INTEGER, days_off_taken INTEGER
) STRICT;
INSERT INTO players VALUES('h6pjkpustgighb','Astrid','astrid','','$argon2id$v=19$m=19456,t=2,p=1$8s4+iDyDsnHlJSZAC9rJmA$0q1bnnv2opKRrn2CfdJpkf/T9AZM0jAtutHgCAOmzqM','b9d6fb485567e0c0c198e243b8bc1b6da9292f5cc0d962cf',1798630876,0,0,0,0,0,0);
INSERT INTO players VALUES('xp9cvkjp3msasp','Björn','björn','','$argon2id$v=19$m=19456,t=2,p=1$FEFQRRvOpfkc/KCyBzyu7A$EMs8d+HU3NEEU/eptW+/I12nCRhIElAs0ovDZoJ8ldY','06a21ce936fcbcd0daf5fe745f682d1f80ba2ef110c92d20',1798630876,0,0,0,0,0,0);
CREATE TABLE moderators (player TEXT PRIMARY KEY) STRICT;
CREATE TABLE invitations (hash TEXT PRIMARY KEY, created INTEGER) STRICT;
CREATE TABLE sessions (
  id TEXT PRIMARY KEY, token_hash TEXT UNIQUE, player TEXT,
  created INTEGER, last_used INTEGER, agent TEXT
) STRICT;
INSERT INTO sessions VALUES('whanqbujphjy2j','f874748b4dea6223a1aded040ad6c4bcd2f12939e93aa06c','h6pjkpustgighb',1798630876,1798630876,'Python-urllib/3.11');
INSERT INTO sessions VALUES('2yns2j9bc2ecjq','1633d25c5e4e7f854184bc35a4d279d1cdeabcf184a4c640','xp9cvkjp3msasp',1798630876,1798630876,'Python-urllib/3.11');
CREATE TABLE seats (
  game TEXT, side TEXT, player TEXT, created INTEGER,
  is_open INTEGER, is_listed INTEGER, is_live INTEGER, has_rematch_offer INTEGER,
  PRIMARY KEY (game, side)
) STRICT;
INSERT INTO seats VALUES('z6gi9b6i2warrs','attackers','h6pjkpustgighb',1798630876,0,0,0,0);
INSERT INTO seats VALUES('z6gi9b6i2warrs','defenders','xp9cvkjp3msasp',1798630876,0,0,0,0);
CREATE TABLE seeks (
  id TEXT PRIMARY KEY, player TEXT, opponent TEXT, created INTEGER,
  rules TEXT, base_ms INTEGER, increment_ms INTEGER, per_move INTEGER, tie_break INTEGER,
  side TEXT, is_match INTEGER, is_rated INTEGER, preset TEXT,
  least_rating INTEGER, most_rating INTEGER
) STRICT;
CREATE TABLE ratings (
  player TEXT, preset TEXT, rating REAL, deviation REAL, volatility REAL,
  updated INTEGER, games INTEGER,
  attackers_wins INTEGER, attackers_draws INTEGER, attackers_losses INTEGER,
  defenders_wins INTEGER, defenders_draws INTEGER, defenders_losses INTEGER,
  PRIMARY KEY (player, preset)
) STRICT;
INSERT INTO ratings VALUES('h6pjkpustgighb','brandubh',1659.1399443166976652,294.49809861563318235,0.059999716319860951774,1798630876,1,1,0,0,0,0,0);
INSERT INTO ratings VALUES('xp9cvkjp3msasp','brandubh',1340.8600556833023347,294.49809861563318235,0.059999716319860951774,1798630876,1,0,0,0,0,0,1);
CREATE TABLE rating_changes (
  game TEXT, side TEXT, player TEXT, opponent TEXT, preset TEXT, number INTEGER,
  created INTEGER, old_rating INTEGER, new_rating INTEGER, score REAL, points REAL, deviation REAL, volatility REAL, opponent_points REAL, opponent_deviation REAL, advantage_points REAL, advantage_deviation REAL,
  PRIMARY KEY (game, side)
) STRICT;
INSERT INTO rating_changes VALUES('twdd2arxdq3azs/0/0','attackers','h6pjkpustgighb','xp9cvkjp3msasp','brandubh',1,1798630876,1500,1659,1.0,1500.0,350.0,0.059999999999999997779,1500.0,350.0,0.0,150.0);
INSERT INTO rating_changes VALUES('twdd2arxdq3azs/0/0','defenders','xp9cvkjp3msasp','h6pjkpustgighb','brandubh',1,1798630876,1500,1341,0.0,1500.0,350.0,0.059999999999999997779,1500.0,350.0,0.0,150.0);
CREATE TABLE advantages (preset TEXT PRIMARY KEY, points REAL, deviation REAL, games INTEGER) STRICT;
CREATE TABLE messages (
  id TEXT PRIMARY KEY, game TEXT, side TEXT, player TEXT, created INTEGER, text TEXT,
  is_sealed INTEGER
) STRICT;
CREATE TABLE blocks (player TEXT, blocked TEXT, PRIMARY KEY (player, blocked)) STRICT;
CREATE TABLE reports (
  id TEXT PRIMARY KEY, player TEXT, reported TEXT, game TEXT, created INTEGER, reason TEXT
) STRICT;
CREATE TABLE subscriptions (
  session TEXT PRIMARY KEY, player TEXT, endpoint TEXT UNIQUE, public_key TEXT, secret TEXT
) STRICT;
CREATE TABLE keys (name TEXT PRIMARY KEY, secret TEXT) STRICT;
CREATE TABLE further_organisers (
  tournament TEXT, id TEXT, name TEXT, token_hash TEXT, player TEXT, PRIMARY KEY (tournament, id)
) STRICT;
INSERT INTO further_organisers VALUES('twdd2arxdq3azs','a8ddufz5m9kuwy','Gro','cd357cdebbf11aa491bb59b4b5871fac142c9ee069ec5f95','');
CREATE TABLE edits (
  tournament TEXT, number INTEGER, created INTEGER, kind TEXT, author TEXT, author_name TEXT,
  entrant INTEGER, round INTEGER, text_before TEXT, text_after TEXT, is_undone INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT;
INSERT INTO edits VALUES('twdd2arxdq3azs',4,1798630876,'round','h6pjkpustgighb','',NULL,1,'','',0);
INSERT INTO edits VALUES('twdd2arxdq3azs',6,1798630876,'result','h6pjkpustgighb','',NULL,NULL,'','',0);
CREATE TABLE edited_games (
  tournament TEXT, edit INTEGER, pairing INTEGER, leg INTEGER,
  round INTEGER, first INTEGER, second INTEGER, game_before TEXT,
  old_source TEXT, old_winner TEXT, old_moves INTEGER,
  new_source TEXT, new_winner TEXT, new_moves INTEGER,
  PRIMARY KEY (tournament, edit, pairing, leg)
) STRICT;
INSERT INTO edited_games VALUES('twdd2arxdq3azs',6,0,0,1,0,1,'z6gi9b6i2warrs','','',0,'entered','attackers',0);
CREATE TABLE clubs (
  id TEXT PRIMARY KEY, created INTEGER, name TEXT, season_start INTEGER, invite TEXT
) STRICT;
INSERT INTO clubs VALUES('nryfpw87ftu8zv',1798630876,'Birka',1,'e54eb215f8bc3fbd25cef12eade503fce3b5a049af1f894e');
CREATE TABLE members (club TEXT, player TEXT, is_manager INTEGER, PRIMARY KEY (club, player)) STRICT;
INSERT INTO members VALUES('nryfpw87ftu8zv','h6pjkpustgighb',1);
INSERT INTO members VALUES('nryfpw87ftu8zv','xp9cvkjp3msasp',0);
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
CREATE INDEX round_deadlines ON tournaments (deadline, id) WHERE deadline IS NOT NULL;
CREATE INDEX events_of_clubs ON tournaments (club, created, id);
CREATE INDEX further_organisers_by_players ON further_organisers (player);
CREATE INDEX memberships ON members (player);
COMMIT;
