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
INSERT INTO "daily_deals" VALUES('2026-12-27',1,2137715929,'{"actions":[],"dealer":3,"drawn":null,"format":1,"hands":["5D 6H JD 3H 9H KH JC TC 8C 5S 4D TS 8S","7D KC 8D QC KS QS 4S KD QH 2H 9D 7S 3C","JH JS 7H 2D 6C AC 8H 7C 4H 5H AH 3D 9S","TD AD 2S 5C QD AS 9C 2C 4C TH 3S 6S 6D"],"rules":{"direction":"anticlockwise","gather":"each-trick","level_tens":"tricks","must_trump":false,"partner_deals":"never","players":4,"points":[1,2,3],"streak":0,"target":0,"trump":"ask"},"run":[0,0],"score":[0,0]}',NULL,NULL,NULL);
INSERT INTO "daily_deals" VALUES('2026-12-27',2,589251906,'{"actions":[],"dealer":2,"drawn":null,"format":1,"hands":["4H 2H TD 2S JD 6D TH AH 3S QS AS JH QC","8C 9S AC KC 7D 3H 8D 4D 2C 8H 3D 5C 8S","9D 5D 7C 3C 7S 9H TC 4S QD AD 9C KH JS","5S 6H 5H 7H 6C JC 6S 4C QH TS KS 2D KD"],"rules":{"direction":"anticlockwise","gather":"each-trick","level_tens":"tricks","must_trump":false,"partner_deals":"never","players":4,"points":[1,2,3],"streak":0,"target":0,"trump":"cut-five"},"run":[0,0],"score":[0,0]}',NULL,NULL,NULL);
INSERT INTO "daily_deals" VALUES('2026-12-27',3,878062701,'{"actions":[],"dealer":2,"drawn":null,"format":1,"hands":["9D 2S KD 3H 3S AH JS 8H 6S KH 4D 5C AS","4C 8S 3C 6H TH 6C JC 7H 6D AC 3D 8C QD","TS QC KC KS QH 7D 5D 9H TD JD 7C 9C 5H","4H QS 9S 2C JH 7S 2D 5S 8D AD 2H TC 4S"],"rules":{"direction":"anticlockwise","gather":"each-trick","level_tens":"tricks","must_trump":false,"partner_deals":"never","players":4,"points":[1,2,3],"streak":0,"target":0,"trump":"called"},"run":[0,0],"score":[0,0]}',NULL,NULL,NULL);
INSERT INTO "daily_deals" VALUES('2026-12-28',1,1568944631,'{"actions":[],"dealer":3,"drawn":null,"format":1,"hands":["4S 8H 6D 9C JD 9S 6S 8C 7H QS 5H 3C AD","7C 4D QH 8D KS TS AC 3S KC AH 5C JH AS","6H 5S 9H 9D 6C 2H TH 4H 7S 2D JC KH 2S","JS 2C 4C TD 7D QD 8S QC KD TC 5D 3D 3H"],"rules":{"direction":"anticlockwise","gather":"each-trick","level_tens":"tricks","must_trump":false,"partner_deals":"never","players":4,"points":[1,2,3],"streak":0,"target":0,"trump":"hidden"},"run":[0,0],"score":[0,0]}',NULL,NULL,NULL);
INSERT INTO "daily_deals" VALUES('2026-12-28',2,51115092,'{"actions":[],"dealer":1,"drawn":null,"format":1,"hands":["TC 7D KS 9D 4S 4C QH 9C 8D 8S 4H 5S 5D","3D 6H 6S 2H AS KH 3C 9S JD 9H QD AC 3S","2C TD 3H QC 6D JS 2D 4D JH 7H 8H KC 7S","QS KD 5C 7C 8C TS 6C 2S TH AH AD JC 5H"],"rules":{"direction":"anticlockwise","gather":"each-trick","level_tens":"tricks","must_trump":false,"partner_deals":"never","players":4,"points":[1,2,3],"streak":0,"target":0,"trump":"cut"},"run":[0,0],"score":[0,0]}',NULL,NULL,NULL);
INSERT INTO "daily_deals" VALUES('2026-12-28',3,1900308529,'{"actions":[],"dealer":2,"drawn":null,"format":1,"hands":["AC 5S KD 5C KH 2H KC 3D TC 9S 6D 7D 4D","AH QH 9D 6H 8S QC TD QD JC 9H 3S 2C 7S","JH 7H 4C KS AS 5H 2D 4H 3H 2S AD JD TH","8H 3C TS QS 4S 7C 6C 8D JS 9C 6S 5D 8C"],"rules":{"direction":"anticlockwise","gather":"each-trick","level_tens":"tricks","must_trump":false,"partner_deals":"never","players":4,"points":[1,2,3],"streak":0,"target":0,"trump":"called"},"run":[0,0],"score":[0,0]}',NULL,NULL,NULL);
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
INSERT INTO "daily_tries" VALUES('96ee49cd3cf1d7221fe8ef44d43cf684','2026-12-27',1,1.7985873356339588165e+09,1,'9JRM33',1,2);
INSERT INTO "daily_tries" VALUES('96ee49cd3cf1d7221fe8ef44d43cf684','2026-12-28',2,1.79858733957472848889e+09,1,'7EN49R',-1,1);
CREATE TABLE deals (
	"key" TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "deals" VALUES('kQgw6hBM6DXm6hKySLbx',1.79858734149680709844e+09,'{"actions":["9S","KS","2S","JS","2C","7C","AC","KC","AS","6S","5S","3S","AH","KH","TH","8H","5C","JC","4C","2D","4S","4H","5H","7S","9C","QS","TC","3C","6C","3H","7H","QH","8C","2H","8S","8D","AD","JD","KD","4D","9D","TD","7D","6D","QC","5D","9H","QD","TS","6H","3D","JH"],"dealer":3,"drawn":null,"format":1,"hands":["KD KC KH 3C 7D JC 3D 3H 9S 5D 5H 6S 2H","7H 9H 7S 4D 8S 9C 5S 6D KS 4C JH 2C TH","8D 4S 8H 2D AD QH 9D 2S TS 7C QS 3S QD","4H QC TC AC JS AS 6C AH 5C 6H TD JD 8C"],"rules":{"direction":"anticlockwise","gather":"each-trick","level_tens":"tricks","must_trump":false,"partner_deals":"never","players":4,"points":[1,2,3],"streak":0,"target":0,"trump":"cut"},"run":[0,0],"score":[0,0]}');
INSERT INTO "deals" VALUES('fZy1uL5TVdoZxW1o1gIn',1.79858734149680709844e+09,'{"actions":["hide 9H","TS","4S","JS","AS","TH","KH","2H","4H","8S","7S","9S","2S","AH","ask","2C","9H","QH","7H","4C","6H","7D","2D","6D","JD","8D","5S","KS","3D","3S","KD","5H","QD","5D","6C","5C","JC","QC","9D","7C","TD","4D","9C","TC","KC","AC","8H","6S","3H","3C","JH","AD","8C","QS"],"dealer":3,"drawn":null,"format":1,"hands":["5D 6H JD 3H 9H KH JC TC 8C 5S 4D TS 8S","7D KC 8D QC KS QS 4S KD QH 2H 9D 7S 3C","JH JS 7H 2D 6C AC 8H 7C 4H 5H AH 3D 9S","TD AD 2S 5C QD AS 9C 2C 4C TH 3S 6S 6D"],"rules":{"direction":"anticlockwise","gather":"each-trick","level_tens":"tricks","must_trump":false,"partner_deals":"never","players":4,"points":[1,2,3],"streak":0,"target":0,"trump":"ask"},"run":[0,0],"score":[0,0]}');
INSERT INTO "deals" VALUES('azaaqiW-fxSSLiQ_nsi7',1.79858734526866459848e+09,'{"actions":["5D","9D","AD","QD","2D","JD","KD","7D","4S","KS","QS","AS","TS","JS","7S","2H","8D","6D","3D","TD","9S","8S","6S","TC","4H","KH","3H","AH","5S","4D","2S","6H","3S","5H","9H","2C","3C","KC","6C","AC","8H","5C","QH","TH","JC","9C","7C","8C","QC","JH","7H","4C"],"dealer":0,"drawn":"TC","format":1,"hands":["JD AC QD TS 9S 9H 4C KH AS TD 2S 8C 8H","2C QC 4S JS 3C KD 6H 8D 5D 5C JC 8S 3H","9D 9C 7D QH KS 6D KC 6S 7S AH 3S JH 5S","2H 7H 6C 3D TH 4D 2D TC 5H AD 4H QS 7C"],"rules":{"direction":"anticlockwise","gather":"each-trick","level_tens":"tricks","must_trump":false,"partner_deals":"never","players":4,"points":[1,1,1],"streak":0,"target":2,"trump":"open"},"run":[0,0],"score":[0,0]}');
CREATE TABLE devices (
	browser TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (browser)
);
INSERT INTO "devices" VALUES('d10e2d7a27b8679818c2a597bba88ede','96ee49cd3cf1d7221fe8ef44d43cf684');
INSERT INTO "devices" VALUES('96ee49cd3cf1d7221fe8ef44d43cf684','96ee49cd3cf1d7221fe8ef44d43cf684');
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
INSERT INTO "heads" VALUES('7A4N7C',110,1.79858734646981072427e+09,NULL,0);
INSERT INTO "heads" VALUES('7EN49R',54,1.79858734084910154345e+09,NULL,0);
INSERT INTO "heads" VALUES('9JRM33',56,1.79858733919154620177e+09,NULL,0);
INSERT INTO "heads" VALUES('9N4EXF',70,1.79858734811068081858e+09,NULL,1);
INSERT INTO "heads" VALUES('A3JY77',55,1.79858734146709942818e+09,NULL,0);
INSERT INTO "heads" VALUES('NXMWYF',4,1.7985873482613942623e+09,NULL,0);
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
INSERT INTO "log" VALUES('7A4N7C',0,1.79858734415062546723e+09,0,'arranged','{"seating":{"rules":{"trump":"open","points":[1,1,1],"target":2},"seats":[{"name":"आशा","tokens":["94e2c634011bf4b7723cb2699864dda6"],"browsers":["96ee49cd3cf1d7221fe8ef44d43cf684"],"is_founder":true},{"level":"easy"},{},{"level":"easy"}],"pace":"instant","turn_seconds":0,"absence_seconds":60.0,"secret":"2a079b6b4a54c8b9b661fd449a55fb1fc1f039ab72a66405c1681b2dd8f26240"}}');
INSERT INTO "log" VALUES('7A4N7C',1,1.79858734417965269091e+09,0,'seat','{"number":2,"seat":{"name":"Raj","tokens":["42a6281f54cfcd7d0acad5f587a2d992"],"browsers":["7589a715fd5b0642c8f17686630e2d9a"]}}');
INSERT INTO "log" VALUES('7A4N7C',2,1.79858734420895147328e+09,0,'dealt','{"seating":{"rules":{"trump":"open","points":[1,1,1],"target":2},"seats":[{"name":"आशा","tokens":["94e2c634011bf4b7723cb2699864dda6"],"browsers":["96ee49cd3cf1d7221fe8ef44d43cf684"],"is_founder":true},{"level":"easy"},{"name":"Raj","tokens":["42a6281f54cfcd7d0acad5f587a2d992"],"browsers":["7589a715fd5b0642c8f17686630e2d9a"]},{"level":"easy"}],"pace":"instant","turn_seconds":0,"absence_seconds":60.0,"secret":"b704fe2174d45c43f9b42f9710da51b5c8bbd60f6ed598850943079156fa3f52"},"step":0,"match":1,"number":1,"standing":{},"dealer":0,"hands":["JD AC QD TS 9S 9H 4C KH AS TD 2S 8C 8H","2C QC 4S JS 3C KD 6H 8D 5D 5C JC 8S 3H","9D 9C 7D QH KS 6D KC 6S 7S AH 3S JH 5S","2H 7H 6C 3D TH 4D 2D TC 5H AD 4H QS 7C"],"drawn":"TC","shuffle":{"secret":"2a079b6b4a54c8b9b661fd449a55fb1fc1f039ab72a66405c1681b2dd8f26240","contributions":["","","",""]},"draw":[[[0,"AC"],[1,"7D"],[2,"7H"],[3,"3H"]]]}');
INSERT INTO "log" VALUES('7A4N7C',3,1.79858734422036600116e+09,0,'acted','{"seat":1,"action":"5D","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',4,1.79858734425045156471e+09,1,'acted','{"seat":2,"action":"9D"}');
INSERT INTO "log" VALUES('7A4N7C',5,1.79858734425968790049e+09,2,'acted','{"seat":3,"action":"AD","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',6,1.79858734429683184618e+09,3,'acted','{"seat":0,"action":"QD"}');
INSERT INTO "log" VALUES('7A4N7C',7,1.79858734430466866496e+09,4,'acted','{"seat":3,"action":"2D","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',8,1.79858734434263634678e+09,5,'acted','{"seat":0,"action":"JD"}');
INSERT INTO "log" VALUES('7A4N7C',9,1.79858734435028243064e+09,6,'acted','{"seat":1,"action":"KD","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',10,1.79858734436242699624e+09,7,'acted','{"seat":2,"action":"7D"}');
INSERT INTO "log" VALUES('7A4N7C',11,1.79858734437631940846e+09,8,'acted','{"seat":1,"action":"4S","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',12,1.7985873444006748199e+09,9,'acted','{"seat":2,"action":"KS"}');
INSERT INTO "log" VALUES('7A4N7C',13,1.79858734440378069873e+09,10,'acted','{"seat":3,"action":"QS","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',14,1.79858734442894649505e+09,11,'acted','{"seat":0,"action":"AS"}');
INSERT INTO "log" VALUES('7A4N7C',15,1.79858734446131491658e+09,12,'acted','{"seat":0,"action":"TS"}');
INSERT INTO "log" VALUES('7A4N7C',16,1.79858734446652960775e+09,13,'acted','{"seat":1,"action":"JS","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',17,1.79858734449369931217e+09,14,'acted','{"seat":2,"action":"7S"}');
INSERT INTO "log" VALUES('7A4N7C',18,1.79858734451564431194e+09,15,'acted','{"seat":3,"action":"2H","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',19,1.79858734453498220447e+09,16,'acted','{"seat":1,"action":"8D","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',20,1.79858734455667543415e+09,17,'acted','{"seat":2,"action":"6D"}');
INSERT INTO "log" VALUES('7A4N7C',21,1.79858734456324505807e+09,18,'acted','{"seat":3,"action":"3D","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',22,1.79858734458422183993e+09,19,'acted','{"seat":0,"action":"TD"}');
INSERT INTO "log" VALUES('7A4N7C',23,1.79858734462566399571e+09,20,'acted','{"seat":0,"action":"9S"}');
INSERT INTO "log" VALUES('7A4N7C',24,1.79858734464377808572e+09,21,'acted','{"seat":1,"action":"8S","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',25,1.79858734466967606544e+09,22,'acted','{"seat":2,"action":"6S"}');
INSERT INTO "log" VALUES('7A4N7C',26,1.79858734467851138117e+09,23,'acted','{"seat":3,"action":"TC","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',27,1.79858734469073128703e+09,24,'acted','{"seat":3,"action":"4H","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',28,1.79858734470196962359e+09,25,'acted','{"seat":0,"action":"KH"}');
INSERT INTO "log" VALUES('7A4N7C',29,1.79858734470617079737e+09,26,'acted','{"seat":1,"action":"3H","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',30,1.79858734472263908383e+09,27,'acted','{"seat":2,"action":"AH"}');
INSERT INTO "log" VALUES('7A4N7C',31,1.79858734476885437966e+09,28,'acted','{"seat":2,"action":"5S"}');
INSERT INTO "log" VALUES('7A4N7C',32,1.79858734478292870521e+09,29,'acted','{"seat":3,"action":"4D","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',33,1.79858734480559754372e+09,30,'acted','{"seat":0,"action":"2S"}');
INSERT INTO "log" VALUES('7A4N7C',34,1.79858734481030082706e+09,31,'acted','{"seat":1,"action":"6H","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',35,1.79858734483233022685e+09,32,'acted','{"seat":2,"action":"3S"}');
INSERT INTO "log" VALUES('7A4N7C',36,1.79858734485008287429e+09,33,'acted','{"seat":3,"action":"5H","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',37,1.79858734487792372705e+09,34,'acted','{"seat":0,"action":"9H"}');
INSERT INTO "log" VALUES('7A4N7C',38,1.79858734488389873499e+09,35,'acted','{"seat":1,"action":"2C","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',39,1.79858734489841246605e+09,36,'acted','{"seat":1,"action":"3C","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',40,1.79858734494171571731e+09,37,'acted','{"seat":2,"action":"KC"}');
INSERT INTO "log" VALUES('7A4N7C',41,1.79858734495428085331e+09,38,'acted','{"seat":3,"action":"6C","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',42,1.79858734498636603353e+09,39,'acted','{"seat":0,"action":"AC"}');
INSERT INTO "log" VALUES('7A4N7C',43,1.79858734502688145636e+09,40,'acted','{"seat":0,"action":"8H"}');
INSERT INTO "log" VALUES('7A4N7C',44,1.7985873450365428925e+09,41,'acted','{"seat":1,"action":"5C","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',45,1.79858734505766153328e+09,42,'acted','{"seat":2,"action":"QH"}');
INSERT INTO "log" VALUES('7A4N7C',46,1.7985873450697250366e+09,43,'acted','{"seat":3,"action":"TH","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',47,1.79858734508260154722e+09,44,'acted','{"seat":1,"action":"JC","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',48,1.79858734510994052891e+09,45,'acted','{"seat":2,"action":"9C"}');
INSERT INTO "log" VALUES('7A4N7C',49,1.79858734511464810369e+09,46,'acted','{"seat":3,"action":"7C","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',50,1.7985873451434895992e+09,47,'acted','{"seat":0,"action":"8C"}');
INSERT INTO "log" VALUES('7A4N7C',51,1.7985873451485161781e+09,48,'acted','{"seat":1,"action":"QC","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',52,1.7985873451684248447e+09,49,'acted','{"seat":2,"action":"JH"}');
INSERT INTO "log" VALUES('7A4N7C',53,1.79858734517910242084e+09,50,'acted','{"seat":3,"action":"7H","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',54,1.79858734520690369609e+09,51,'acted','{"seat":0,"action":"4C"}');
INSERT INTO "log" VALUES('7A4N7C',55,1.79858734520690369609e+09,52,'scored','{"match":1,"number":1,"rules":{"trump":"open","points":[1,1,1],"target":2},"dealer":0,"hands":["JD AC QD TS 9S 9H 4C KH AS TD 2S 8C 8H","2C QC 4S JS 3C KD 6H 8D 5D 5C JC 8S 3H","9D 9C 7D QH KS 6D KC 6S 7S AH 3S JH 5S","2H 7H 6C 3D TH 4D 2D TC 5H AD 4H QS 7C"],"drawn":"TC","shuffle":{"secret":"2a079b6b4a54c8b9b661fd449a55fb1fc1f039ab72a66405c1681b2dd8f26240","contributions":["","","",""]},"actions":"5D,9D,AD,QD,2D,JD,KD,7D,4S,KS,QS,AS,TS,JS,7S,2H,8D,6D,3D,TD,9S,8S,6S,TC,4H,KH,3H,AH,5S,4D,2S,6H,3S,5H,9H,2C,3C,KC,6C,AC,8H,5C,QH,TH,JC,9C,7C,8C,QC,JH,7H,4C","trump":"C","winner":1,"result":"win","tens":[1,3],"tricks":[5,8],"points":1,"standing":{"score":[0,1],"run":[0,1],"tens":[1,3]},"next_dealer":0,"match_winner":null,"score_before":[0,0],"run_before":[0,0]}');
INSERT INTO "log" VALUES('7A4N7C',56,1.79858734520690369609e+09,52,'dealt','{"seating":{"rules":{"trump":"open","points":[1,1,1],"target":2},"seats":[{"name":"आशा","tokens":["94e2c634011bf4b7723cb2699864dda6"],"browsers":["96ee49cd3cf1d7221fe8ef44d43cf684"],"is_founder":true},{"level":"easy"},{"name":"Raj","tokens":["42a6281f54cfcd7d0acad5f587a2d992"],"browsers":["7589a715fd5b0642c8f17686630e2d9a"]},{"level":"easy"}],"pace":"instant","turn_seconds":0,"absence_seconds":60.0,"secret":"022e22febd2feae88dd31de973524e97967da07e69cafa7a18cdfd4dba917da0"},"step":52,"match":1,"number":2,"standing":{"score":[0,1],"run":[0,1],"tens":[1,3]},"dealer":0,"hands":["6S 7D KH 6C TC 9S QH 9D 4H QD KC KS TS","8D AD 3C 2H AH 3H TD 7C 5S TH 9H KD 3S","AS 6H JC 5C JD 2C 7H JH 7S 2S AC 4C 8C","6D 3D 4S JS 4D 8S 9C 5D 5H QS 2D QC 8H"],"drawn":"3D","shuffle":{"secret":"b704fe2174d45c43f9b42f9710da51b5c8bbd60f6ed598850943079156fa3f52","contributions":["","","",""]}}');
INSERT INTO "log" VALUES('7A4N7C',57,1.79858734521473169324e+09,52,'acted','{"seat":1,"action":"AH","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',58,1.79858734523232984547e+09,53,'acted','{"seat":2,"action":"JH"}');
INSERT INTO "log" VALUES('7A4N7C',59,1.79858734523573470117e+09,54,'acted','{"seat":3,"action":"5H","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',60,1.79858734533771443368e+09,55,'arranged','{"seating":{"rules":{"trump":"open","points":[1,1,1],"target":2},"seats":[{"name":"आशा","tokens":["94e2c634011bf4b7723cb2699864dda6"],"browsers":["96ee49cd3cf1d7221fe8ef44d43cf684"],"is_founder":true},{"level":"easy"},{},{"level":"easy"}],"pace":"instant","turn_seconds":0,"absence_seconds":60.0,"secret":"022e22febd2feae88dd31de973524e97967da07e69cafa7a18cdfd4dba917da0"}}');
INSERT INTO "log" VALUES('7A4N7C',61,1.79858734537775182722e+09,55,'acted','{"seat":0,"action":"KH"}');
INSERT INTO "log" VALUES('7A4N7C',62,1.79858734538753485682e+09,56,'acted','{"seat":1,"action":"3S","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',63,1.79858734540717101098e+09,57,'acted','{"seat":2,"action":"AS","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',64,1.79858734542262077332e+09,58,'acted','{"seat":3,"action":"4S","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',65,1.79858734546015095715e+09,59,'acted','{"seat":0,"action":"KS"}');
INSERT INTO "log" VALUES('7A4N7C',66,1.79858734548657846446e+09,60,'acted','{"seat":2,"action":"JD","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',67,1.7985873454943504333e+09,61,'acted','{"seat":3,"action":"2D","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',68,1.79858734551169323918e+09,62,'acted','{"seat":0,"action":"QD"}');
INSERT INTO "log" VALUES('7A4N7C',69,1.79858734552236723897e+09,63,'acted','{"seat":1,"action":"KD","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',70,1.79858734552555131914e+09,64,'acted','{"seat":1,"action":"3C","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',71,1.79858734554770565037e+09,65,'acted','{"seat":2,"action":"AC","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',72,1.79858734556126356124e+09,66,'acted','{"seat":3,"action":"9C","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',73,1.79858734559048080445e+09,67,'acted','{"seat":0,"action":"KC"}');
INSERT INTO "log" VALUES('7A4N7C',74,1.79858734560925173761e+09,68,'acted','{"seat":2,"action":"2C","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',75,1.79858734562979793547e+09,69,'acted','{"seat":3,"action":"QC","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',76,1.7985873456572625637e+09,70,'acted','{"seat":0,"action":"TC"}');
INSERT INTO "log" VALUES('7A4N7C',77,1.79858734566881775856e+09,71,'acted','{"seat":1,"action":"7C","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',78,1.79858734568576073649e+09,72,'acted','{"seat":3,"action":"8S","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',79,1.79858734572443819043e+09,73,'acted','{"seat":0,"action":"TS"}');
INSERT INTO "log" VALUES('7A4N7C',80,1.79858734574759507179e+09,74,'acted','{"seat":1,"action":"5S","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',81,1.79858734579133343689e+09,75,'acted','{"seat":2,"action":"2S","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',82,1.79858734582263135905e+09,76,'acted','{"seat":0,"action":"9S"}');
INSERT INTO "log" VALUES('7A4N7C',83,1.79858734583433771134e+09,77,'acted','{"seat":1,"action":"2H","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',84,1.7985873458511126041e+09,78,'acted','{"seat":2,"action":"7S","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',85,1.79858734586763119702e+09,79,'acted','{"seat":3,"action":"JS","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',86,1.79858734588449358936e+09,80,'acted','{"seat":3,"action":"8H","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',87,1.79858734590965485579e+09,81,'acted','{"seat":0,"action":"QH"}');
INSERT INTO "log" VALUES('7A4N7C',88,1.79858734592882013323e+09,82,'acted','{"seat":1,"action":"3H","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',89,1.79858734595097565648e+09,83,'acted','{"seat":2,"action":"6H","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',90,1.7985873459796926975e+09,84,'acted','{"seat":0,"action":"6S"}');
INSERT INTO "log" VALUES('7A4N7C',91,1.79858734599806499481e+09,85,'acted','{"seat":1,"action":"9H","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',92,1.79858734601559352873e+09,86,'acted','{"seat":2,"action":"7H","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',93,1.79858734603809165952e+09,87,'acted','{"seat":3,"action":"QS","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',94,1.79858734605504655837e+09,88,'acted','{"seat":3,"action":"3D","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',95,1.79858734608861875535e+09,89,'acted','{"seat":0,"action":"9D"}');
INSERT INTO "log" VALUES('7A4N7C',96,1.79858734610456728938e+09,90,'acted','{"seat":1,"action":"AD","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',97,1.79858734615051245688e+09,91,'acted','{"seat":2,"action":"4C","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',98,1.79858734617267346385e+09,92,'acted','{"seat":1,"action":"8D","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',99,1.79858734619806122779e+09,93,'acted','{"seat":2,"action":"5C","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',100,1.79858734623395395278e+09,94,'acted','{"seat":3,"action":"4D","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',101,1.79858734627066564563e+09,95,'acted','{"seat":0,"action":"7D"}');
INSERT INTO "log" VALUES('7A4N7C',102,1.79858734629793667793e+09,96,'acted','{"seat":1,"action":"TH","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',103,1.7985873463187997341e+09,97,'acted','{"seat":2,"action":"8C","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',104,1.79858734634548330308e+09,98,'acted','{"seat":3,"action":"5D","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',105,1.79858734639787197114e+09,99,'acted','{"seat":0,"action":"4H"}');
INSERT INTO "log" VALUES('7A4N7C',106,1.79858734640146493907e+09,100,'acted','{"seat":3,"action":"6D","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',107,1.79858734644205617899e+09,101,'acted','{"seat":0,"action":"6C"}');
INSERT INTO "log" VALUES('7A4N7C',108,1.79858734645814585684e+09,102,'acted','{"seat":1,"action":"TD","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',109,1.79858734646981072427e+09,103,'acted','{"seat":2,"action":"JC","by":"computer"}');
INSERT INTO "log" VALUES('7A4N7C',110,1.79858734646981072427e+09,104,'scored','{"match":1,"number":2,"rules":{"trump":"open","points":[1,1,1],"target":2},"dealer":0,"hands":["6S 7D KH 6C TC 9S QH 9D 4H QD KC KS TS","8D AD 3C 2H AH 3H TD 7C 5S TH 9H KD 3S","AS 6H JC 5C JD 2C 7H JH 7S 2S AC 4C 8C","6D 3D 4S JS 4D 8S 9C 5D 5H QS 2D QC 8H"],"drawn":"3D","shuffle":{"secret":"b704fe2174d45c43f9b42f9710da51b5c8bbd60f6ed598850943079156fa3f52","contributions":["","","",""]},"actions":"AH,JH,5H,KH,3S,AS,4S,KS,JD,2D,QD,KD,3C,AC,9C,KC,2C,QC,TC,7C,8S,TS,5S,2S,9S,2H,7S,JS,8H,QH,3H,6H,6S,9H,7H,QS,3D,9D,AD,4C,8D,5C,4D,7D,TH,8C,5D,4H,6D,6C,TD,JC","trump":"D","winner":1,"result":"win","tens":[1,3],"tricks":[4,9],"points":1,"standing":{"score":[0,2],"run":[0,2],"tens":[2,6]},"next_dealer":0,"match_winner":1,"score_before":[0,1],"run_before":[0,1]}');
INSERT INTO "log" VALUES('7EN49R',0,1.79858733956883978842e+09,0,'arranged','{"seating":{"rules":{"trump":"cut","target":0},"seats":[{"tokens":["933393d0b3fb27878d2bf431aac985a2"],"browsers":["d10e2d7a27b8679818c2a597bba88ede"],"is_founder":true},{"level":"hard"},{"level":"hard"},{"level":"hard"}],"pace":"normal","turn_seconds":0,"absence_seconds":0.0,"secret":"","purpose":"daily","origin":"2026-12-28/2","seed":51115092}}');
INSERT INTO "log" VALUES('7EN49R',1,1.79858733956883978842e+09,0,'dealt','{"seating":{"rules":{"trump":"cut","target":0},"seats":[{"tokens":["933393d0b3fb27878d2bf431aac985a2"],"browsers":["d10e2d7a27b8679818c2a597bba88ede"],"is_founder":true},{"level":"hard"},{"level":"hard"},{"level":"hard"}],"pace":"normal","turn_seconds":0,"absence_seconds":0.0,"secret":"","purpose":"daily","origin":"2026-12-28/2","seed":51115092},"step":0,"match":1,"number":1,"standing":{},"dealer":1,"hands":["TC 7D KS 9D 4S 4C QH 9C 8D 8S 4H 5S 5D","3D 6H 6S 2H AS KH 3C 9S JD 9H QD AC 3S","2C TD 3H QC 6D JS 2D 4D JH 7H 8H KC 7S","QS KD 5C 7C 8C TS 6C 2S TH AH AD JC 5H"],"drawn":null,"shuffle":null}');
INSERT INTO "log" VALUES('7EN49R',2,1.79858734010146117205e+09,0,'acted','{"seat":2,"action":"JS","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',3,1.79858734011665248866e+09,1,'acted','{"seat":3,"action":"QS","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',4,1.79858734015466094021e+09,2,'acted','{"seat":0,"action":"KS"}');
INSERT INTO "log" VALUES('7EN49R',5,1.79858734016944813729e+09,3,'acted','{"seat":1,"action":"AS","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',6,1.79858734018556094174e+09,4,'acted','{"seat":1,"action":"AC","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',7,1.79858734019792413706e+09,5,'acted','{"seat":2,"action":"2C","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',8,1.79858734020543742176e+09,6,'acted','{"seat":3,"action":"5C","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',9,1.79858734022177290919e+09,7,'acted','{"seat":0,"action":"TC"}');
INSERT INTO "log" VALUES('7EN49R',10,1.79858734023481035228e+09,8,'acted','{"seat":1,"action":"3C","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',11,1.79858734024345183369e+09,9,'acted','{"seat":2,"action":"KC","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',12,1.79858734025744748108e+09,10,'acted','{"seat":3,"action":"6C","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',13,1.79858734027762508398e+09,11,'acted','{"seat":0,"action":"9C"}');
INSERT INTO "log" VALUES('7EN49R',14,1.79858734028640174871e+09,12,'acted','{"seat":2,"action":"7S","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',15,1.79858734029571175577e+09,13,'acted','{"seat":3,"action":"TS","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',16,1.79858734031596064571e+09,14,'acted','{"seat":0,"action":"8S"}');
INSERT INTO "log" VALUES('7EN49R',17,1.79858734033483600618e+09,15,'acted','{"seat":1,"action":"3S","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',18,1.7985873403461329937e+09,16,'acted','{"seat":3,"action":"7C","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',19,1.7985873403698654175e+09,17,'acted','{"seat":0,"action":"4C"}');
INSERT INTO "log" VALUES('7EN49R',20,1.79858734038557624814e+09,18,'acted','{"seat":1,"action":"6S","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',21,1.79858734038858103748e+09,19,'acted','{"seat":2,"action":"QC","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',22,1.79858734040944862365e+09,20,'acted','{"seat":1,"action":"JD","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',23,1.79858734042690324777e+09,21,'acted','{"seat":2,"action":"2D","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',24,1.79858734043595886236e+09,22,'acted','{"seat":3,"action":"KD","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',25,1.79858734045173668863e+09,23,'acted','{"seat":0,"action":"9D"}');
INSERT INTO "log" VALUES('7EN49R',26,1.79858734046964311597e+09,24,'acted','{"seat":3,"action":"2S","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',27,1.79858734049085617059e+09,25,'acted','{"seat":0,"action":"5S"}');
INSERT INTO "log" VALUES('7EN49R',28,1.79858734049922871587e+09,26,'acted','{"seat":1,"action":"9S","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',29,1.7985873405112295151e+09,27,'acted','{"seat":2,"action":"3H","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',30,1.79858734052554321289e+09,28,'acted','{"seat":1,"action":"9H","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',31,1.79858734054552197451e+09,29,'acted','{"seat":2,"action":"JH","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',32,1.79858734056178617478e+09,30,'acted','{"seat":3,"action":"AH","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',33,1798587340.57897,31,'acted','{"seat":0,"action":"QH"}');
INSERT INTO "log" VALUES('7EN49R',34,1.79858734059354186053e+09,32,'acted','{"seat":3,"action":"8C","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',35,1.79858734061356139184e+09,33,'acted','{"seat":0,"action":"4S"}');
INSERT INTO "log" VALUES('7EN49R',36,1.7985873406335091591e+09,34,'acted','{"seat":1,"action":"2H","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',37,1.79858734064393281943e+09,35,'acted','{"seat":2,"action":"TD","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',38,1.79858734066063404087e+09,36,'acted','{"seat":0,"action":"4H"}');
INSERT INTO "log" VALUES('7EN49R',39,1.79858734067746353149e+09,37,'acted','{"seat":1,"action":"6H","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',40,1.79858734068965792659e+09,38,'acted','{"seat":2,"action":"7H","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',41,1.79858734070144963266e+09,39,'acted','{"seat":3,"action":"TH","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',42,1.798587340717543602e+09,40,'acted','{"seat":3,"action":"JC","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',43,1.79858734074048352237e+09,41,'acted','{"seat":0,"action":"8D"}');
INSERT INTO "log" VALUES('7EN49R',44,1.79858734075181269642e+09,42,'acted','{"seat":1,"action":"3D","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',45,1.79858734076144385341e+09,43,'acted','{"seat":2,"action":"4D","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',46,1.79858734076702022558e+09,44,'acted','{"seat":3,"action":"5H","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',47,1.79858734078795766834e+09,45,'acted','{"seat":0,"action":"7D"}');
INSERT INTO "log" VALUES('7EN49R',48,1.79858734080252194399e+09,46,'acted','{"seat":1,"action":"KH","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',49,1.79858734081465816492e+09,47,'acted','{"seat":2,"action":"8H","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',50,1.79858734082635211945e+09,48,'acted','{"seat":1,"action":"QD","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',51,1.79858734083000159267e+09,49,'acted','{"seat":2,"action":"6D","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',52,1.79858734083399319646e+09,50,'acted','{"seat":3,"action":"AD","by":"computer"}');
INSERT INTO "log" VALUES('7EN49R',53,1.79858734084910154345e+09,51,'acted','{"seat":0,"action":"5D"}');
INSERT INTO "log" VALUES('7EN49R',54,1.79858734084910154345e+09,52,'scored','{"match":1,"number":1,"rules":{"trump":"cut","target":0},"dealer":1,"hands":["TC 7D KS 9D 4S 4C QH 9C 8D 8S 4H 5S 5D","3D 6H 6S 2H AS KH 3C 9S JD 9H QD AC 3S","2C TD 3H QC 6D JS 2D 4D JH 7H 8H KC 7S","QS KD 5C 7C 8C TS 6C 2S TH AH AD JC 5H"],"drawn":null,"shuffle":null,"actions":"JS,QS,KS,AS,AC,2C,5C,TC,3C,KC,6C,9C,7S,TS,8S,3S,7C,4C,6S,QC,JD,2D,KD,9D,2S,5S,9S,3H,9H,JH,AH,QH,8C,4S,2H,TD,4H,6H,7H,TH,JC,8D,3D,4D,5H,7D,KH,8H,QD,6D,AD,5D","trump":"S","winner":1,"result":"win","tens":[1,3],"tricks":[2,11],"points":1,"standing":{"score":[0,1],"run":[0,1],"tens":[1,3]},"next_dealer":2,"match_winner":null,"purpose":"daily","origin":"2026-12-28/2","score_before":[0,0],"run_before":[0,0]}');
INSERT INTO "log" VALUES('9JRM33',0,1.79858733562886214255e+09,0,'arranged','{"seating":{"rules":{"trump":"ask","target":0},"seats":[{"tokens":["0a60f79fbe8c3491df5c742ccf4e8602"],"browsers":["96ee49cd3cf1d7221fe8ef44d43cf684"],"is_founder":true},{"level":"hard"},{"level":"hard"},{"level":"hard"}],"pace":"normal","turn_seconds":0,"absence_seconds":0.0,"secret":"","purpose":"daily","origin":"2026-12-27/1","seed":2137715929}}');
INSERT INTO "log" VALUES('9JRM33',1,1.79858733562886214255e+09,0,'dealt','{"seating":{"rules":{"trump":"ask","target":0},"seats":[{"tokens":["0a60f79fbe8c3491df5c742ccf4e8602"],"browsers":["96ee49cd3cf1d7221fe8ef44d43cf684"],"is_founder":true},{"level":"hard"},{"level":"hard"},{"level":"hard"}],"pace":"normal","turn_seconds":0,"absence_seconds":0.0,"secret":"","purpose":"daily","origin":"2026-12-27/1","seed":2137715929},"step":0,"match":1,"number":1,"standing":{},"dealer":3,"hands":["5D 6H JD 3H 9H KH JC TC 8C 5S 4D TS 8S","7D KC 8D QC KS QS 4S KD QH 2H 9D 7S 3C","JH JS 7H 2D 6C AC 8H 7C 4H 5H AH 3D 9S","TD AD 2S 5C QD AS 9C 2C 4C TH 3S 6S 6D"],"drawn":null,"shuffle":null}');
INSERT INTO "log" VALUES('9JRM33',2,1.79858733569127130511e+09,0,'acted','{"seat":0,"action":"hide 9H"}');
INSERT INTO "log" VALUES('9JRM33',3,1.79858733572319650652e+09,1,'acted','{"seat":0,"action":"TS"}');
INSERT INTO "log" VALUES('9JRM33',4,1.79858733851525712018e+09,2,'acted','{"seat":1,"action":"4S","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',5,1.79858733853273415562e+09,3,'acted','{"seat":2,"action":"JS","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',6,1.79858733854369902613e+09,4,'acted','{"seat":3,"action":"AS","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',7,1.79858733856168794638e+09,5,'acted','{"seat":3,"action":"TH","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',8,1.79858733857757496828e+09,6,'acted','{"seat":0,"action":"KH"}');
INSERT INTO "log" VALUES('9JRM33',9,1.79858733859089326857e+09,7,'acted','{"seat":1,"action":"2H","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',10,1.79858733860585093492e+09,8,'acted','{"seat":2,"action":"4H","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',11,1.79858733862078952782e+09,9,'acted','{"seat":0,"action":"8S"}');
INSERT INTO "log" VALUES('9JRM33',12,1.79858733863745117193e+09,10,'acted','{"seat":1,"action":"7S","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',13,1.7985873386423926354e+09,11,'acted','{"seat":2,"action":"9S","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',14,1.79858733865196347232e+09,12,'acted','{"seat":3,"action":"2S","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',15,1.79858733866100692746e+09,13,'acted','{"seat":2,"action":"AH","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',16,1.79858733867340803147e+09,14,'acted','{"seat":3,"action":"ask","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',17,1.79858733868965172762e+09,15,'acted','{"seat":3,"action":"2C","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',18,1.7985873387147760391e+09,16,'acted','{"seat":0,"action":"9H"}');
INSERT INTO "log" VALUES('9JRM33',19,1.79858733872187805179e+09,17,'acted','{"seat":1,"action":"QH","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',20,1.79858733873348021503e+09,18,'acted','{"seat":2,"action":"7H","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',21,1.79858733874405837056e+09,19,'acted','{"seat":3,"action":"4C","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',22,1.7985873387617845535e+09,20,'acted','{"seat":0,"action":"6H"}');
INSERT INTO "log" VALUES('9JRM33',23,1.7985873387746090889e+09,21,'acted','{"seat":1,"action":"7D","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',24,1.79858733878559494019e+09,22,'acted','{"seat":2,"action":"2D","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',25,1.7985873388014442921e+09,23,'acted','{"seat":3,"action":"6D","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',26,1.79858733882577705382e+09,24,'acted','{"seat":0,"action":"JD"}');
INSERT INTO "log" VALUES('9JRM33',27,1.79858733884153676029e+09,25,'acted','{"seat":1,"action":"8D","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',28,1.79858733885841798783e+09,26,'acted','{"seat":0,"action":"5S"}');
INSERT INTO "log" VALUES('9JRM33',29,1.79858733886941289897e+09,27,'acted','{"seat":1,"action":"KS","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',30,1.79858733889027357097e+09,28,'acted','{"seat":2,"action":"3D","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',31,1.7985873388987419605e+09,29,'acted','{"seat":3,"action":"3S","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',32,1.79858733890960645679e+09,30,'acted','{"seat":1,"action":"KD","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',33,1.79858733892235851288e+09,31,'acted','{"seat":2,"action":"5H","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',34,1.79858733893354797361e+09,32,'acted','{"seat":3,"action":"QD","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',35,1.79858733895131015778e+09,33,'acted','{"seat":0,"action":"5D"}');
INSERT INTO "log" VALUES('9JRM33',36,1.79858733896701407425e+09,34,'acted','{"seat":2,"action":"6C","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',37,1.79858733897797012325e+09,35,'acted','{"seat":3,"action":"5C","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',38,1.79858733899884176256e+09,36,'acted','{"seat":0,"action":"JC"}');
INSERT INTO "log" VALUES('9JRM33',39,1.79858733901498103139e+09,37,'acted','{"seat":1,"action":"QC","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',40,1.79858733902683138846e+09,38,'acted','{"seat":1,"action":"9D","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',41,1.79858733904150867467e+09,39,'acted','{"seat":2,"action":"7C","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',42,1.79858733904951405531e+09,40,'acted','{"seat":3,"action":"TD","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',43,1.79858733907167196277e+09,41,'acted','{"seat":0,"action":"4D"}');
INSERT INTO "log" VALUES('9JRM33',44,1.79858733908084249489e+09,42,'acted','{"seat":3,"action":"9C","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',45,1.79858733909948110578e+09,43,'acted','{"seat":0,"action":"TC"}');
INSERT INTO "log" VALUES('9JRM33',46,1.79858733910815429685e+09,44,'acted','{"seat":1,"action":"KC","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',47,1.7985873391214950085e+09,45,'acted','{"seat":2,"action":"AC","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',48,1.79858733912679433827e+09,46,'acted','{"seat":2,"action":"8H","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',49,1.79858733913469386097e+09,47,'acted','{"seat":3,"action":"6S","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',50,1.79858733915209031105e+09,48,'acted','{"seat":0,"action":"3H"}');
INSERT INTO "log" VALUES('9JRM33',51,1.79858733915998387337e+09,49,'acted','{"seat":1,"action":"3C","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',52,1.7985873391662595272e+09,50,'acted','{"seat":2,"action":"JH","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',53,1.79858733917006778724e+09,51,'acted','{"seat":3,"action":"AD","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',54,1.7985873391823904514e+09,52,'acted','{"seat":0,"action":"8C"}');
INSERT INTO "log" VALUES('9JRM33',55,1.79858733919154620177e+09,53,'acted','{"seat":1,"action":"QS","by":"computer"}');
INSERT INTO "log" VALUES('9JRM33',56,1.79858733919154620177e+09,54,'scored','{"match":1,"number":1,"rules":{"trump":"ask","target":0},"dealer":3,"hands":["5D 6H JD 3H 9H KH JC TC 8C 5S 4D TS 8S","7D KC 8D QC KS QS 4S KD QH 2H 9D 7S 3C","JH JS 7H 2D 6C AC 8H 7C 4H 5H AH 3D 9S","TD AD 2S 5C QD AS 9C 2C 4C TH 3S 6S 6D"],"drawn":null,"shuffle":null,"actions":"hide 9H,TS,4S,JS,AS,TH,KH,2H,4H,8S,7S,9S,2S,AH,ask,2C,9H,QH,7H,4C,6H,7D,2D,6D,JD,8D,5S,KS,3D,3S,KD,5H,QD,5D,6C,5C,JC,QC,9D,7C,TD,4D,9C,TC,KC,AC,8H,6S,3H,3C,JH,AD,8C,QS","trump":"H","winner":0,"result":"win","tens":[2,2],"tricks":[9,4],"points":1,"standing":{"score":[1,0],"run":[1,0],"tens":[2,2]},"next_dealer":3,"match_winner":null,"purpose":"daily","origin":"2026-12-27/1","score_before":[0,0],"run_before":[0,0]}');
INSERT INTO "log" VALUES('9N4EXF',0,1.79858734653145265576e+09,0,'arranged','{"seating":{"rules":{},"seats":[{"tokens":["7ea66668b61925842c342432b9ad9f7a"],"browsers":["96ee49cd3cf1d7221fe8ef44d43cf684"],"is_founder":true},{"level":"medium"},{"level":"medium"},{"level":"medium"}],"pace":"normal","turn_seconds":0,"absence_seconds":60.0,"secret":"c84b0079faeddf63dc0692b7059d33f633600663b30fdb3fea87bd060d8fdee3"}}');
INSERT INTO "log" VALUES('9N4EXF',1,1.79858734653145265576e+09,0,'dealt','{"seating":{"rules":{},"seats":[{"tokens":["7ea66668b61925842c342432b9ad9f7a"],"browsers":["96ee49cd3cf1d7221fe8ef44d43cf684"],"is_founder":true},{"level":"medium"},{"level":"medium"},{"level":"medium"}],"pace":"normal","turn_seconds":0,"absence_seconds":60.0,"secret":"a0ac6e53c30ecfdca61fc2d5fc6abd22b7ab3dab897944b4724b644b7e4ee1b4"},"step":0,"match":1,"number":1,"standing":{},"dealer":1,"hands":["6H JD 4D 9D KS AH 2D KD 4C 8S 7D 9H 2H","5D JH 9C 7S TH 3D 3H 6S 2C 5H QS KC 4H","TC 3S 4S AC QH 8H AS 6C 5C AD TD 3C 8C","5S 8D KH QD 7C QC 7H 9S TS 2S JC JS 6D"],"drawn":null,"shuffle":{"secret":"c84b0079faeddf63dc0692b7059d33f633600663b30fdb3fea87bd060d8fdee3","contributions":["","","",""]},"draw":[[[0,"5C"],[1,"AH"],[2,"5H"],[3,"3D"]]]}');
INSERT INTO "log" VALUES('9N4EXF',2,1798587346.54408,0,'acted','{"seat":2,"action":"hide TC","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',3,1.79858734656504631044e+09,1,'acted','{"seat":2,"action":"3C","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',4,1.79858734658488631247e+09,2,'acted','{"seat":3,"action":"7C","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',5,1.79858734663149857522e+09,3,'acted','{"seat":0,"action":"4C"}');
INSERT INTO "log" VALUES('9N4EXF',6,1.79858734664971160882e+09,4,'acted','{"seat":1,"action":"2C","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',7,1.79858734666678357128e+09,5,'acted','{"seat":3,"action":"2S","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',8,1.79858734670965409278e+09,6,'acted','{"seat":0,"action":"KS"}');
INSERT INTO "log" VALUES('9N4EXF',9,1.79858734672581267351e+09,7,'acted','{"seat":1,"action":"6S","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',10,1.7985873467376468182e+09,8,'acted','{"seat":2,"action":"3S","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',11,1.79858734677772951122e+09,9,'acted','{"seat":0,"action":"8S"}');
INSERT INTO "log" VALUES('9N4EXF',12,1.79858734680169582366e+09,10,'acted','{"seat":1,"action":"QS","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',13,1.79858734681388664246e+09,11,'acted','{"seat":2,"action":"AS","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',14,1.79858734682329130167e+09,12,'acted','{"seat":3,"action":"5S","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',15,1.79858734683887028695e+09,13,'acted','{"seat":2,"action":"5C","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',16,1.79858734685820746421e+09,14,'acted','{"seat":3,"action":"JC","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',17,1.79858734688247394557e+09,15,'acted','{"seat":0,"action":"AH"}');
INSERT INTO "log" VALUES('9N4EXF',18,1.7985873468991889954e+09,16,'acted','{"seat":1,"action":"9C","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',19,1.79858734691871976858e+09,17,'acted','{"seat":3,"action":"KH","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',20,1.79858734696270728108e+09,18,'acted','{"seat":0,"action":"9H"}');
INSERT INTO "log" VALUES('9N4EXF',21,1.79858734698770117758e+09,19,'acted','{"seat":1,"action":"TH","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',22,1.79858734699885368345e+09,20,'acted','{"seat":2,"action":"8H","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',23,1.79858734700293111802e+09,21,'acted','{"seat":3,"action":"7H","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',24,1.79858734702640724184e+09,22,'acted','{"seat":0,"action":"6H"}');
INSERT INTO "log" VALUES('9N4EXF',25,1.79858734704239583016e+09,23,'acted','{"seat":1,"action":"3H","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',26,1.79858734706193852418e+09,24,'acted','{"seat":2,"action":"QH","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',27,1.79858734707879757883e+09,25,'acted','{"seat":2,"action":"AC","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',28,1.79858734708625125887e+09,26,'acted','{"seat":3,"action":"QC","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',29,1.79858734712004256252e+09,27,'acted','{"seat":0,"action":"2H"}');
INSERT INTO "log" VALUES('9N4EXF',30,1.79858734714170098297e+09,28,'acted','{"seat":1,"action":"KC","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',31,1.79858734715866017345e+09,29,'acted','{"seat":2,"action":"4S","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',32,1.79858734717479801182e+09,30,'acted','{"seat":3,"action":"TS","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',33,1.79858734720707106593e+09,31,'acted','{"seat":0,"action":"KD"}');
INSERT INTO "log" VALUES('9N4EXF',34,1.79858734722598552708e+09,32,'acted','{"seat":1,"action":"7S","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',35,1.79858734724952387812e+09,33,'acted','{"seat":3,"action":"6D","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',36,1.79858734727413582801e+09,34,'acted','{"seat":0,"action":"JD"}');
INSERT INTO "log" VALUES('9N4EXF',37,1.79858734729344248767e+09,35,'acted','{"seat":1,"action":"3D","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',38,1.79858734729829025265e+09,36,'acted','{"seat":2,"action":"TD","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',39,1.79858734733016037941e+09,37,'acted','{"seat":0,"action":"9D"}');
INSERT INTO "log" VALUES('9N4EXF',40,1.79858734734238791472e+09,38,'acted','{"seat":1,"action":"5D","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',41,1.79858734735019373893e+09,39,'acted','{"seat":2,"action":"AD","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',42,1.79858734736435580247e+09,40,'acted','{"seat":3,"action":"8D","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',43,1.7985873473707294464e+09,41,'acted','{"seat":2,"action":"TC","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',44,1.79858734738231372833e+09,42,'acted','{"seat":3,"action":"9S","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',45,1.79858734741048955914e+09,43,'acted','{"seat":0,"action":"7D"}');
INSERT INTO "log" VALUES('9N4EXF',46,1.79858734742712712286e+09,44,'acted','{"seat":1,"action":"4H","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',47,1.79858734743451094623e+09,45,'acted','{"seat":2,"action":"6C","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',48,1.79858734745075964922e+09,46,'acted','{"seat":3,"action":"JS","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',49,1.79858734749461936946e+09,47,'acted','{"seat":0,"action":"4D"}');
INSERT INTO "log" VALUES('9N4EXF',50,1.79858734750413179395e+09,48,'acted','{"seat":1,"action":"5H","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',51,1.79858734752906847002e+09,49,'acted','{"seat":2,"action":"8C","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',52,1.79858734753907799721e+09,50,'acted','{"seat":3,"action":"QD","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',53,1.79858734758209419255e+09,51,'acted','{"seat":0,"action":"2D"}');
INSERT INTO "log" VALUES('9N4EXF',54,1.79858734758680748931e+09,52,'acted','{"seat":1,"action":"JH","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',55,1.79858734758680748931e+09,53,'scored','{"match":1,"number":1,"rules":{},"dealer":1,"hands":["6H JD 4D 9D KS AH 2D KD 4C 8S 7D 9H 2H","5D JH 9C 7S TH 3D 3H 6S 2C 5H QS KC 4H","TC 3S 4S AC QH 8H AS 6C 5C AD TD 3C 8C","5S 8D KH QD 7C QC 7H 9S TS 2S JC JS 6D"],"drawn":null,"shuffle":{"secret":"c84b0079faeddf63dc0692b7059d33f633600663b30fdb3fea87bd060d8fdee3","contributions":["","","",""]},"actions":"hide TC,3C,7C,4C,2C,2S,KS,6S,3S,8S,QS,AS,5S,5C,JC,AH,9C,KH,9H,TH,8H,7H,6H,3H,QH,AC,QC,2H,KC,4S,TS,KD,7S,6D,JD,3D,TD,9D,5D,AD,8D,TC,9S,7D,4H,6C,JS,4D,5H,8C,QD,2D,JH","trump":"C","winner":0,"result":"win","tens":[2,2],"tricks":[9,4],"points":1,"standing":{"score":[1,0],"run":[1,0],"tens":[2,2]},"next_dealer":1,"match_winner":null,"score_before":[0,0],"run_before":[0,0]}');
INSERT INTO "log" VALUES('9N4EXF',56,1.79858734762652444846e+09,53,'seat','{"number":0,"seat":{"tokens":["7ea66668b61925842c342432b9ad9f7a"],"browsers":["96ee49cd3cf1d7221fe8ef44d43cf684"],"is_founder":true,"is_ready":true},"restarts_clock":true}');
INSERT INTO "log" VALUES('9N4EXF',57,1.7985873476405189038e+09,53,'dealt','{"seating":{"rules":{},"seats":[{"tokens":["7ea66668b61925842c342432b9ad9f7a"],"browsers":["96ee49cd3cf1d7221fe8ef44d43cf684"],"is_founder":true},{"level":"medium"},{"level":"medium"},{"level":"medium"}],"pace":"normal","turn_seconds":0,"absence_seconds":60.0,"secret":"4dfd4e8ed2eb0ed51fcb2da01e97a20aa935a8ea6e71e6e42990046a0a8ccac3"},"step":53,"match":1,"number":2,"standing":{"score":[1,0],"run":[1,0],"tens":[2,2]},"dealer":1,"hands":["9H 3D 7H QH TC 8C 2C AC JH AD 4S KH 5C","3C 5H 2S 4C 7C JS 2H TD 2D 6D 4H 8H TH","KS QC 4D 3S KC QD 6S AS KD 3H QS 6C TS","AH 8S 8D 5S 9S 7D 7S 6H 9C 5D JC 9D JD"],"drawn":null,"shuffle":{"secret":"a0ac6e53c30ecfdca61fc2d5fc6abd22b7ab3dab897944b4724b644b7e4ee1b4","contributions":["","","",""]}}');
INSERT INTO "log" VALUES('9N4EXF',58,1.79858734765825080872e+09,53,'acted','{"seat":2,"action":"hide QC","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',59,1.7985873476744718551e+09,54,'acted','{"seat":2,"action":"3H","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',60,1.79858734769054532049e+09,55,'acted','{"seat":3,"action":"6H","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',61,1.79858734774648261066e+09,56,'acted','{"seat":0,"action":"KH"}');
INSERT INTO "log" VALUES('9N4EXF',62,1.79858734775775909418e+09,57,'acted','{"seat":1,"action":"2H","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',63,1.79858734779585313799e+09,58,'acted','{"seat":0,"action":"4S"}');
INSERT INTO "log" VALUES('9N4EXF',64,1.79858734780105710034e+09,59,'acted','{"seat":1,"action":"JS","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',65,1.79858734781430172917e+09,60,'acted','{"seat":2,"action":"QS","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',66,1.79858734781756401067e+09,61,'acted','{"seat":3,"action":"5S","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',67,1.79858734783426094053e+09,62,'acted','{"seat":2,"action":"TS","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',68,1.79858734784726810454e+09,63,'acted','{"seat":3,"action":"7S","by":"computer"}');
INSERT INTO "log" VALUES('9N4EXF',69,1.79858734807803511616e+09,64,'seat','{"number":0,"seat":{"tokens":["7ea66668b61925842c342432b9ad9f7a"],"browsers":["96ee49cd3cf1d7221fe8ef44d43cf684","d10e2d7a27b8679818c2a597bba88ede"],"is_founder":true}}');
INSERT INTO "log" VALUES('9N4EXF',70,1.79858734811068081858e+09,64,'seat','{"number":0,"seat":{"tokens":["7ea66668b61925842c342432b9ad9f7a","da5ead5619d167452dc55c73b6dcd6dd"],"browsers":["96ee49cd3cf1d7221fe8ef44d43cf684","d10e2d7a27b8679818c2a597bba88ede"],"is_founder":true}}');
INSERT INTO "log" VALUES('A3JY77',0,1.7985873408884730339e+09,0,'arranged','{"seating":{"rules":{"trump":"cut","target":0},"seats":[{"tokens":["4983a79a2d6f029befca092a78f7b838"],"browsers":["96ee49cd3cf1d7221fe8ef44d43cf684"],"is_founder":true},{"level":"easy"},{"level":"easy"},{"level":"easy"}],"pace":"normal","turn_seconds":0,"absence_seconds":60.0,"secret":"0dd26a35553498045ae970f3da68392e756db8719db3ad9b27fad6da1c300665"}}');
INSERT INTO "log" VALUES('A3JY77',1,1.7985873408884730339e+09,0,'dealt','{"seating":{"rules":{"trump":"cut","target":0},"seats":[{"tokens":["4983a79a2d6f029befca092a78f7b838"],"browsers":["96ee49cd3cf1d7221fe8ef44d43cf684"],"is_founder":true},{"level":"easy"},{"level":"easy"},{"level":"easy"}],"pace":"normal","turn_seconds":0,"absence_seconds":60.0,"secret":"574a9d95ea0d5cd936be4345df1d4f6cc643766c53d466e43d616fe5048ce0da"},"step":0,"match":1,"number":1,"standing":{},"dealer":3,"hands":["KD KC KH 3C 7D JC 3D 3H 9S 5D 5H 6S 2H","7H 9H 7S 4D 8S 9C 5S 6D KS 4C JH 2C TH","8D 4S 8H 2D AD QH 9D 2S TS 7C QS 3S QD","4H QC TC AC JS AS 6C AH 5C 6H TD JD 8C"],"drawn":null,"shuffle":{"secret":"0dd26a35553498045ae970f3da68392e756db8719db3ad9b27fad6da1c300665","contributions":["","","",""]},"draw":[[[0,"5C"],[1,"QD"],[2,"7D"],[3,"AD"]]]}');
INSERT INTO "log" VALUES('A3JY77',2,1.79858734093797278399e+09,0,'acted','{"seat":0,"action":"9S"}');
INSERT INTO "log" VALUES('A3JY77',3,1.79858734094600892063e+09,1,'acted','{"seat":1,"action":"KS","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',4,1.79858734095197439189e+09,2,'acted','{"seat":2,"action":"2S","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',5,1.79858734096243095398e+09,3,'acted','{"seat":3,"action":"JS","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',6,1.79858734096645927428e+09,4,'acted','{"seat":1,"action":"2C","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',7,1.79858734097849631309e+09,5,'acted','{"seat":2,"action":"7C","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',8,1.79858734098373270037e+09,6,'acted','{"seat":3,"action":"AC","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',9,1.79858734101772141456e+09,7,'acted','{"seat":0,"action":"KC"}');
INSERT INTO "log" VALUES('A3JY77',10,1.7985873410282444954e+09,8,'acted','{"seat":3,"action":"AS","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',11,1.79858734105243492124e+09,9,'acted','{"seat":0,"action":"6S"}');
INSERT INTO "log" VALUES('A3JY77',12,1.7985873410779829025e+09,10,'acted','{"seat":1,"action":"5S","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',13,1.79858734109134745602e+09,11,'acted','{"seat":2,"action":"3S","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',14,1.79858734110601687435e+09,12,'acted','{"seat":3,"action":"AH","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',15,1.79858734113393068307e+09,13,'acted','{"seat":0,"action":"KH"}');
INSERT INTO "log" VALUES('A3JY77',16,1.79858734114989852904e+09,14,'acted','{"seat":1,"action":"TH","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',17,1.79858734116178274153e+09,15,'acted','{"seat":2,"action":"8H","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',18,1.79858734116641926763e+09,16,'acted','{"seat":3,"action":"5C","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',19,1.79858734119255542758e+09,17,'acted','{"seat":0,"action":"JC"}');
INSERT INTO "log" VALUES('A3JY77',20,1.79858734120271253581e+09,18,'acted','{"seat":1,"action":"4C","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',21,1.79858734120987176895e+09,19,'acted','{"seat":2,"action":"2D","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',22,1.79858734121378922464e+09,20,'acted','{"seat":2,"action":"4S","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',23,1.79858734121788382525e+09,21,'acted','{"seat":3,"action":"4H","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',24,1.79858734122892594334e+09,22,'acted','{"seat":0,"action":"5H"}');
INSERT INTO "log" VALUES('A3JY77',25,1.79858734123851871488e+09,23,'acted','{"seat":1,"action":"7S","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',26,1.79858734124190974236e+09,24,'acted','{"seat":1,"action":"9C","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',27,1.79858734124578499794e+09,25,'acted','{"seat":2,"action":"QS","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',28,1.79858734124852204325e+09,26,'acted','{"seat":3,"action":"TC","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',29,1.79858734126242065425e+09,27,'acted','{"seat":0,"action":"3C"}');
INSERT INTO "log" VALUES('A3JY77',30,1.79858734127043962481e+09,28,'acted','{"seat":3,"action":"6C","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',31,1.79858734128856301301e+09,29,'acted','{"seat":0,"action":"3H"}');
INSERT INTO "log" VALUES('A3JY77',32,1.79858734129464483265e+09,30,'acted','{"seat":1,"action":"7H","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',33,1.79858734130250573152e+09,31,'acted','{"seat":2,"action":"QH","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',34,1.79858734130627799033e+09,32,'acted','{"seat":3,"action":"8C","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',35,1.79858734132406783111e+09,33,'acted','{"seat":0,"action":"2H"}');
INSERT INTO "log" VALUES('A3JY77',36,1.79858734133366274829e+09,34,'acted','{"seat":1,"action":"8S","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',37,1.79858734133818697932e+09,35,'acted','{"seat":2,"action":"8D","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',38,1.79858734134209752083e+09,36,'acted','{"seat":2,"action":"AD","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',39,1798587341.34595,37,'acted','{"seat":3,"action":"JD","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',40,1.79858734135754084592e+09,38,'acted','{"seat":0,"action":"KD"}');
INSERT INTO "log" VALUES('A3JY77',41,1.79858734136274456974e+09,39,'acted','{"seat":1,"action":"4D","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',42,1.79858734136583185191e+09,40,'acted','{"seat":2,"action":"9D","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',43,1.79858734136975979799e+09,41,'acted','{"seat":3,"action":"TD","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',44,1.7985873413812558651e+09,42,'acted','{"seat":0,"action":"7D"}');
INSERT INTO "log" VALUES('A3JY77',45,1.79858734138670372962e+09,43,'acted','{"seat":1,"action":"6D","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',46,1.79858734138992786412e+09,44,'acted','{"seat":3,"action":"QC","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',47,1.79858734140773391719e+09,45,'acted','{"seat":0,"action":"5D"}');
INSERT INTO "log" VALUES('A3JY77',48,1.79858734141269779212e+09,46,'acted','{"seat":1,"action":"9H","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',49,1.79858734142258548738e+09,47,'acted','{"seat":2,"action":"QD","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',50,1.79858734142594885825e+09,48,'acted','{"seat":2,"action":"TS","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',51,1.79858734143064475058e+09,49,'acted','{"seat":3,"action":"6H","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',52,1.79858734144306850431e+09,50,'acted','{"seat":0,"action":"3D"}');
INSERT INTO "log" VALUES('A3JY77',53,1.79858734145060276989e+09,51,'acted','{"seat":1,"action":"JH","by":"computer"}');
INSERT INTO "log" VALUES('A3JY77',54,1.79858734145060276989e+09,52,'scored','{"match":1,"number":1,"rules":{"trump":"cut","target":0},"dealer":3,"hands":["KD KC KH 3C 7D JC 3D 3H 9S 5D 5H 6S 2H","7H 9H 7S 4D 8S 9C 5S 6D KS 4C JH 2C TH","8D 4S 8H 2D AD QH 9D 2S TS 7C QS 3S QD","4H QC TC AC JS AS 6C AH 5C 6H TD JD 8C"],"drawn":null,"shuffle":{"secret":"0dd26a35553498045ae970f3da68392e756db8719db3ad9b27fad6da1c300665","contributions":["","","",""]},"actions":"9S,KS,2S,JS,2C,7C,AC,KC,AS,6S,5S,3S,AH,KH,TH,8H,5C,JC,4C,2D,4S,4H,5H,7S,9C,QS,TC,3C,6C,3H,7H,QH,8C,2H,8S,8D,AD,JD,KD,4D,9D,TD,7D,6D,QC,5D,9H,QD,TS,6H,3D,JH","trump":"D","winner":1,"result":"win","tens":[1,3],"tricks":[5,8],"points":1,"standing":{"score":[0,1],"run":[0,1],"tens":[1,3]},"next_dealer":0,"match_winner":null,"score_before":[0,0],"run_before":[0,0]}');
INSERT INTO "log" VALUES('A3JY77',55,1.79858734146709942818e+09,52,'ended','{}');
INSERT INTO "log" VALUES('NXMWYF',0,1.79858734813742566103e+09,0,'arranged','{"seating":{"rules":{},"seats":[{},{},{},{}],"pace":"normal","turn_seconds":0,"absence_seconds":0.0,"secret":"","is_closed":true},"clears_match":true}');
INSERT INTO "log" VALUES('NXMWYF',1,1.79858734813742566103e+09,0,'arranged','{"seating":{"rules":{},"seats":[{},{},{},{}],"pace":"normal","turn_seconds":0,"absence_seconds":0.0,"secret":"","is_closed":true},"clears_match":true}');
INSERT INTO "log" VALUES('NXMWYF',2,1.79858734815048265458e+09,0,'arranged','{"seating":{"rules":{},"seats":[{},{},{},{}],"pace":"normal","turn_seconds":0,"absence_seconds":0.0,"secret":"","is_closed":true},"clears_match":true}');
INSERT INTO "log" VALUES('NXMWYF',3,1.79858734816614460952e+09,0,'arranged','{"seating":{"rules":{},"seats":[{},{},{},{}],"pace":"normal","turn_seconds":0,"absence_seconds":0.0,"secret":"","is_closed":true},"clears_match":true}');
INSERT INTO "log" VALUES('NXMWYF',4,1.7985873482613942623e+09,0,'arranged','{"seating":{"rules":{},"seats":[{},{},{},{}],"pace":"normal","turn_seconds":0,"absence_seconds":0.0,"secret":"","is_closed":true},"clears_match":true}');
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
INSERT INTO "matches" VALUES('96ee49cd3cf1d7221fe8ef44d43cf684','kQgw6hBM6DXm6hKySLbx0',1.79858734145060276989e+09,1,'kQgw6hBM6DXm6hKySLbx','{"rules": {"players": 4, "trump": "cut", "must_trump": false, "gather": "each-trick", "level_tens": "tricks", "partner_deals": "never", "points": [1, 2, 3], "streak": 0, "target": 0, "direction": "anticlockwise"}, "seats": [{"name": ""}, {"level": "easy"}, {"level": "easy"}, {"level": "easy"}], "you": 0, "score": [0, 1], "winner": null}','A3JY77',1,NULL);
INSERT INTO "matches" VALUES('96ee49cd3cf1d7221fe8ef44d43cf684','fZy1uL5TVdoZxW1o1gIn0',1.79858733919154620177e+09,1,'fZy1uL5TVdoZxW1o1gIn','{"rules": {"players": 4, "trump": "ask", "must_trump": false, "gather": "each-trick", "level_tens": "tricks", "partner_deals": "never", "points": [1, 2, 3], "streak": 0, "target": 0, "direction": "anticlockwise"}, "seats": [{"name": ""}, {"level": "hard"}, {"level": "hard"}, {"level": "hard"}], "you": 0, "score": [1, 0], "winner": null, "daily": "2026-12-27"}','9JRM33',1,NULL);
INSERT INTO "matches" VALUES('7589a715fd5b0642c8f17686630e2d9a','azaaqiW-fxSSLiQ_nsi72',1.79858734520690369609e+09,1,'azaaqiW-fxSSLiQ_nsi7','{"rules": {"players": 4, "trump": "open", "must_trump": false, "gather": "each-trick", "level_tens": "tricks", "partner_deals": "never", "points": [1, 1, 1], "streak": 0, "target": 2, "direction": "anticlockwise"}, "seats": [{"name": "\u0906\u0936\u093e"}, {"level": "easy"}, {"name": "Raj"}, {"level": "easy"}], "you": 2, "score": [0, 1], "winner": null}','7A4N7C',1,NULL);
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
INSERT INTO "played" VALUES('kQgw6hBM6DXm6hKySLbx',0,'96ee49cd3cf1d7221fe8ef44d43cf684','kQgw6hBM6DXm6hKySLbx0',1,1.79858734145060276989e+09,'cut','easy','lost','win',1,1,'',1);
INSERT INTO "played" VALUES('fZy1uL5TVdoZxW1o1gIn',0,'96ee49cd3cf1d7221fe8ef44d43cf684','fZy1uL5TVdoZxW1o1gIn0',1,1.79858733919154620177e+09,'ask','hard','won','win',2,1,'',1);
INSERT INTO "played" VALUES('azaaqiW-fxSSLiQ_nsi7',2,'7589a715fd5b0642c8f17686630e2d9a','azaaqiW-fxSSLiQ_nsi72',1,1.79858734520690369609e+09,'open','easy','lost','win',1,1,'',0);
CREATE TABLE reviews (
	deal TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	edition INTEGER NOT NULL, 
	decisions INTEGER NOT NULL, 
	accuracy DOUBLE, 
	body TEXT NOT NULL, 
	PRIMARY KEY (deal, seat)
);
INSERT INTO "reviews" VALUES('kQgw6hBM6DXm6hKySLbx',0,1,10,52.3,'{"done": 11, "total": 11, "verdicts": [{"action": 1, "played": "9S", "best": "9S", "loss": 0.0, "verdict": "fine", "reason": {"code": "shorten", "details": {"card": "9S", "suit": "S", "count": 2}}, "fault": null}, {"action": 8, "played": "KC", "best": "3C", "loss": 0.14, "verdict": "mistake", "reason": {"code": "play-low", "details": {"card": "3C", "top": "AC", "other": "KC"}}, "fault": {"code": "wasted", "details": {"card": "KC", "top": "AC"}}}, {"action": 14, "played": "KH", "best": "2H", "loss": 0.41, "verdict": "blunder", "reason": {"code": "play-low", "details": {"card": "2H", "top": "AH", "other": "KH"}}, "fault": {"code": "wasted", "details": {"card": "KH", "top": "AH"}}}, {"action": 18, "played": "JC", "best": "3C", "loss": 0.04, "verdict": "fine", "reason": null, "fault": null}, {"action": 23, "played": "5H", "best": "5D", "loss": 0.07, "verdict": "fine", "reason": null, "fault": null}, {"action": 30, "played": "3H", "best": "3D", "loss": 0.11, "verdict": "mistake", "reason": {"code": "beat-cheaply", "details": {"card": "3D", "top": "6C", "how": "trump"}}, "fault": null}, {"action": 34, "played": "2H", "best": "KD", "loss": 0.07, "verdict": "fine", "reason": null, "fault": null}, {"action": 39, "played": "KD", "best": "3D", "loss": 0.34, "verdict": "blunder", "reason": {"code": "partner-winning", "details": {"card": "3D", "top": "AD", "other": "KD", "what": "card"}}, "fault": {"code": "wasted", "details": {"card": "KD", "top": "AD"}}}, {"action": 43, "played": "7D", "best": "3D", "loss": 0.06, "verdict": "fine", "reason": null, "fault": null}, {"action": 46, "played": "5D", "best": "5D", "loss": 0.0, "verdict": "fine", "reason": {"code": "equal", "details": {"card": "3D", "other": "5D"}}, "fault": null}], "chances": [0.742, 0.742, 0.814, 0.818, 0.822, 0.916, 0.916, 0.899, 0.871, 0.766, 0.766, 0.766, 0.817, 0.804, 0.783, 0.757, 0.806, 0.892, 0.844, 0.836, 0.992, 0.992, 0.97, 0.954, 0.954, 0.97, 0.844, 0.834, 0.834, 0.935, 0.942, 0.947, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], "accuracy": 52.3}');
INSERT INTO "reviews" VALUES('fZy1uL5TVdoZxW1o1gIn',0,1,11,65.5,'{"done": 12, "total": 12, "verdicts": [{"action": 1, "played": "hide 9H", "best": "hide 6H", "loss": 0.01, "verdict": "fine", "reason": null, "fault": null}, {"action": 2, "played": "TS", "best": "3H", "loss": 0.18, "verdict": "mistake", "reason": {"code": "keep-ten-back", "details": {"card": "3H", "ten": "TS"}}, "fault": {"code": "risked-ten", "details": {"card": "TS", "suit": "S", "count": 4}}}, {"action": 7, "played": "KH", "best": "6H", "loss": 0.07, "verdict": "fine", "reason": null, "fault": null}, {"action": 10, "played": "8S", "best": "8S", "loss": 0.0, "verdict": "fine", "reason": {"code": "shorten", "details": {"card": "8S", "suit": "S", "count": 2}}, "fault": null}, {"action": 17, "played": "9H", "best": "3H", "loss": 0.02, "verdict": "fine", "reason": null, "fault": null}, {"action": 21, "played": "6H", "best": "3H", "loss": 0.01, "verdict": "fine", "reason": null, "fault": null}, {"action": 25, "played": "JD", "best": "JD", "loss": 0.0, "verdict": "fine", "reason": {"code": "cover", "details": {"card": "JD", "ten": "TD"}}, "fault": null}, {"action": 27, "played": "5S", "best": "5S", "loss": 0.0, "verdict": "fine", "reason": {"code": "partners-suit", "details": {"card": "5S", "suit": "S"}}, "fault": null}, {"action": 34, "played": "5D", "best": "5D", "loss": 0.0, "verdict": "fine", "reason": {"code": "equal", "details": {"card": "4D", "other": "5D"}}, "fault": null}, {"action": 37, "played": "JC", "best": "JC", "loss": 0.0, "verdict": "fine", "reason": {"code": "keep-ten-back", "details": {"card": "JC", "ten": "TC"}}, "fault": null}, {"action": 44, "played": "TC", "best": "8C", "loss": 1.06, "verdict": "blunder", "reason": {"code": "keep-ten-back", "details": {"card": "8C", "ten": "TC"}}, "fault": {"code": "risked-ten", "details": {"card": "TC", "suit": "C", "count": 2}}}], "chances": [0.718, 0.99, 0.932, 0.93, 0.932, 0.928, 0.973, 0.978, 0.974, 0.975, 0.971, 0.99, 0.99, 0.99, 0.995, 0.995, 0.995, 0.992, 0.992, 0.992, 0.99, 0.992, 0.992, 0.992, 0.994, 0.993, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 0.995, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "accuracy": 65.5}');
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('daily','36aee7c7600ba023d241725a1270cc569e0e829b4ad1b2a80550d49f554a704a');
CREATE TABLE sittings (
	browser TEXT NOT NULL, 
	code TEXT NOT NULL, 
	read_to BIGINT DEFAULT '-1' NOT NULL, 
	bookmark TEXT, 
	PRIMARY KEY (browser, code)
)
 WITHOUT ROWID

;
INSERT INTO "sittings" VALUES('7589a715fd5b0642c8f17686630e2d9a','7A4N7C',59,'{"seats":[{"name":"आशा"},{"level":"easy"},{"name":"Raj"},{"level":"easy"}],"seat":2,"company":[["96ee49cd3cf1d7221fe8ef44d43cf684"],["7589a715fd5b0642c8f17686630e2d9a"]],"first_deal":"azaaqiW-fxSSLiQ_nsi7","score":[0,1],"run":[0,1],"step":52}');
INSERT INTO "sittings" VALUES('96ee49cd3cf1d7221fe8ef44d43cf684','7A4N7C',-1,NULL);
INSERT INTO "sittings" VALUES('96ee49cd3cf1d7221fe8ef44d43cf684','9JRM33',56,'{"seats":[{"name":""},{"level":"hard"},{"level":"hard"},{"level":"hard"}],"seat":0,"company":[["96ee49cd3cf1d7221fe8ef44d43cf684"]],"step":54,"steps_here":54}');
INSERT INTO "sittings" VALUES('96ee49cd3cf1d7221fe8ef44d43cf684','9N4EXF',-1,NULL);
INSERT INTO "sittings" VALUES('96ee49cd3cf1d7221fe8ef44d43cf684','A3JY77',55,'{"seats":[{"name":""},{"level":"easy"},{"level":"easy"},{"level":"easy"}],"seat":0,"company":[["96ee49cd3cf1d7221fe8ef44d43cf684"]],"step":52,"steps_here":52}');
INSERT INTO "sittings" VALUES('d10e2d7a27b8679818c2a597bba88ede','7EN49R',-1,NULL);
INSERT INTO "sittings" VALUES('d10e2d7a27b8679818c2a597bba88ede','9N4EXF',-1,NULL);
CREATE INDEX heads_by_due ON heads (due_at);
CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX matches_by_time ON matches (player, at);
CREATE INDEX played_by_time ON played (player, at);
CREATE INDEX played_by_match ON played (player, match_id, number);
CREATE INDEX daily_tries_by_day ON daily_tries (day, is_finished);
COMMIT;
