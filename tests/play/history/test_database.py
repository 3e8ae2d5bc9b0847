import sqlite3
import sys
from contextlib import closing

import pytest

from bulls_cows.play.history import StorageError
from bulls_cows.play.history import database as module
from bulls_cows.play.history.database import Database
from bulls_cows.play.history.stats import get_all_rounds
from tests.play.history.playing import find_unfinished, play, start, tamper


def test_reading_creates_nothing(home, database):
    assert get_all_rounds(database) == []
    assert not home.exists()


def test_once_closed_it_is_one_file(home, database):
    play(database, start(), "1234")
    database.close()
    assert [path.name for path in home.iterdir()] == ["history.sqlite3"]


def test_a_folder_that_cannot_be_made_is_named(home, database):
    home.write_text("a file")
    with pytest.raises(StorageError, match=home.name):
        play(database, start(), "1234")


def replace_with_text(data):
    return b"not a database" * 100


def cut_short(data):
    return data[:5000]


def overwrite_all_but_the_first_page(data):
    return data[:4096] + b"\xff" * (len(data) - 4096)


@pytest.mark.parametrize("damage", [replace_with_text, cut_short, overwrite_all_but_the_first_page])
def test_a_damaged_file_is_set_aside_whole_and_a_new_one_begun(home, database, told, damage):
    play(database, start(), "1234")
    database.close()
    damaged = damage(database.path.read_bytes())
    database.path.write_bytes(damaged)

    play(database, start("5678"), "5678")

    [kept] = home.glob("*damaged*.sqlite3")
    assert kept.read_bytes() == damaged
    assert len(told) == 1
    assert str(kept) in told[0]
    assert len(get_all_rounds(database)) == 1


@pytest.mark.parametrize("script", ["DROP TABLE turns", "PRAGMA user_version = 0"])
def test_a_file_that_sqlite_finds_sound_is_never_moved(home, database, script):
    play(database, start(), "1234")
    tamper(database, script)

    with pytest.raises(StorageError):
        play(database, start(), "1234")
    with pytest.raises(StorageError):
        get_all_rounds(database)

    assert [path.name for path in home.iterdir()] == ["history.sqlite3"]


def run_misspelt_query(connection):
    return connection.execute("SELECT lenght FROM rounds")


@pytest.mark.parametrize("read_or_write", [Database.read, Database.write])
def test_a_slip_in_one_of_our_queries_moves_nothing(database, told, read_or_write):
    play(database, start(), "1234")

    with pytest.raises(StorageError, match="no such column: lenght"):
        read_or_write(database, run_misspelt_query)

    assert len(get_all_rounds(database)) == 1
    assert told == []


def test_reading_never_moves_a_damaged_file(home, database, told):
    home.mkdir()
    database.path.write_bytes(b"junk" * 100)
    assert get_all_rounds(database) == []
    assert "damaged" in told[0]
    assert [path.name for path in home.iterdir()] == ["history.sqlite3"]


def test_a_second_damaged_file_does_not_replace_the_first(home, database):
    home.mkdir()
    for junk in b"first" * 100, b"second" * 100:
        database.close()
        database.path.write_bytes(junk)
        play(database, start(), "1234")
    assert len(list(home.glob("*damaged*"))) == 2


def test_a_file_from_a_newer_version_is_left_untouched(home, database):
    home.mkdir()
    tamper(database, "CREATE TABLE future (x); PRAGMA user_version = 2")
    before = database.path.read_bytes()

    with pytest.raises(StorageError, match="newer version"):
        play(database, start(), "1234")
    with pytest.raises(StorageError, match="newer version"):
        get_all_rounds(database)

    assert [path.read_bytes() for path in home.iterdir()] == [before]


def test_a_file_that_is_removed_during_a_round_gets_the_whole_round_again(home, database):
    record = play(database, start(), "1234")
    if sys.platform == "win32":  # There, a file cannot be removed while it is open.
        database.close()
    for path in home.iterdir():
        path.unlink()
    play(database, record, "5678")
    assert list(find_unfinished(database).round.guesses) == ["1234", "5678"]


def test_a_locked_file_is_not_damaged_and_the_missed_turn_is_saved_later(
    connect, told, monkeypatch
):
    monkeypatch.setattr(module, "PATIENCE", 0.01)
    database = connect()
    record = play(database, start(), "1234")
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match="locked"):
            play(database, record, "5678")
    play(database, record, "9012")
    assert list(find_unfinished(database).round.guesses) == ["1234", "5678", "9012"]
    assert told == []


def test_with_no_room_beside_the_file_it_is_still_read(database, told, monkeypatch):
    def fail_for_lack_of_room(*arguments, **options):
        error = sqlite3.OperationalError("disk I/O error")
        error.sqlite_errorcode = sqlite3.SQLITE_IOERR_SHMSIZE
        raise error

    play(database, start(), "1234")
    database.close()
    monkeypatch.setattr(module, "connect", fail_for_lack_of_room)

    assert find_unfinished(database).round.attempts == 1
    assert len(told) == 1
    assert "seems full" in told[0]
