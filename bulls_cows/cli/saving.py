"""Save rounds as they are played. Whatever goes wrong with that, the game goes on."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from bulls_cows.cli.packages import MissingPackageError, is_installed, require
from bulls_cows.cli.parser import FailureError
from bulls_cows.cli.screens import warn
from bulls_cows.pluralize import pluralize
from bulls_cows.round import Round

# The history is imported only when it is used, so that a game that is not saved starts sooner.
if TYPE_CHECKING:
    from bulls_cows.history.database import Database
    from bulls_cows.history.rounds import Record

Result = TypeVar("Result")


@contextmanager
def open_database(feature: str) -> Iterator["Database"]:
    """For a command that cannot do without the saved rounds."""
    if not is_installed("_sqlite3"):
        raise MissingPackageError(f"{feature} needs a Python that was built with SQLite.")
    require(feature, "platformdirs")
    from bulls_cows.history.database import Database, StorageError
    from bulls_cows.history.folder import get_folder

    with closing(Database(get_folder(), warn)) as database:
        try:
            yield database
        except StorageError as error:
            raise FailureError(str(error)) from None


@contextmanager
def open_keeper(wanted: bool) -> Iterator["Keeper"]:
    if wanted and is_installed("_sqlite3") and is_installed("platformdirs"):
        with open_database("Saving") as database:
            yield Keeper(database)
    else:
        yield Keeper(None)


class Keeper:
    """Follows the round in play. Without a database it only notes whether a hint was given."""

    def __init__(self, database: "Database | None") -> None:
        self.day: str | None = None
        self.hinted = False
        self._database = database
        self._record: Record | None = None
        self._has_warned = self._is_finished_elsewhere = False

    def find(self, day: str | None = None) -> "Record | None":
        """Return the round of this day, or without one the latest that is unfinished."""
        if self._database is None:
            return None
        from bulls_cows.history.rounds import find_day, find_unfinished

        return self._try(partial(find_day, day=day) if day else find_unfinished)

    def adopt(self, record: "Record") -> None:
        self._record, self.day, self.hinted = record, record.day, record.hinted
        self._is_finished_elsewhere = False

    def begin(self, round_: Round, name: str) -> None:
        if self._database and not (self._record and self._record.round is round_):
            from bulls_cows.history.rounds import Record

            self.adopt(Record(round_, name, day=self.day))

    def note_hint(self, round_: Round) -> None:
        self.hinted = True
        self.save(round_)

    def save(self, round_: Round) -> None:
        if (record := self._record) is None or self._is_finished_elsewhere:
            return
        from bulls_cows.history.rounds import FinishedElsewhereError, save

        record.hinted, attempts = self.hinted, round_.attempts
        try:
            self._try(lambda database: save(database, record))
        except FinishedElsewhereError:
            self._is_finished_elsewhere = True
            warn("This round was finished in another terminal, and that result stands.")
        self.hinted = record.hinted
        if (joined := round_.attempts - attempts) > 0:
            warn(f"Another terminal added {pluralize(joined, 'attempt')} to this round.")

    def _try(self, action: "Callable[[Database], Result]") -> Result | None:
        from bulls_cows.history.database import StorageError

        assert self._database is not None
        try:
            return action(self._database)
        except StorageError as error:
            if not self._has_warned:
                warn(f"{error} The game goes on without saving.")
            self._has_warned = True
            return None
