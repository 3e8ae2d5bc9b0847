import sqlite3
from contextlib import closing
from functools import partial

from bulls_cows.play.history.connecting import connect, get_uri
from bulls_cows.play.history.stats import get_all_rounds
from tests.play.history.playing import play, start


def get_setting(connection, name):
    return connection.execute(f"PRAGMA {name}").fetchone()[0]


class PathOnAWindowsShare:
    def as_uri(self):
        return "file://server/share/a%20b"


def test_a_windows_share_has_no_host_in_its_address():
    assert get_uri(PathOnAWindowsShare()) == "file:////server/share/a%20b"


def get_journal_mode(connection):
    return get_setting(connection, "journal_mode")


def test_a_path_may_hold_what_an_address_gives_a_meaning_to(tmp_path):
    path = tmp_path / "Zoë's #1 100%.sqlite3"
    connect(path, patience=1, writing=True).close()
    assert list(tmp_path.iterdir()) == [path]


def test_a_checkpoint_waits_for_the_disk_itself(tmp_path):
    with closing(connect(tmp_path / "file", patience=1, writing=True)) as connection:
        assert get_journal_mode(connection) == "wal"
        assert get_setting(connection, "checkpoint_fullfsync") == 1


class WithoutSharedMemory(sqlite3.Connection):
    """Fails as SQLite does when it cannot map the file that goes with a log."""

    def execute(self, statement, *values):
        is_alone = get_setting(super(), "locking_mode") == "exclusive"
        is_needed = not is_alone and "locking_mode" not in statement
        if is_needed and get_setting(super(), "journal_mode") == "wal":
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorname = "SQLITE_IOERR_SHMMAP"
            raise error
        return super().execute(statement, *values)


def test_without_shared_memory_a_rollback_journal_is_used(database, told, monkeypatch):
    play(database, start(), "4271")
    database.close()
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=WithoutSharedMemory))

    play(database, start(), "4271")

    assert len(get_all_rounds(database)) == 2
    assert database.read(get_journal_mode) == "delete"
    assert told == []
