-- A dump of a file in format version 1. Never edit it.
PRAGMA journal_mode = WAL;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE rounds (
        id INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        started TEXT NOT NULL,
        day TEXT,
        name TEXT NOT NULL,
        length INTEGER NOT NULL,
        digits TEXT NOT NULL,
        repeats INTEGER NOT NULL,
        leading_zero INTEGER NOT NULL,
        max_guesses INTEGER,
        secret TEXT NOT NULL,
        attempts INTEGER NOT NULL DEFAULT 0,
        result TEXT,
        hinted INTEGER NOT NULL DEFAULT 0,
        recency INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "rounds" VALUES(1,'3863563bfaab40e7','2026-12-25T08:27:45+00:00',NULL,'Zoë',4,'0123456789',0,0,NULL,'4271',2,'won',1,2);
INSERT INTO "rounds" VALUES(2,'daily 2026-12-25','2026-12-25T08:27:45+00:00','2026-12-25','Jo',4,'0123456789',0,0,NULL,'5678',1,'gave up',0,2);
INSERT INTO "rounds" VALUES(3,'73bc919f668c401c','2026-12-25T08:27:45+00:00',NULL,'Jo',3,'0123456789',0,1,1,'029',1,'out of guesses',0,1);
INSERT INTO "rounds" VALUES(4,'444fda7bd7b9b076','2026-12-25T08:27:45+00:00',NULL,'=Jo',4,'123456',1,0,10,'6611',2,NULL,0,2);
CREATE TABLE turns (
        round_id INTEGER NOT NULL REFERENCES rounds,
        number INTEGER NOT NULL,
        guess TEXT NOT NULL,
        PRIMARY KEY (round_id, number)
    ) WITHOUT ROWID;
INSERT INTO "turns" VALUES(1,1,'1234');
INSERT INTO "turns" VALUES(1,2,'4271');
INSERT INTO "turns" VALUES(2,1,'1234');
INSERT INTO "turns" VALUES(3,1,'123');
INSERT INTO "turns" VALUES(4,1,'1122');
INSERT INTO "turns" VALUES(4,2,'3344');
CREATE INDEX unfinished ON rounds (recency) WHERE result IS NULL;
COMMIT;
