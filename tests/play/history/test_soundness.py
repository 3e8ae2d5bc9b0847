import sqlite3
from contextlib import closing, suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bulls_cows import Rules
from bulls_cows.play.history.database import Database
from bulls_cows.play.history.stats import COLUMNS, get_all_rounds, get_statistics
from tests.play.history.playing import find_day, find_unfinished, get_cell, play, start, tamper

DAY = "2026-12-25"
ID_OF_THE_DAILY = 3
ODD_VALUES = [
    *("NULL", "0", "1", "2", "3", "4", "7", "-1", "2.5", "1e999", "-1e999", "9223372036854775807"),
    *("''", "'x'", "'1123'", "'4271'", "'won'", "'gave up'", f"'{DAY}'", "'daily 2027-01-01'"),
    *(
        "x'00'",
        "x'31323334'",
        "CAST(x'ff' AS TEXT)",
        "CAST(x'3132ff34' AS TEXT)",
        "'12' || char(0)",
    ),
]


@pytest.mark.parametrize(
    "script",
    [
        "DELETE FROM turns WHERE round_id = 2 AND number = 1",
        "UPDATE rounds SET secret = '11' WHERE id = 2",
        "UPDATE rounds SET secret = '9999' WHERE id = 2",
        "UPDATE turns SET guess = '1123' WHERE round_id = 2 AND number = 1",
        "UPDATE rounds SET length = 'four' WHERE id = 2",
        "UPDATE rounds SET name = CAST(x'ff' AS TEXT) WHERE id = 2",
        "UPDATE rounds SET attempts = 5 WHERE id = 2",
        "UPDATE turns SET guess = 'abcd' WHERE round_id = 2 AND number = 1",
        "UPDATE turns SET guess = '4271' WHERE round_id = 2 AND number = 1",
    ],
)
def test_a_round_that_makes_no_sense_is_skipped_and_named(home, database, told, script):
    play(database, start(name="Zoë"), "1234")
    play(database, start(), "1234", "5678")
    tamper(database, script)
    assert find_unfinished(database).name == "Zoë"
    assert len(get_all_rounds(database)) == 1
    assert told == ["The saved round with the id 2 makes no sense, and is skipped."] * 2
    assert not list(home.glob("damaged*"))


def test_a_new_round_does_not_meet_the_turns_of_one_that_was_deleted(database, told):
    play(database, start(), "1234", "5678")
    tamper(database, "DELETE FROM rounds")
    play(database, start(), "9012")
    assert list(find_unfinished(database).round.guesses) == ["9012"]
    assert told == []


def test_a_day_whose_round_makes_no_sense_can_be_played_again(database):
    play(database, start(day=DAY), "1234")
    tamper(database, "DELETE FROM turns")
    assert find_day(database, DAY) is None
    play(database, start(day=DAY), "4271")
    assert find_day(database, DAY).round.won


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    """The bytes of a file with a round of every kind. Each has its id as its name."""
    with closing(Database(tmp_path_factory.mktemp("home"), pytest.fail)) as database:
        play(database, start(name="1"), "1234", "4271")
        play(database, start(name="2"), "1234")
        play(database, start(name="3", day=DAY), "4271")
        loose_rules = Rules(length=3, repeats=True, leading_zero=True)
        play(database, start("011", loose_rules, limit=1, name="4"), "000")
        play(database, start(name="5"), "quit")
        play(database, start(name="6", limit=9), "1234", "5678")
        rows = get_all_rounds(database)
    return database.path.read_bytes(), rows


@st.composite
def spoilings(draw):
    """The id of a round, and a change to one cell or row of it."""
    round_id = draw(st.integers(1, 6))
    turn = f"round_id = {round_id} AND number = {draw(st.integers(1, 2))}"
    value = draw(st.sampled_from(ODD_VALUES))
    scripts = [
        f"DELETE FROM rounds WHERE id = {round_id}",
        f"DELETE FROM turns WHERE {turn}",
        *(f"UPDATE turns SET {c} = {value} WHERE {turn}" for c in ("round_id", "number", "guess")),
        *(
            f"UPDATE rounds SET {column} = {value} WHERE id = {round_id}"
            for column in ("id", "key", "recency", *COLUMNS)
        ),
    ]
    return round_id, draw(st.sampled_from(scripts))


def check_the_others_are_whole(folder, history, spoiling):
    data, rows = history
    spoilt, script = spoiling
    (folder / "history.sqlite3").write_bytes(data)
    with closing(Database(folder, lambda message: None)) as database:
        with suppress(sqlite3.IntegrityError):  # SQLite refuses some changes itself.
            tamper(database, script)
        others = [row for row in rows if get_cell(row, "name") != str(spoilt)]
        finished = sum(get_cell(row, "result") is not None for row in others)

        exported = get_all_rounds(database)
        assert [row for row in exported if row in others] == others
        statistics = get_statistics(database, date.fromisoformat(DAY))
        assert statistics.played in (finished, finished + 1)
        assert statistics.streak == 1 or spoilt == ID_OF_THE_DAILY
        play(database, start(name="new"), "9012")
        resumed = set()
        while record := find_unfinished(database):
            resumed.add(record.name)
            play(database, record, record.round.secret)
        assert resumed >= {"2", "6", "new"} - {str(spoilt)}
    assert not list(folder.glob("damaged*"))


@settings(max_examples=30)
@given(spoilings())
def test_spoil_any_cell_or_row_and_every_other_round_is_whole(tmp_path_factory, history, spoiling):
    check_the_others_are_whole(tmp_path_factory.mktemp("home"), history, spoiling)


@pytest.mark.slow
@settings(max_examples=2000)
@given(spoilings())
def test_the_other_rounds_survive_many_more_spoilings(tmp_path_factory, history, spoiling):
    check_the_others_are_whole(tmp_path_factory.mktemp("home"), history, spoiling)
