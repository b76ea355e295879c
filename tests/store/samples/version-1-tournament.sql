-- A database that version 1.0 made, in which the table contradicts several games. The last line has
-- what that version showed.
PRAGMA application_id = 1952540268;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE play_time (ms INTEGER NOT NULL) STRICT;
INSERT INTO play_time VALUES(71);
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
INSERT INTO games VALUES('crc87gbk4ict4x',1798630686,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',259200000,0,1,1,'6f777e0eff792bc70d3e196d601f708975008e74226111d5','Abc',259199999,'ba99b6958c30cfd2b47c56d12ed59db4820753ec9a0b0858','abc',259200000,'',2,'attackers','attackers','resignation','','attackers',0,4,NULL,1,'',0,'','tjayadegfv4zfj','pct7xuf2y5dyh5',7,'d1-c1 d3-c3');
INSERT INTO games VALUES('tjayadegfv4zfj',1798630686,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',259200000,0,1,1,'ba99b6958c30cfd2b47c56d12ed59db4820753ec9a0b0858','abc',259200000,'6f777e0eff792bc70d3e196d601f708975008e74226111d5','Abc',259200000,'',2,'attackers','','','','attackers',0,3,259200033,2,'attackers',1,'crc87gbk4ict4x','','pct7xuf2y5dyh5',7,'d1-c1 d3-c3');
INSERT INTO games VALUES('h6m9dy5zenwdax',1798630686,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',259200000,0,1,1,'a32ec68e2ed18ea8f47656be7cbe5de29f446c4f17573d14','Cy',259200000,'6f777e0eff792bc70d3e196d601f708975008e74226111d5','Abc',259200000,'',2,'attackers','','','','attackers',0,3,259200038,1,'',0,'','','pct7xuf2y5dyh5',2,'d1-c1 d3-c3');
INSERT INTO games VALUES('ufsxqjzfcytanx',1798630686,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',259200000,0,1,1,'ba99b6958c30cfd2b47c56d12ed59db4820753ec9a0b0858','abc',259199998,'a32ec68e2ed18ea8f47656be7cbe5de29f446c4f17573d14','Cy',259200000,'',2,'attackers','defenders','resignation','','attackers',0,4,NULL,1,'',0,'','bqsppak2r8syiw','pct7xuf2y5dyh5',9,'d1-c1 d3-c3');
INSERT INTO games VALUES('bqsppak2r8syiw',1798630686,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',259200000,0,1,1,'a32ec68e2ed18ea8f47656be7cbe5de29f446c4f17573d14','Cy',259200000,'ba99b6958c30cfd2b47c56d12ed59db4820753ec9a0b0858','abc',259200000,'',0,'attackers','','','','attackers',0,1,NULL,2,'defenders',1,'ufsxqjzfcytanx','','pct7xuf2y5dyh5',9,'');
INSERT INTO games VALUES('gt4cvr4npzgc8x',1798630686,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',259200000,0,1,1,'6f777e0eff792bc70d3e196d601f708975008e74226111d5','Abc',259199999,'7faba6865c926026095e211245c1b598007d38e5410aadd6','Di',259200000,'',2,'attackers','attackers','resignation','','attackers',0,4,NULL,1,'',0,'','y6qqk3jpv6wfhj','pct7xuf2y5dyh5',8,'d1-c1 d3-c3');
INSERT INTO games VALUES('y6qqk3jpv6wfhj',1798630686,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',259200000,0,1,1,'7faba6865c926026095e211245c1b598007d38e5410aadd6','Di',259200000,'6f777e0eff792bc70d3e196d601f708975008e74226111d5','Abc',259200000,'',0,'attackers','','','','attackers',0,1,NULL,2,'attackers',1,'gt4cvr4npzgc8x','','pct7xuf2y5dyh5',8,'');
INSERT INTO games VALUES('83kj2rx6xy26qj',1798630686,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',259200000,0,1,1,'ba99b6958c30cfd2b47c56d12ed59db4820753ec9a0b0858','abc',259199999,'5ba8df84973e0e93f3d2135c8b40a6c7623def42416eb139','Ed',259200000,'',2,'attackers','defenders','resignation','','attackers',0,4,NULL,1,'',0,'','ykkd87r7nebcxm','pct7xuf2y5dyh5',0,'d1-c1 d3-c3');
INSERT INTO games VALUES('ykkd87r7nebcxm',1798630686,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',259200000,0,1,1,'5ba8df84973e0e93f3d2135c8b40a6c7623def42416eb139','Ed',259200000,'ba99b6958c30cfd2b47c56d12ed59db4820753ec9a0b0858','abc',259200000,'',0,'attackers','defenders','forfeit','','attackers',0,2,NULL,2,'defenders',1,'83kj2rx6xy26qj','','pct7xuf2y5dyh5',0,'');
INSERT INTO games VALUES('p3ivee3fphtyiq',1798630686,'dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',259200000,0,1,1,'5ba8df84973e0e93f3d2135c8b40a6c7623def42416eb139','Ed',259200000,'a32ec68e2ed18ea8f47656be7cbe5de29f446c4f17573d14','Cy',259200000,'',2,'attackers','defenders','forfeit','','attackers',0,4,NULL,1,'',0,'','','pct7xuf2y5dyh5',6,'d1-c1 d3-c3');
CREATE TABLE tournaments (
  id TEXT PRIMARY KEY, created INTEGER, name TEXT,
  rules TEXT, base_ms INTEGER, increment_ms INTEGER, per_move INTEGER, tie_break INTEGER,
  organiser_hash TEXT, invite_hash TEXT
) STRICT;
INSERT INTO tournaments VALUES('pct7xuf2y5dyh5',1798630686,'Thing','dim:7 name:brandubh tfr:w ks:c xtfr:a xks:t start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',259200000,0,1,1,'8c976725c2fae29c4f3d4ccf996ae2448a082ec12042eaff','a4ad17e84b2c53e7c85d673716cebd85b006d633f38e6e9c');
CREATE TABLE entrants (
  tournament TEXT, number INTEGER, name TEXT, token_hash TEXT, withdrawn INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO entrants VALUES('pct7xuf2y5dyh5',0,'Abc','6f777e0eff792bc70d3e196d601f708975008e74226111d5',0);
INSERT INTO entrants VALUES('pct7xuf2y5dyh5',1,'abc','ba99b6958c30cfd2b47c56d12ed59db4820753ec9a0b0858',0);
INSERT INTO entrants VALUES('pct7xuf2y5dyh5',2,'Cy','a32ec68e2ed18ea8f47656be7cbe5de29f446c4f17573d14',0);
INSERT INTO entrants VALUES('pct7xuf2y5dyh5',3,'Di','7faba6865c926026095e211245c1b598007d38e5410aadd6',0);
INSERT INTO entrants VALUES('pct7xuf2y5dyh5',4,'Ed','5ba8df84973e0e93f3d2135c8b40a6c7623def42416eb139',1);
CREATE TABLE pairings (
  tournament TEXT, number INTEGER, round INTEGER, first INTEGER, second INTEGER,
  first_game TEXT, first_winner TEXT, first_moves INTEGER,
  return_game TEXT, return_winner TEXT, return_moves INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO pairings VALUES('pct7xuf2y5dyh5',0,1,1,4,'83kj2rx6xy26qj','defenders',1,'ykkd87r7nebcxm','defenders',0);
INSERT INTO pairings VALUES('pct7xuf2y5dyh5',1,1,2,3,'','',0,'','',0);
INSERT INTO pairings VALUES('pct7xuf2y5dyh5',2,2,2,0,'h6m9dy5zenwdax','attackers',9,'','defenders',9);
INSERT INTO pairings VALUES('pct7xuf2y5dyh5',3,2,3,4,'','attackers',0,'','defenders',0);
INSERT INTO pairings VALUES('pct7xuf2y5dyh5',4,3,3,1,'','',0,'','',0);
INSERT INTO pairings VALUES('pct7xuf2y5dyh5',5,3,4,0,'','defenders',0,'','attackers',0);
INSERT INTO pairings VALUES('pct7xuf2y5dyh5',6,4,4,2,'p3ivee3fphtyiq','defenders',1,'','attackers',0);
INSERT INTO pairings VALUES('pct7xuf2y5dyh5',7,4,0,1,'crc87gbk4ict4x','attackers',1,'tjayadegfv4zfj','',0);
INSERT INTO pairings VALUES('pct7xuf2y5dyh5',8,5,0,3,'gt4cvr4npzgc8x','',0,'y6qqk3jpv6wfhj','',0);
INSERT INTO pairings VALUES('pct7xuf2y5dyh5',9,5,1,2,'ufsxqjzfcytanx','draw',0,'bqsppak2r8syiw','',0);
CREATE INDEX running_clocks ON games (deadline) WHERE deadline IS NOT NULL;
COMMIT;
-- {"id": "pct7xuf2y5dyh5", "organiser": "0fe0b82333814421c34888b534060e0eaa0c782b950d8163", "games": {"played": "crc87gbk4ict4x", "running": "tjayadegfv4zfj", "overruled": "h6m9dy5zenwdax", "corrected": "ufsxqjzfcytanx", "struck": "gt4cvr4npzgc8x", "forfeited": "p3ivee3fphtyiq"}, "standings": [{"against": [1.0, null, null, null, 1.0], "game_wins": 4, "player": 2, "points": 2.0, "rank": 1, "sonneborn_berger": 1.0}, {"against": [null, null, 0.0, null, 1.0], "game_wins": 3, "player": 0, "points": 1.0, "rank": 2, "sonneborn_berger": 0.0}, {"against": [null, null, null, null, 1.0], "game_wins": 2, "player": 3, "points": 1.0, "rank": 3, "sonneborn_berger": 0.0}, {"against": [null, null, null, null, 1.0], "game_wins": 1, "player": 1, "points": 1.0, "rank": 4, "sonneborn_berger": 0.0}, {"against": [0.0, 0.0, 0.0, 0.0, null], "game_wins": 1, "player": 4, "points": 0.0, "rank": 5, "sonneborn_berger": 0.0}]}
