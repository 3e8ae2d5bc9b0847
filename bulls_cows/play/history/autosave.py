"""Decide what is saved, and what happens if that fails: whatever goes wrong, the game goes on.

What needs SQLite is imported only when it is used. A game that is not saved then starts
sooner, and plays on a Python without SQLite.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from bulls_cows.play.history import StorageError
from bulls_cows.play.history.notices import Notify
from bulls_cows.play.history.record import Record, SaveResult
from bulls_cows.terminal.packages import MissingPackageError, is_installed, is_usable, require

if TYPE_CHECKING:
    from bulls_cows.play.history.rounds import SavedRounds


@contextmanager
def open_saved_rounds(feature: str, notify: Notify) -> Iterator["SavedRounds"]:
    """For a command that cannot do without them."""
    if not is_installed("_sqlite3"):
        raise MissingPackageError(f"{feature} needs a Python that was built with SQLite.")
    require(feature, "platformdirs")
    with _open(notify) as rounds:
        yield rounds


@contextmanager
def open_autosave(
    notify: Notify, *, is_wanted: bool = True, is_secret_known: bool = False
) -> Iterator["Autosave"]:
    """A round whose secret could be known beforehand does not belong in the record."""
    is_worth_saving = is_wanted and not is_secret_known
    if is_worth_saving and is_installed("_sqlite3") and is_usable("Saving", "platformdirs", notify):
        with _open(notify) as rounds:
            yield Autosave(rounds)
    else:
        yield Autosave()


@contextmanager
def _open(notify: Notify) -> Iterator["SavedRounds"]:
    from bulls_cows.play.history.database import Database
    from bulls_cows.play.history.rounds import SavedRounds
    from bulls_cows.terminal.data_folder import get_folder

    with closing(Database(get_folder(), notify)) as database:
        yield SavedRounds(database)


class Autosave:
    """Saves a round after each turn, and lets the game go on if that fails.

    Without saved rounds to look after, it finds nothing and saves nothing.
    """

    def __init__(self, rounds: "SavedRounds | None" = None) -> None:
        self._rounds = rounds
        self._finished_elsewhere: set[str] = set()  # The keys of such rounds.

    @property
    def is_saving(self) -> bool:
        return self._rounds is not None and not self._rounds.database.has_warned

    def has_unfinished(self) -> bool:
        with self._going_on():
            return self._rounds is not None and self._rounds.has_unfinished()
        return False

    def find_day(self, day: str) -> Record | None:
        with self._going_on():
            return self._rounds.find_day(day) if self._rounds else None
        return None

    def save(self, record: Record) -> SaveResult:
        if self._rounds is None or record.key in self._finished_elsewhere:
            return SaveResult()
        with self._going_on():
            saved = self._rounds.save(record)
            if saved.is_finished_elsewhere:
                self._finished_elsewhere.add(record.key)
            return saved
        return SaveResult()

    @contextmanager
    def _going_on(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            assert self._rounds is not None
            database = self._rounds.database
            if not database.has_warned:
                database.notify(error)
            database.has_warned = True
