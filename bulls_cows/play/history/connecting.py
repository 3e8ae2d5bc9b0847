"""Open the file of saved rounds, on whatever kind of disk it lies."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from bulls_cows.play.history.schema import STATEMENTS, VERSION

# What SQLite keeps beside a file while it is in use.
COMPANIONS = ("-wal", "-shm", "-journal")
# A write-ahead log needs memory that is shared through a file, which a network folder may lack.
NO_SHARED_MEMORY = ("SQLITE_IOERR_SHMOPEN", "SQLITE_IOERR_SHMMAP", "SQLITE_IOERR_SHMLOCK")


def connect(path: Path, patience: float, *, writing: bool) -> Connection:
    """A file that is new gets its tables."""
    can_write = os.access(path.parent, os.W_OK) and (not path.exists() or os.access(path, os.W_OK))
    if writing and not can_write:
        raise PermissionError("it is read-only")
    if not can_write and not Path(f"{path}-wal").exists():
        # Or SQLite would try to make its companions, and leave them behind read-only.
        return _prepare(open_raw(f"{get_uri(path)}?immutable=1", patience))
    if can_write:
        _make_companions_writable(path)
    try:
        return _prepare(open_raw(get_uri(path), patience))
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname not in NO_SHARED_MEMORY:
            raise
    _use_rollback_journal(path, patience)
    return _prepare(open_raw(get_uri(path), patience), wants_log=False)


def connect_to_memory() -> Connection:
    return _prepare(open_raw(":memory:", 0))


def copy_to_memory(path: Path, patience: float) -> Connection:
    """Read the file without the shared memory that goes with a log, which takes room on disk."""
    with closing(open_raw(get_uri(path), patience)) as file:
        file.execute("PRAGMA locking_mode = EXCLUSIVE")
        check_version(file)
        copy = open_raw(":memory:", 0)
        file.backup(copy)
    return copy


def open_raw(address: str, patience: float) -> Connection:
    connection = sqlite3.connect(address, timeout=patience, isolation_level=None, uri=True)
    # A spoilt cell must cost only its own round, and not stop the query.
    connection.text_factory = lambda cell: cell.decode(errors="surrogateescape")
    return connection


def get_uri(path: Path) -> str:
    r"""SQLite takes no host in an address, so \\server\share becomes file:////server/share."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def check_version(connection: Connection) -> None:
    version = _get_version(connection)
    if version > VERSION:
        raise sqlite3.NotSupportedError("it is from a newer version, and is left untouched")
    if version != VERSION:
        raise sqlite3.NotSupportedError("it is not a file of saved rounds, and is left untouched")


def _prepare(connection: Connection, *, wants_log: bool = True) -> Connection:
    try:
        # On macOS only these make the disk itself keep the order of writes.
        connection.execute("PRAGMA checkpoint_fullfsync = ON")
        connection.execute("PRAGMA fullfsync = ON")
        if _get_version(connection) == 0 and _is_empty(connection):
            if wants_log:
                connection.execute("PRAGMA journal_mode = WAL")
            _create_tables(connection)
        # With a log, a turn survives a kill without waiting for the disk, and a power cut cannot
        # damage the file. A rollback journal needs SQLite's default for that.
        if connection.execute("PRAGMA journal_mode").fetchone() == ("wal",):
            connection.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        connection.close()
        raise
    return connection


def _create_tables(connection: Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if _is_empty(connection):  # Another game may have been quicker.
            for statement in STATEMENTS:
                connection.execute(statement)


def _use_rollback_journal(path: Path, patience: float) -> None:
    with closing(open_raw(get_uri(path), patience)) as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # Then a log needs nothing shared.
        if _get_version(connection) <= VERSION:
            connection.execute("PRAGMA journal_mode = DELETE")


def _make_companions_writable(path: Path) -> None:
    """They take the file's permissions when they are made, and keep them if the file's change."""
    for ending in COMPANIONS:
        companion = Path(f"{path}{ending}")
        if companion.exists() and not os.access(companion, os.W_OK):
            with suppress(OSError):
                companion.chmod(path.stat().st_mode)


def _get_version(connection: Connection) -> int:
    [version] = connection.execute("PRAGMA user_version").fetchone()
    return int(version)


def _is_empty(connection: Connection) -> bool:
    return connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None
