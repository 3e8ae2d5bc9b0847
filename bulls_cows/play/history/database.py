"""The file of saved rounds. The loss fits the fault, and only a write ever moves the file."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from bulls_cows.play.history import StorageError
from bulls_cows.play.history.connecting import (
    COMPANIONS,
    check_version,
    connect,
    connect_to_memory,
    copy_to_memory,
)
from bulls_cows.play.history.folder import lock_folder
from bulls_cows.play.history.notices import Damaged, NoRoom, Notify, Replaced
from bulls_cows.play.history.salvage import SIGNS_OF_DAMAGE, get_primary_code, is_damaged, salvage
from bulls_cows.terminal.data_folder import SAVED_ROUNDS

Value = TypeVar("Value")
Work = Callable[[Connection], Value]
PATIENCE = 5.0  # Seconds to wait for another process.
# Up to this size, some 5,000 rounds, the whole file is checked before a game first writes to it.
QUICKLY_CHECKED = 1_000_000
SIGNS_OF_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
WORTH_A_CHECK = (*SIGNS_OF_DAMAGE, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


class Database:
    """The SQLite file that holds the saved rounds.

    Opens the file on first use. Each piece of work on it is one transaction.
    """

    def __init__(self, folder: Path, notify: Notify) -> None:
        self.path = folder / SAVED_ROUNDS
        self.notify = notify
        self.has_warned = False  # That nothing can be saved.
        self._patience = PATIENCE
        self._connection: Connection | None = None
        self._inode: int | None = None  # Of the file opened, which another game may move.
        self._has_written = False
        self._copy: Connection | None = None  # In memory, of a file that cannot be used as it is.

    def read(self, work: Work[Value]) -> Value:
        """If there is no file yet, the work sees empty tables."""
        return self._guard(self._read, work)

    def write(self, work: Work[Value]) -> Value:
        return self._guard(self._write, work)

    def close(self) -> None:
        for connection in (self._connection, self._copy):
            if connection is not None:
                connection.close()
        self._connection = None
        self._copy = None

    def _guard(self, action: Callable[[Work[Value]], Value], work: Work[Value]) -> Value:
        try:
            return action(work)
        except (sqlite3.Error, OSError) as error:
            self.close()
            self._patience = 0.05  # Whatever it is, do not wait for it after every guess.
            reason = getattr(error, "strerror", None) or error
            raise StorageError(f"Cannot use {self.path}: {reason}.") from None

    def _read(self, work: Work[Value]) -> Value:
        if self._copy is None:
            try:
                return self._transact(work, writing=False)
            except sqlite3.Error as error:
                self._copy = self._make_copy(error)
        return work(self._copy)

    def _make_copy(self, error: sqlite3.Error) -> Connection:
        """Return what can be read in spite of the error, or raise it again."""
        if self._is_caused_by_damage(error):
            salvaged = salvage(self.path, self._patience)
            self.notify(Damaged(self.path, _count_rounds(salvaged)))
            return salvaged
        if get_primary_code(error) not in SIGNS_OF_NO_ROOM:
            raise error
        self.close()
        copy = copy_to_memory(self.path, self._patience)
        if not self.has_warned:
            self.notify(NoRoom(self.path))
        self.has_warned = True
        return copy

    def _write(self, work: Work[Value]) -> Value:
        if self._copy is not None or self._is_due_a_check():
            self._mend()
        self._has_written = True
        try:
            return self._transact(work, writing=True)
        except sqlite3.Error as error:
            if get_primary_code(error) not in WORTH_A_CHECK:
                raise
        self._mend()
        return self._transact(work, writing=True)  # If the fault was ours, it comes again here.

    def _is_due_a_check(self) -> bool:
        """A write may never meet the page that is bad, and then nothing would ever be mended."""
        if self._has_written or not self.path.is_file():
            return False
        return self.path.stat().st_size <= QUICKLY_CHECKED

    def _is_caused_by_damage(self, error: sqlite3.Error) -> bool:
        if get_primary_code(error) not in WORTH_A_CHECK:
            return False
        self.close()
        with lock_folder(self.path.parent, self._patience):
            return is_damaged(self.path, self._patience)

    def _transact(self, work: Work[Value], *, writing: bool) -> Value:
        if self._connection is None or self._inode is None or self._inode != self._get_inode():
            self.close()
            self._connection = self._open(writing)
        with self._connection as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            check_version(connection)
            return work(connection)

    def _open(self, writing: bool) -> Connection:
        if writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif self._get_inode() is None:
            self._inode = None
            return connect_to_memory()
        with lock_folder(self.path.parent, self._patience):
            connection = connect(self.path, self._patience, writing=writing)
            self._inode = self._get_inode()
        return connection

    def _mend(self) -> None:
        """If the file is damaged, keep it aside, and begin a new one with what still reads."""
        self.close()
        with lock_folder(self.path.parent, self._patience):
            if not is_damaged(self.path, self._patience):  # Another game may have been quicker.
                return
            with closing(salvage(self.path, self._patience)) as salvaged:
                kept = self._replace_file(salvaged)
                rounds = _count_rounds(salvaged)
        self.notify(Replaced(kept, rounds))

    def _replace_file(self, salvaged: Connection) -> Path:
        """The new file is whole before the old one moves, so a full disk moves nothing."""
        draft = self.path.with_name("history.draft")
        names = (f"damaged-{time.strftime('%Y-%m-%d')}-{number}.sqlite3" for number in count(1))
        kept = next(path for path in map(self.path.with_name, names) if not path.exists())
        try:
            draft.unlink(missing_ok=True)
            with closing(connect(draft, self._patience, writing=True)) as new:
                salvaged.backup(new)
            self.path.rename(kept)
            for ending in COMPANIONS:
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{ending}").rename(f"{kept}{ending}")
            draft.rename(self.path)
        finally:
            draft.unlink(missing_ok=True)
        return kept

    def _get_inode(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except FileNotFoundError:
            return None


def _count_rounds(salvaged: Connection) -> int:
    [rounds] = salvaged.execute("SELECT count(*) FROM rounds").fetchone()
    return int(rounds)
