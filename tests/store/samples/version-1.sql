-- A database of schema version 1, dumped by sqlite3. Every later version must read it.
PRAGMA application_id = 1952540268;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE play_time (ms INTEGER NOT NULL) STRICT;
INSERT INTO play_time VALUES(2724);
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
INSERT INTO games VALUES('mtqitpdimbmwq3',1798175362,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',600000,5000,0,0,'dca87f0d015b3b9f6a809f5e920374ee7abf93cdef7ab295','Astrid',600000,'2da9375b926b207e85e0c7303598f0cb1f421f297fbbef83','Björn',600000,'',0,'attackers','attackers','resignation','','attackers',0,2,NULL,1,'',0,'','58xvgcmzp3ca2t','sampleclub',0,'');
INSERT INTO games VALUES('58xvgcmzp3ca2t',1798175362,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',600000,5000,0,0,'2da9375b926b207e85e0c7303598f0cb1f421f297fbbef83','Björn',600000,'dca87f0d015b3b9f6a809f5e920374ee7abf93cdef7ab295','Astrid',600000,'',2,'attackers','','','','attackers',0,3,602556,2,'attackers',0,'mtqitpdimbmwq3','','sampleclub',0,'d1-c1 d3-c3');
CREATE TABLE tournaments (
  id TEXT PRIMARY KEY, created INTEGER, name TEXT,
  rules TEXT, base_ms INTEGER, increment_ms INTEGER, per_move INTEGER, tie_break INTEGER,
  organiser_hash TEXT, invite_hash TEXT
) STRICT;
INSERT INTO tournaments VALUES('sampleclub',1798175361,'Yule','dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',600000,5000,0,0,'e23836d4353f1a5adee098eb6f218b94462e3c0185af0712','ec84dd0f9e70dd543660552c6af2971a1f7c5f5b6475843c');
CREATE TABLE entrants (
  tournament TEXT, number INTEGER, name TEXT, token_hash TEXT, withdrawn INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO entrants VALUES('sampleclub',0,'Astrid','dca87f0d015b3b9f6a809f5e920374ee7abf93cdef7ab295',0);
INSERT INTO entrants VALUES('sampleclub',1,'Björn','2da9375b926b207e85e0c7303598f0cb1f421f297fbbef83',0);
CREATE TABLE pairings (
  tournament TEXT, number INTEGER, round INTEGER, first INTEGER, second INTEGER,
  first_game TEXT, first_winner TEXT, first_moves INTEGER,
  return_game TEXT, return_winner TEXT, return_moves INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO pairings VALUES('sampleclub',0,1,0,1,'mtqitpdimbmwq3','attackers',0,'58xvgcmzp3ca2t','',0);
CREATE INDEX running_clocks ON games (deadline) WHERE deadline IS NOT NULL;
COMMIT;
