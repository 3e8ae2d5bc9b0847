"""Tell whether a file is damaged, and get out of it the rounds that still read."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from bulls_cows.play.history.connecting import connect_to_memory, get_uri, open_raw

SIGNS_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
SMALLEST_ROUND = 50  # In bytes.


def is_damaged(path: Path, patience: float) -> bool:
    """Only SQLite's own check decides. A lock, a full disk or a mistake of ours is no damage."""
    try:
        with closing(_open(path, patience)) as connection:
            return connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]
    except sqlite3.DatabaseError as error:
        return get_primary_code(error) in SIGNS_OF_DAMAGE


def get_primary_code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def salvage(path: Path, patience: float) -> Connection:
    """Return a database in memory. Rows are looked up one by one, to get past a bad page."""
    saved = connect_to_memory()
    with closing(_open(path, patience)) as damaged, suppress(sqlite3.DatabaseError):
        # With this, SQLite reads a file that is cut short.
        damaged.execute("PRAGMA writable_schema = ON")
        for round_id in _guess_ids(damaged, path.stat().st_size):
            with suppress(sqlite3.DatabaseError, UnicodeError):
                _copy_round(damaged, saved, round_id)
    return saved


def _open(path: Path, patience: float) -> Connection:
    """Without a log to read, nothing need be made beside the file."""
    has_log = Path(f"{path}-wal").exists() or Path(f"{path}-journal").exists()
    return open_raw(f"{get_uri(path)}?{'mode=rw' if has_log else 'immutable=1'}", patience)


def _guess_ids(damaged: Connection, size: int) -> list[int]:
    """Ids count up. Past the first bad page, try as many as the file has room for."""
    ids = [0]
    with suppress(sqlite3.DatabaseError):
        ids.extend(round_id for (round_id,) in damaged.execute("SELECT id FROM rounds ORDER BY id"))
        return ids
    return [*ids, *range(ids[-1] + 1, ids[-1] + size // SMALLEST_ROUND)]


def _copy_round(damaged: Connection, saved: Connection, round_id: int) -> None:
    row = damaged.execute("SELECT attempts, * FROM rounds WHERE id = ?", [round_id]).fetchone()
    if row is None:
        return
    attempts, *cells = row
    turns = list(_read_turns(damaged, round_id, attempts))
    with saved:
        saved.execute("BEGIN")
        saved.execute(f"INSERT INTO rounds VALUES ({', '.join('?' * len(cells))})", cells)
        saved.executemany("INSERT INTO turns VALUES (?, ?, ?)", turns)


def _read_turns(damaged: Connection, round_id: int, attempts: object) -> Iterator[Any]:
    query = "SELECT * FROM turns WHERE round_id = ? AND number = ?"
    for number in range(1, attempts + 1) if isinstance(attempts, int) else ():
        turn = damaged.execute(query, [round_id, number]).fetchone()
        if turn is None:
            return
        yield turn
