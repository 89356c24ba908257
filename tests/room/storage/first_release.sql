BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE entries (
	table_id TEXT NOT NULL,
	version INTEGER NOT NULL,
	entry TEXT NOT NULL,
	PRIMARY KEY (table_id, version),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',0,'{"kind":"open","events":[{"type":"deal","hands":[["A","A","A","Q","J","8","8","8"],["A","K","Q","J","J","9","9","9"],["K","J","10","9","8","7","7","7"],["K","K","Q","Q","10","10","10","7"]]}]}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',1,'{"kind":"start"}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',2,'{"kind":"move","seat":0,"events":[{"type":"move","action":"bid 2"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',3,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 3"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',4,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 4"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',5,'{"kind":"move","seat":3,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',6,'{"kind":"move","seat":0,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',7,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 5"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',8,'{"kind":"move","seat":2,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',9,'{"kind":"move","seat":1,"events":[{"type":"move","action":"ribs A J"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',10,'{"kind":"move","seat":2,"events":[{"type":"move","action":"fold 7 7"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',11,'{"kind":"move","seat":3,"events":[{"type":"move","action":"play 10 7"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',12,'{"kind":"move","seat":0,"events":[{"type":"move","action":"fold 8 8"}],"final":true}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',13,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 2"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',14,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 3"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',15,'{"kind":"move","seat":3,"events":[{"type":"move","action":"bid 4"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',16,'{"kind":"move","seat":0,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',17,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 5"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',18,'{"kind":"move","seat":2,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',19,'{"kind":"move","seat":3,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',20,'{"kind":"move","seat":1,"events":[{"type":"move","action":"ribs K Q"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',21,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play 8 7"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',22,'{"kind":"move","seat":3,"events":[{"type":"move","action":"fold 10 10"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',23,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play J 8"}],"final":true}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',24,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 2"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',25,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 3"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',26,'{"kind":"move","seat":3,"events":[{"type":"move","action":"bid 4"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',27,'{"kind":"move","seat":0,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',28,'{"kind":"move","seat":1,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',29,'{"kind":"move","seat":2,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',30,'{"kind":"move","seat":3,"events":[{"type":"move","action":"ribs K Q"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',31,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play A Q"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',32,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play 9 9"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',33,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play 10 9"}],"final":true}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',34,'{"kind":"move","seat":3,"events":[{"type":"move","action":"bid 2"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',35,'{"kind":"move","seat":0,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',36,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 3"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',37,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 4"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',38,'{"kind":"move","seat":3,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',39,'{"kind":"move","seat":1,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',40,'{"kind":"move","seat":2,"events":[{"type":"move","action":"ribs K J"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',41,'{"kind":"move","seat":3,"events":[{"type":"move","action":"play K Q"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',42,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play A A"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',43,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play J 9"},{"type":"deal","hands":[["A","K","K","K","Q","J","10","9"],["K","Q","J","J","9","9","8","7"],["A","Q","10","10","8","8","7","7"],["A","A","Q","J","10","9","8","7"]]}],"final":true}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',44,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 2"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',45,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 3"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',46,'{"kind":"move","seat":3,"events":[{"type":"move","action":"bid 4"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',47,'{"kind":"move","seat":0,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',48,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 5"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',49,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 6"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',50,'{"kind":"move","seat":3,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',51,'{"kind":"move","seat":1,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',52,'{"kind":"move","seat":2,"events":[{"type":"move","action":"ribs A Q"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',53,'{"kind":"move","seat":3,"events":[{"type":"move","action":"fold 8 7"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',54,'{"kind":"move","seat":0,"events":[{"type":"move","action":"fold 10 9"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',55,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play J J"}],"final":true}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',56,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 2"}],"final":false}');
INSERT INTO "entries" VALUES('0GBYmBHMsWF3',57,'{"kind":"move","seat":3,"events":[{"type":"move","action":"bid 3"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',0,'{"kind":"open","events":[{"type":"deal","hands":[["A6","A7","A8","AO","R6","RO","RA","S10","SO","B10","BU","BK"],["A9","A10","AK","R7","R10","RU","S6","S8","SK","B9","BO","BA"],["AU","AA","R8","R9","RK","S7","S9","SU","SA","B6","B7","B8"]]}]}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',1,'{"kind":"start"}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',2,'{"kind":"move","seat":0,"events":[{"type":"move","action":"declare joker1 undenufe"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',3,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play BK"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',4,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play BO"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',5,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play B7"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',6,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play B6"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',7,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play BU"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',8,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play BA"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',9,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play B8"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',10,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play B10"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',11,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play B9"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',12,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play S9"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',13,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play SO"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',14,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play S8"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',15,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play S6"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',16,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play SA"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',17,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play S10"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',18,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play A9"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',19,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play AU"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',20,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play AO"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',21,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play R7"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',22,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play R9"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',23,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play RA"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',24,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play RU"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',25,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play RK"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',26,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play RO"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',27,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play AK"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',28,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play AA"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',29,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play A8"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',30,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play R6"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',31,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play R10"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',32,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play R8"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',33,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play A7"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',34,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play A10"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',35,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play S7"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',36,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play A6"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',37,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play SK"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',38,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play SU"},{"type":"deal","hands":[["A6","A7","AK","AA","R7","RU","S8","S10","SU","SK","B8","BK"],["A10","AO","R6","R8","R9","RK","S6","S7","S9","SO","B10","BA"],["A8","A9","AU","R10","RO","RA","SA","B6","B7","B9","BU","BO"]]}],"final":true}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',39,'{"kind":"move","seat":1,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',40,'{"kind":"move","seat":2,"events":[{"type":"move","action":"declare trump bells"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',41,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play BU"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',42,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play BK"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',43,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play B10"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',44,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play B9"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',45,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play B8"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',46,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play BA"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',47,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play RA"}],"final":false}');
INSERT INTO "entries" VALUES('eto35rGEt4nG',48,'{"kind":"take-back","moves":3}');
CREATE TABLE slates (
	id TEXT NOT NULL,
	creator TEXT NOT NULL,
	evening TEXT NOT NULL,
	writer TEXT NOT NULL,
	offer TEXT,
	turn INTEGER NOT NULL,
	revision INTEGER NOT NULL,
	updated_at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	id TEXT NOT NULL,
	code TEXT NOT NULL,
	creator TEXT NOT NULL,
	setup TEXT NOT NULL,
	company TEXT NOT NULL,
	progress TEXT NOT NULL,
	revision INTEGER NOT NULL,
	is_over BOOLEAN NOT NULL,
	due_at DOUBLE,
	updated_at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('eto35rGEt4nG','GBNTFZ','12ca17b49af22894','{"game":"coiffeur","players":3,"rules":{"preset":"three-short","teams":false,"rows":[{"id":"trump","factor":1,"contracts":["acorns","roses","shields","bells"]},{"id":"no-trump","factor":2,"contracts":["obenabe","undenufe"]},{"id":"joker1","factor":3,"contracts":["acorns","roses","shields","bells","obenabe","undenufe"]}],"scoring":"marks","rounding":"tens-down","match_points":257,"six_eleven":false,"must_trump":false,"gustav_switch":6},"first_dealer":2,"secret":"5d5bb82a331f0fdb795a821c2f30c20a388c962f9f44d808","practice":false,"seed":null,"hands":null,"start":null}','{"host":"0f12842558f5c536d571ebf4f6b0554536439046648140a9d751ea0ef551a783","seats":[{"name":"Player 0","person":"fb7a76ea45546eb7eeb50afd4262aa025865f9a740f8edfe0e112ef99c343aa7","bot":null,"stand_in":null,"hints":0,"substitute":null},{"name":null,"person":null,"bot":"book","stand_in":null,"hints":0,"substitute":null},{"name":null,"person":null,"bot":"book","stand_in":null,"hints":0,"substitute":null}],"earlier":{"games":0,"wins":[0,0,0],"totals":[0,0,0]},"pace":0.0,"clock":null,"aids":true,"hints":false,"vote":null,"last_vote":{"id":1,"kind":"take-back","by":0,"seat":null,"waiting":[],"lapses_at":1798171120.2441843,"outcome":"agreed"},"chat":[{"id":1,"seat":0,"name":"Player 0","text":"Hoi zäme","phrase":null,"at":1798171059}],"rematch":null}','{"version":48,"stage":"playing","to_act":0,"ready_at":1798171060.2445788,"deals":1,"totals":[0,0,0],"winners":[],"reveals":0}',49,0,NULL,1.79817106024481058123e+09);
INSERT INTO "tables" VALUES('0GBYmBHMsWF3','68PU7C','12ca17b49af22894','{"game":"ribs","players":4,"rules":{"chip_deals":4,"target":5,"folding":true,"open_last_trick":false,"bid_step":1,"lemons":"off","chips":false,"big_stake":10,"small_stake":1,"fold_fee":true},"first_dealer":0,"secret":"ed17d7b7fd7325063f1e30dda2eaa979b3d69371347bcdf8","practice":false,"seed":null,"hands":null,"start":null}','{"host":"9b88024289fb151e6e9edd063d1c07d3428840a6850306a39f23a2a208c29c06","seats":[{"name":"Player 0","person":"2b05cf7d8b32910d7b584d4c34677b06999fbd1105ec788a1587063e22e16a6e","bot":null,"stand_in":null,"hints":0,"substitute":null},{"name":null,"person":null,"bot":"book","stand_in":null,"hints":0,"substitute":null},{"name":null,"person":null,"bot":"book","stand_in":null,"hints":0,"substitute":null},{"name":null,"person":null,"bot":"book","stand_in":null,"hints":0,"substitute":null}],"earlier":{"games":0,"wins":[0,0,0,0],"totals":[0,0,0,0]},"pace":0.0,"clock":null,"aids":true,"hints":false,"vote":null,"last_vote":null,"chat":[{"id":1,"seat":0,"name":"Player 0","text":"Hoi zäme","phrase":null,"at":1798171060}],"rematch":null}','{"version":57,"stage":"playing","to_act":0,"ready_at":1798171061.3781497,"deals":1,"totals":[0,0,0,1],"winners":[],"reveals":1}',58,0,NULL,1.79817106137850260733e+09);
CREATE UNIQUE INDEX tables_by_code ON tables (code);
CREATE INDEX tables_by_creator ON tables (creator, is_over);
CREATE INDEX tables_by_due ON tables (due_at);
CREATE INDEX tables_by_age ON tables (is_over, updated_at);
CREATE INDEX slates_by_creator ON slates (creator);
CREATE INDEX slates_by_age ON slates (updated_at);
COMMIT;
