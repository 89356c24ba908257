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
INSERT INTO "entries" VALUES('4NGii8XmX10q',0,'{"kind":"open","events":[{"type":"deal","hands":[["A","A","K","J","8","7","7","7"],["A","K","Q","Q","J","J","10","8"],["K","Q","Q","10","10","9","8","8"],["A","K","J","10","9","9","9","7"]]}]}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',1,'{"kind":"start"}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',2,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 2"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',3,'{"kind":"move","seat":3,"events":[{"type":"move","action":"bid 3"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',4,'{"kind":"move","seat":0,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',5,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 4"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',6,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 5"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',7,'{"kind":"move","seat":3,"events":[{"type":"move","action":"bid 6"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',8,'{"kind":"move","seat":1,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',9,'{"kind":"move","seat":2,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',10,'{"kind":"move","seat":3,"events":[{"type":"move","action":"ribs A K"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',11,'{"kind":"move","seat":0,"events":[{"type":"move","action":"fold 7 7"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',12,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play 10 8"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',13,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play 8 8"}],"final":true}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',14,'{"kind":"move","seat":3,"events":[{"type":"move","action":"bid 2"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',15,'{"kind":"move","seat":0,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',16,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 3"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',17,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 4"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',18,'{"kind":"move","seat":3,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',19,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 5"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',20,'{"kind":"move","seat":2,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',21,'{"kind":"move","seat":1,"events":[{"type":"move","action":"ribs A K"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',22,'{"kind":"move","seat":2,"events":[{"type":"move","action":"fold 10 9"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',23,'{"kind":"move","seat":3,"events":[{"type":"move","action":"play 9 7"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',24,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play 8 7"}],"final":true}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',25,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 2"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',26,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 3"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',27,'{"kind":"move","seat":3,"events":[{"type":"move","action":"bid 4"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',28,'{"kind":"move","seat":0,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',29,'{"kind":"move","seat":1,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',30,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 5"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',31,'{"kind":"move","seat":3,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',32,'{"kind":"move","seat":2,"events":[{"type":"move","action":"ribs K Q"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',33,'{"kind":"move","seat":3,"events":[{"type":"move","action":"fold 9 9"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',34,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play K J"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',35,'{"kind":"move","seat":1,"events":[{"type":"move","action":"fold J J"}],"final":true}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',36,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 2"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',37,'{"kind":"move","seat":3,"events":[{"type":"move","action":"bid 3"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',38,'{"kind":"move","seat":0,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',39,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 4"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',40,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 5"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',41,'{"kind":"move","seat":3,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',42,'{"kind":"move","seat":1,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',43,'{"kind":"move","seat":2,"events":[{"type":"move","action":"ribs Q 10"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',44,'{"kind":"move","seat":3,"events":[{"type":"move","action":"play J 10"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',45,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play A A"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',46,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play Q Q"},{"type":"deal","hands":[["A","K","K","J","J","J","9","9"],["A","A","K","Q","Q","10","8","7"],["K","Q","Q","10","10","9","8","7"],["A","J","10","9","8","8","7","7"]]}],"final":true}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',47,'{"kind":"move","seat":3,"events":[{"type":"move","action":"bid 2"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',48,'{"kind":"move","seat":0,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',49,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 3"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',50,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 4"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',51,'{"kind":"move","seat":3,"events":[{"type":"move","action":"bid 5"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',52,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 6"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',53,'{"kind":"move","seat":2,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',54,'{"kind":"move","seat":3,"events":[{"type":"move","action":"pass"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',55,'{"kind":"move","seat":1,"events":[{"type":"move","action":"ribs A Q"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',56,'{"kind":"move","seat":2,"events":[{"type":"move","action":"fold 8 7"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',57,'{"kind":"move","seat":3,"events":[{"type":"move","action":"play J 10"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',58,'{"kind":"move","seat":0,"events":[{"type":"move","action":"fold 9 9"}],"final":true}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',59,'{"kind":"move","seat":1,"events":[{"type":"move","action":"bid 2"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',60,'{"kind":"move","seat":2,"events":[{"type":"move","action":"bid 3"}],"final":false}');
INSERT INTO "entries" VALUES('4NGii8XmX10q',61,'{"kind":"move","seat":3,"events":[{"type":"move","action":"bid 4"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',0,'{"kind":"open","events":[{"type":"deal","hands":[["A7","A8","A10","AU","AO","R7","S8","SU","SK","SA","B10","BU"],["AA","R8","RO","S6","S7","S9","SO","B7","B8","B9","BO","BA"],["A6","A9","AK","R6","R9","R10","RU","RK","RA","S10","B6","BK"]]}]}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',1,'{"kind":"start"}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',2,'{"kind":"move","seat":1,"events":[{"type":"move","action":"declare trump bells"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',3,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play B7"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',4,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play BK"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',5,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play BU"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',6,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play B10"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',7,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play BO"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',8,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play B6"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',9,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play AA"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',10,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play A6"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',11,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play AO"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',12,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play S6"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',13,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play S10"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',14,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play SA"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',15,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play SK"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',16,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play S7"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',17,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play R10"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',18,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play SU"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',19,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play SO"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',20,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play R6"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',21,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play S9"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',22,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play A9"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',23,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play S8"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',24,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play R8"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',25,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play R9"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',26,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play R7"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',27,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play RA"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',28,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play AU"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',29,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play B8"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',30,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play RO"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',31,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play RK"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',32,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play A10"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',33,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play AK"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',34,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play A8"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',35,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play BA"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',36,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play B9"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',37,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play RU"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',38,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play A7"},{"type":"deal","hands":[["A7","A10","AU","R8","R10","RO","S8","SU","SO","SK","B6","B9"],["A6","A9","AO","AK","R9","RK","S6","S10","B10","BU","BK","BA"],["A8","AA","R6","R7","RU","RA","S7","S9","SA","B7","B8","BO"]]}],"final":true}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',39,'{"kind":"move","seat":2,"events":[{"type":"move","action":"declare trump roses"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',40,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play RU"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',41,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play RO"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',42,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play RK"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',43,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play R6"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',44,'{"kind":"move","seat":0,"events":[{"type":"move","action":"play R10"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',45,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play R9"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',46,'{"kind":"move","seat":1,"events":[{"type":"move","action":"play BA"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',47,'{"kind":"move","seat":2,"events":[{"type":"move","action":"play R7"}],"final":false}');
INSERT INTO "entries" VALUES('zxipyeOob9b1',48,'{"kind":"take-back","moves":4}');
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
INSERT INTO "tables" VALUES('zxipyeOob9b1','3U84D4','12ca17b49af22894','{"game":"coiffeur","players":3,"rules":{"preset":"three-short","teams":false,"rows":[{"id":"trump","factor":1,"contracts":["acorns","roses","shields","bells"]},{"id":"no-trump","factor":2,"contracts":["obenabe","undenufe"]},{"id":"joker1","factor":3,"contracts":["acorns","roses","shields","bells","obenabe","undenufe"]}],"scoring":"marks","rounding":"tens-down","match_points":257,"six_eleven":false,"must_trump":false,"gustav_switch":6},"first_dealer":0,"secret":"8e19574ecf1adddafd338e9804acc242e600f3e5addaa820","practice":false,"seed":null,"hands":null,"start":null}','{"host":"c63b42b387c3544b6663b526e06af36fb6fea68a84212fa2834e92dac02a846f","seats":[{"name":"Player 0","person":"27d7608734963adfeecb0481c0a7e0e2556a96617c066881e5f55a67f256efd0","bot":null,"stand_in":null,"hints":0,"substitute":null},{"name":null,"person":null,"bot":"book","stand_in":null,"hints":0,"substitute":null},{"name":null,"person":null,"bot":"book","stand_in":null,"hints":0,"substitute":null}],"earlier":{"games":0,"wins":[0,0,0],"totals":[0,0,0]},"pace":0.0,"clock":null,"aids":true,"hints":false,"vote":null,"last_vote":{"id":1,"kind":"take-back","by":0,"seat":null,"waiting":[],"lapses_at":1798170771.7897544,"outcome":"agreed"},"chat":[{"id":1,"seat":0,"name":"Player 0","text":"Hoi zäme","phrase":null,"at":1798170710}],"rematch":null}','{"version":48,"stage":"playing","to_act":0,"ready_at":1798170711.7958474,"deals":1,"totals":[0,0,0],"winners":[]}',49,0,NULL,1.79817071179589343075e+09);
INSERT INTO "tables" VALUES('4NGii8XmX10q','Q8TMZB','12ca17b49af22894','{"game":"ribs","players":4,"rules":{"chip_deals":4,"target":5,"folding":true,"open_last_trick":false,"bid_step":1,"lemons":"off","chips":false,"big_stake":10,"small_stake":1,"fold_fee":true},"first_dealer":2,"secret":"6d4cc1f7c128ec3e35cfb5577bd526afb463a94662eb3fb2","practice":false,"seed":null,"hands":null,"start":null}','{"host":"48242547a9724f074ae15d74af460e01cbc0a1b9e258e22714a03b27a3723a6a","seats":[{"name":"Player 0","person":"f42fb658de0381c393fd6bf96946e70a42add3976519d191ef34c9a0e33fafe1","bot":null,"stand_in":null,"hints":0,"substitute":null},{"name":null,"person":null,"bot":"book","stand_in":null,"hints":0,"substitute":null},{"name":null,"person":null,"bot":"book","stand_in":null,"hints":0,"substitute":null},{"name":null,"person":null,"bot":"book","stand_in":null,"hints":0,"substitute":null}],"earlier":{"games":0,"wins":[0,0,0,0],"totals":[0,0,0,0]},"pace":0.0,"clock":null,"aids":true,"hints":false,"vote":null,"last_vote":null,"chat":[{"id":1,"seat":0,"name":"Player 0","text":"Hoi zäme","phrase":null,"at":1798170711}],"rematch":null}','{"version":61,"stage":"playing","to_act":0,"ready_at":1798170713.467678,"deals":1,"totals":[0,0,1,0],"winners":[]}',62,0,NULL,1.79817071346773290629e+09);
CREATE UNIQUE INDEX tables_by_code ON tables (code);
CREATE INDEX tables_by_creator ON tables (creator, is_over);
CREATE INDEX tables_by_due ON tables (due_at);
CREATE INDEX tables_by_age ON tables (is_over, updated_at);
CREATE INDEX slates_by_creator ON slates (creator);
CREATE INDEX slates_by_age ON slates (updated_at);
COMMIT;
