BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL, CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num));
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE daily_deals (
	day TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	seed INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	expert_deal TEXT, 
	expert_points INTEGER, 
	expert_tens INTEGER, 
	PRIMARY KEY (day, number)
);
INSERT INTO "daily_deals" VALUES('2027-01-01',1,535750286,'{"actions":[],"dealer":3,"drawn":null,"format":1,"hands":["TC 4H 9C 5S TH 9D 7C 6D QD KD AC 8D 5C","QC 7D 8H TS 2S 3H 2D 9S 2C AD 2H AH 4C","8C 4S JD 5H 8S 6S JH QS 6C 6H KC 4D KS","7S QH 9H 3C JC 7H 5D 3S JS TD KH AS 3D"],"rules":{"direction":"anticlockwise","gather":"each-trick","level_tens":"tricks","must_trump":false,"partner_deals":"never","players":4,"points":[1,2,3],"streak":0,"target":0,"trump":"ask"},"run":[0,0],"score":[0,0]}',NULL,NULL,NULL);
INSERT INTO "daily_deals" VALUES('2027-01-01',2,1963729061,'{"actions":[],"dealer":2,"drawn":null,"format":1,"hands":["9H 6C 5H 7H JH 2C 9C TS 9S 6H AC 7C AD","JS 4D 3C TD 8S 4C AS TC 3H TH 6S 5S 3D","8H JC JD 5D KH 8D KD QS 8C 7D 7S QD 4H","KC QH KS 5C 6D 2D 2H 4S 9D 2S QC 3S AH"],"rules":{"direction":"anticlockwise","gather":"each-trick","level_tens":"tricks","must_trump":false,"partner_deals":"never","players":4,"points":[1,2,3],"streak":0,"target":0,"trump":"cut"},"run":[0,0],"score":[0,0]}',NULL,NULL,NULL);
INSERT INTO "daily_deals" VALUES('2027-01-01',3,1846547447,'{"actions":[],"dealer":2,"drawn":null,"format":1,"hands":["8D 5C 4D JH QC KS 2C 6H 8S 9S 6C AS 7S","3S 5D 5H AC TS 4C 3H 8H 7H 8C QS QH KH","9C AD 9D 3D 6D KC JS 2H 2S KD 3C 2D TC","7C TH JC 6S TD 4S 4H 9H JD AH 5S QD 7D"],"rules":{"direction":"anticlockwise","gather":"each-trick","level_tens":"tricks","must_trump":false,"partner_deals":"never","players":4,"points":[1,2,3],"streak":0,"target":0,"trump":"called"},"run":[0,0],"score":[0,0]}',NULL,NULL,NULL);
CREATE TABLE daily_tries (
	player TEXT NOT NULL, 
	day TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	is_finished BOOLEAN NOT NULL, 
	code TEXT, 
	points INTEGER, 
	tens INTEGER, 
	PRIMARY KEY (player, day, number)
);
INSERT INTO "daily_tries" VALUES('9fb93e93b2f42ab1d60660300c454df7','2027-01-01',1,1.79876499016905975342e+09,0,'CWXPTC',NULL,NULL);
CREATE TABLE deals (
	"key" TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE devices (
	browser TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (browser)
);
CREATE TABLE heads (
	code TEXT NOT NULL, 
	sequence BIGINT NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	is_unfinished BOOLEAN NOT NULL, 
	PRIMARY KEY (code)
)
 WITHOUT ROWID

;
INSERT INTO "heads" VALUES('CWXPTC',14,1.79876499302633333209e+09,NULL,0);
CREATE TABLE links (
	token TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	lessons TEXT NOT NULL, 
	PRIMARY KEY (token)
);
CREATE TABLE log (
	code TEXT NOT NULL, 
	sequence BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	step BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, sequence)
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('CWXPTC',0,1.79876499016764640806e+09,0,'arranged','{"seating":{"rules":{"trump":"ask","target":0},"seats":[{"tokens":["dfd4a7fc1bbfbc34842ba95747880c40"],"browsers":["9fb93e93b2f42ab1d60660300c454df7"],"is_founder":true},{"level":"hard"},{"level":"hard"},{"level":"hard"}],"pace":"normal","turn_seconds":0,"absence_seconds":0.0,"secret":"","purpose":"daily","origin":"2027-01-01/1","seed":535750286}}');
INSERT INTO "log" VALUES('CWXPTC',1,1.79876499016764640806e+09,0,'dealt','{"seating":{"rules":{"trump":"ask","target":0},"seats":[{"tokens":["dfd4a7fc1bbfbc34842ba95747880c40"],"browsers":["9fb93e93b2f42ab1d60660300c454df7"],"is_founder":true},{"level":"hard"},{"level":"hard"},{"level":"hard"}],"pace":"normal","turn_seconds":0,"absence_seconds":0.0,"secret":"","purpose":"daily","origin":"2027-01-01/1","seed":535750286},"step":0,"match":1,"number":1,"standing":{},"dealer":3,"hands":["TC 4H 9C 5S TH 9D 7C 6D QD KD AC 8D 5C","QC 7D 8H TS 2S 3H 2D 9S 2C AD 2H AH 4C","8C 4S JD 5H 8S 6S JH QS 6C 6H KC 4D KS","7S QH 9H 3C JC 7H 5D 3S JS TD KH AS 3D"],"drawn":null,"shuffle":null}');
INSERT INTO "log" VALUES('CWXPTC',2,1.79876499018740224839e+09,0,'acted','{"seat":0,"action":"hide 5S"}');
INSERT INTO "log" VALUES('CWXPTC',3,1.79876499069252967838e+09,1,'acted','{"seat":0,"action":"TH"}');
INSERT INTO "log" VALUES('CWXPTC',4,1.79876499137064266202e+09,2,'acted','{"seat":1,"action":"AH","by":"computer"}');
INSERT INTO "log" VALUES('CWXPTC',5,1.79876499152312302586e+09,3,'acted','{"seat":2,"action":"5H","by":"computer"}');
INSERT INTO "log" VALUES('CWXPTC',6,1.79876499167601537707e+09,4,'acted','{"seat":3,"action":"7H","by":"computer"}');
INSERT INTO "log" VALUES('CWXPTC',7,1.79876499182909083368e+09,5,'acted','{"seat":1,"action":"2H","by":"computer"}');
INSERT INTO "log" VALUES('CWXPTC',8,1.79876499198204421996e+09,6,'acted','{"seat":2,"action":"JH","by":"computer"}');
INSERT INTO "log" VALUES('CWXPTC',9,1.79876499214541816715e+09,7,'acted','{"seat":3,"action":"QH","by":"computer"}');
INSERT INTO "log" VALUES('CWXPTC',10,1.79876499221322154993e+09,8,'acted','{"seat":0,"action":"4H"}');
INSERT INTO "log" VALUES('CWXPTC',11,1.79876499236534619337e+09,9,'acted','{"seat":3,"action":"JC","by":"computer"}');
INSERT INTO "log" VALUES('CWXPTC',12,1.79876499272091984753e+09,10,'acted','{"seat":0,"action":"AC"}');
INSERT INTO "log" VALUES('CWXPTC',13,1.79876499287377738947e+09,11,'acted','{"seat":1,"action":"2C","by":"computer"}');
INSERT INTO "log" VALUES('CWXPTC',14,1.79876499302633333209e+09,12,'acted','{"seat":2,"action":"6C","by":"computer"}');
CREATE TABLE matches (
	player TEXT NOT NULL, 
	id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	length INTEGER NOT NULL, 
	last_deal TEXT NOT NULL, 
	body TEXT NOT NULL, 
	code TEXT, 
	number INTEGER, 
	record TEXT, 
	PRIMARY KEY (player, id)
);
CREATE TABLE played (
	deal TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	method TEXT NOT NULL, 
	level TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	result TEXT NOT NULL, 
	tens INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	helped TEXT NOT NULL, 
	is_own BOOLEAN NOT NULL, 
	PRIMARY KEY (deal, seat, player)
);
CREATE TABLE reviews (
	deal TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	edition INTEGER NOT NULL, 
	decisions INTEGER NOT NULL, 
	accuracy DOUBLE, 
	body TEXT NOT NULL, 
	PRIMARY KEY (deal, seat)
);
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('daily','d0b7b613c5bf2003e3aec98d1f871d065277733ec941a0a6cfb5f622f4aea865');
CREATE TABLE sittings (
	browser TEXT NOT NULL, 
	code TEXT NOT NULL, 
	read_to BIGINT DEFAULT '-1' NOT NULL, 
	bookmark TEXT, 
	PRIMARY KEY (browser, code)
)
 WITHOUT ROWID

;
INSERT INTO "sittings" VALUES('9fb93e93b2f42ab1d60660300c454df7','CWXPTC',-1,NULL);
CREATE INDEX heads_by_due ON heads (due_at);
CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX matches_by_time ON matches (player, at);
CREATE INDEX played_by_match ON played (player, match_id, number);
CREATE INDEX played_by_time ON played (player, at);
CREATE INDEX daily_tries_by_day ON daily_tries (day, is_finished);
COMMIT;
