import sqlite3
from contextlib import closing
from pathlib import Path

from bulls_cows import Rules
from bulls_cows.play.history.schema import VERSION
from bulls_cows.play.history.stats import get_all_rounds
from tests.play.history.playing import find_day, find_unfinished

SAMPLES = Path(__file__).with_name("samples")


def test_every_version_has_a_sample():
    assert {path.stem for path in SAMPLES.iterdir()} == {f"version-{n + 1}" for n in range(VERSION)}


def test_version_1_opens_whole(home, database, told):
    home.mkdir()
    with closing(sqlite3.connect(database.path)) as old:
        old.executescript((SAMPLES / "version-1.sql").read_text(encoding="utf-8"))

    without_start_times = [row[1:] for row in get_all_rounds(database)]

    assert without_start_times == [
        # day, name, length, digits, repeats, leading zero, limit, secret, attempts, result, hinted
        (None, "Zoë", 4, "0123456789", 0, 0, None, "4271", 2, "won", 1),
        ("2026-12-25", "Jo", 4, "0123456789", 0, 0, None, "5678", 1, "gave up", 0),
        (None, "Jo", 3, "0123456789", 0, 1, 1, "029", 1, "out of guesses", 0),
        (None, "=Jo", 4, "123456", 1, 0, 10, None, 2, None, 0),
    ]
    assert find_day(database, "2026-12-25").round.turns == [("1234", (0, 0))]
    unfinished = find_unfinished(database).round
    assert unfinished.rules == Rules(digits="123456", repeats=True)
    assert unfinished.secret == "6611"
    assert list(unfinished.guesses) == ["1122", "3344"]
    assert told == []
