"""What the player should hear about the saved rounds. dialogue/notices.py has the words."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from bulls_cows.play.history import StorageError
from bulls_cows.terminal.packages import MissingPackageError


class Skipped(NamedTuple):
    """These rounds make no sense."""

    ids: list[int]


class Damaged(NamedTuple):
    path: Path
    readable: int  # Rounds.


class Replaced(NamedTuple):
    """A damaged file was set aside, and its readable rounds came along to a new one."""

    kept: Path
    readable: int


class NoRoom(NamedTuple):
    """The file could be read, but only without writing anything beside it."""

    path: Path


# An error is a notice when it only keeps a game from being saved.
Notice = Skipped | Damaged | Replaced | NoRoom | StorageError | MissingPackageError
Notify = Callable[[Notice], object]
