import re
import shutil
import sqlite3
from contextlib import chdir, closing

import pytest

from bulls_cows.play.history.database import Database
from bulls_cows.play.history.salvage import is_damaged
from bulls_cows.play.history.stats import get_all_rounds
from tests.e2e.process import ROOT
from tests.play.history.playing import find_unfinished, get_cell, play, start

PAGE = 4096
ROUNDS = 150


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The bytes of a file in which the rounds fill several pages."""
    with closing(Database(tmp_path_factory.mktemp("home"), pytest.fail)) as database:
        for number in range(ROUNDS):
            play(database, start(name=f"Player {number}"), "1234", "4271")
    return database.path.read_bytes()


def overwrite_page_of(data, text):
    start = data.rindex(text) // PAGE * PAGE
    return data[:start] + b"\xff" * PAGE + data[start + PAGE :]


def spoil_the_middle(data):
    return overwrite_page_of(data, b"Player 70")


def spoil_the_end(data):
    return overwrite_page_of(data, b"Player 149")


def cut_short(data):
    return data[:-PAGE]


@pytest.mark.parametrize("damage", [spoil_the_middle, spoil_the_end, cut_short])
def test_the_rounds_that_still_read_are_counted_and_come_along(home, database, told, sound, damage):
    home.mkdir()
    database.path.write_bytes(damage(sound))
    readable = get_all_rounds(database)
    database.close()
    assert len(readable) > ROUNDS / 2
    assert not list(home.glob("damaged*"))

    play(database, start(), "1234")

    assert get_all_rounds(database)[:-1] == readable
    assert [path.read_bytes() for path in home.glob("damaged*.sqlite3")] == [damage(sound)]
    assert f"{len(readable)} rounds came along" in told[-1]
    assert not is_damaged(database.path, patience=1)


def find_names_in(data):
    """In the file, a round's name stands just before its length and its digits."""
    return {name.decode() for name in re.findall(rb"Player \d+?(?=\x04?0123456789)", data)}


def test_a_bad_page_costs_only_the_rounds_on_it(home, database, sound):
    home.mkdir()
    damaged = spoil_the_middle(sound)
    database.path.write_bytes(damaged)

    rows = get_all_rounds(database)

    assert {get_cell(row, "name") for row in rows} == find_names_in(damaged)


def test_the_docs_bring_back_a_file_that_was_set_aside(home, database):
    play(database, start("5678"), "1234", "2345")
    database.close()
    shutil.move(database.path, home / "old.sqlite3")
    play(database, start(), "4271")
    database.close()
    [script] = re.findall("```sql\n(.*?)```", (ROOT / "docs/history.md").read_text("utf-8"), re.S)

    with chdir(home), closing(sqlite3.connect(database.path)) as connection:
        connection.executescript(script)

    assert len(get_all_rounds(database)) == 2
    assert list(find_unfinished(database).round.guesses) == ["1234", "2345"]
