"""The format of the file. A change needs a new VERSION, a migration, and a sample in the tests."""

VERSION = 1

STATEMENTS = (
    """CREATE TABLE rounds (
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
    )""",
    """CREATE TABLE turns (
        round_id INTEGER NOT NULL REFERENCES rounds,
        number INTEGER NOT NULL,
        guess TEXT NOT NULL,
        PRIMARY KEY (round_id, number)
    ) WITHOUT ROWID""",
    "CREATE INDEX unfinished ON rounds (recency) WHERE result IS NULL",
    f"PRAGMA user_version = {VERSION}",
)
