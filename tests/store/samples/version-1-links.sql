-- A database that version 1.0 wrote, dumped by sqlite3. The last line has what its links held.
PRAGMA application_id = 1952540268;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE play_time (ms INTEGER NOT NULL) STRICT;
INSERT INTO play_time VALUES(27);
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
INSERT INTO games VALUES('c5p8bdgdyc8486',1798617754,'dim:11 name:classic surf:n tfr:i corh: cenh: cenhe: start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/',259200000,0,1,0,'5d0deb1d2f877662982ec599c267a6b2a46bdd6697e9806e','Astrid',259200000,'f621f58e9f29b0ed17b66468359afbaf4fcd8a499e1df477','Björn',259200000,'c0f0e594622297fdb50237a4a2ab3a1ce11999b81381c56e',1,'defenders','','','','attackers',0,3,NULL,0,'',0,'','','',0,'d1-d2');
INSERT INTO games VALUES('a4tvspck5rgs4q',1798617754,'dim:11 name:classic surf:n tfr:i corh: cenh: cenhe: start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/',0,0,0,0,'338d55a4fe2e6260ed69fb6cd3be916e099bfdea7ec9f8db','',0,'','',0,'b231074cb63919b97d1831de7ad34c4431b4c47783421bb3',0,'attackers','','','','attackers',0,1,NULL,0,'',0,'','','',0,'');
CREATE TABLE tournaments (
  id TEXT PRIMARY KEY, created INTEGER, name TEXT,
  rules TEXT, base_ms INTEGER, increment_ms INTEGER, per_move INTEGER, tie_break INTEGER,
  organiser_hash TEXT, invite_hash TEXT
) STRICT;
INSERT INTO tournaments VALUES('9wmbu9c9mg9jhf',1798617754,'Yule','dim:11 name:classic surf:n tfr:i corh: cenh: cenhe: start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/',0,0,0,0,'ff812880fa2eb626dc35a1539fb06403742e130efdc514eb','e1bba9ea021a88f0284fa3865d60a88edd8ca3e149fc53e9');
CREATE TABLE entrants (
  tournament TEXT, number INTEGER, name TEXT, token_hash TEXT, withdrawn INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO entrants VALUES('9wmbu9c9mg9jhf',0,'Astrid','b0a575256fcffeefa1154f3fdb96b27cb58c22ee6a027187',0);
CREATE TABLE pairings (
  tournament TEXT, number INTEGER, round INTEGER, first INTEGER, second INTEGER,
  first_game TEXT, first_winner TEXT, first_moves INTEGER,
  return_game TEXT, return_winner TEXT, return_moves INTEGER,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX running_clocks ON games (deadline) WHERE deadline IS NOT NULL;
COMMIT;
-- {"game": "c5p8bdgdyc8486", "attackers": "22980607c5012658290ca3c0bbfdab449d323ed67f203433", "defenders": "65787b40ba837ceef0aac42c7ce2c81cd54f5e84ca39accb", "waiting": "a4tvspck5rgs4q", "invite": "bdf22e7289e1e9d9f4c7bbcd138ac9ebc1e38719cfed0083", "tournament": "9wmbu9c9mg9jhf", "organiser": "bfa139c091976ee352ef0f5f81a939c014d463807d9ee9f2", "entry": "7aedd67f2519690d2315501857231f63622574272f2e4147", "entrant": "392e331e892cc0e3c5e091a4e4aff58cedf3b4c68ad2eab6"}
