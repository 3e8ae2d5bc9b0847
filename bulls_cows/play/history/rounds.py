"""Save a round turn by turn, and find it again. One that makes no sense is skipped."""

import time
from collections.abc import Iterable
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from bulls_cows.play.history.database import Database
from bulls_cows.play.history.notices import Skipped
from bulls_cows.play.history.record import Record, SaveResult, get_day_key
from bulls_cows.play.history.soundness import read_rounds
from bulls_cows.round import Round

UNFINISHED = "result IS NULL ORDER BY recency DESC"
FIRST_TIME = 10**15  # A `recency` from here on is a time, in microseconds. Below, it is a count.
SANE = 1 << 62  # A spoilt cell may hold more, or text, which SQLite ranks above every number.


class StoredRow(NamedTuple):
    """How far a round is in the file."""

    id: int
    attempts: int = 0
    hinted: bool = False
    is_as_we_left_it: bool = False


class SavedRounds:
    """Saves rounds in the database, and finds them again."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def save(self, record: Record) -> SaveResult:
        """Store the turns that are new. The round in play is never changed."""
        saved = self.database.write(lambda connection: _save(connection, record))
        record.saved = (saved.merged_round or record.round).attempts
        return saved

    def has_unfinished(self) -> bool:
        return self._find(UNFINISHED, quietly=True) is not None

    def find_unfinished(self) -> Record | None:
        return self._find(UNFINISHED)

    def find_day(self, day: str) -> Record | None:
        return self._find("key = ?", get_day_key(day))

    def find_finished(self, back: int) -> Record | None:
        """Count back from 1, the latest. Rounds with no time of their last turn go by their id."""
        order = f"ORDER BY max(recency, {FIRST_TIME}) DESC, id DESC"
        return self._find(f"result IS NOT NULL {order}", back=back)

    def _find(
        self, condition: str, *values: str, back: int = 1, quietly: bool = False
    ) -> Record | None:
        def find(connection: Connection) -> tuple[Record | None, list[int]]:
            skipped = []
            passed = 0
            for round_id, record in read_rounds(connection, condition, *values):
                if record is None:
                    skipped.append(round_id)
                elif passed == back - 1:
                    return record, skipped
                else:
                    passed += 1
            return None, skipped

        record, skipped = self.database.read(find)
        if skipped and not quietly:
            self.database.notify(Skipped(skipped))
        return record


def _save(connection: Connection, record: Record) -> SaveResult:
    row = _find_row(connection, record)
    stored = None
    if row and not row.is_as_we_left_it:
        [(_, stored)] = read_rounds(connection, "id = ?", row.id)
        if stored is None:  # It stays, but gives up its key.
            query = "UPDATE rounds SET key = 'skipped ' || id || ' ' || key WHERE id = ?"
            connection.execute(query, [row.id])
            row = None
    if stored and stored.round.is_over:
        return SaveResult(is_finished_elsewhere=True)
    row = row or _insert(connection, record)
    record.hinted |= bool(row.hinted)
    merged = None
    if stored and row.attempts != record.saved:
        merged = _replay(record.round, [*stored.round.guesses, *record.round.guesses])
    _update(connection, row, merged or record.round, record.hinted)
    return SaveResult(merged)


def _find_row(connection: Connection, record: Record) -> StoredRow | None:
    """Only numbers are fetched, since a spoilt cell may hold text that cannot be read."""
    rows = connection.execute(
        "SELECT id, CAST(attempts AS INTEGER), hinted IS 1, "
        "attempts IS ? AND attempts > 0 AND result IS NULL FROM rounds WHERE key = ?",
        [record.saved, record.key],
    ).fetchall()
    return StoredRow(*rows[0]) if rows else None


def _insert(connection: Connection, record: Record) -> StoredRow:
    round_ = record.round
    row = StoredRow(_get_new_id(connection))
    values = {
        "id": row.id,
        "key": record.key,
        "started": record.started,
        "day": record.day,
        "name": record.name,
        "secret": round_.secret,
        "max_guesses": round_.max_guesses,
        "length": round_.rules.length,
        "digits": round_.rules.digits,
        "repeats": round_.rules.repeats,
        "leading_zero": round_.rules.leading_zero,
    }
    places = ", ".join(f":{column}" for column in values)
    connection.execute(f"INSERT INTO rounds ({', '.join(values)}) VALUES ({places})", values)
    return row


def _get_new_id(connection: Connection) -> int:
    """Past the turns too: those of a round that was deleted by hand are still there."""
    highest = connection.execute(
        "SELECT (SELECT max(id) FROM rounds WHERE id < :sane), "
        "(SELECT max(round_id) FROM turns WHERE round_id < :sane)",
        {"sane": SANE},
    ).fetchone()
    return int(max([0, *filter(None, highest)])) + 1


def _update(connection: Connection, row: StoredRow, round_: Round, hinted: bool) -> None:
    # From the end, so that a turn takes no longer in a long round.
    newest = islice(reversed(round_.guesses), round_.attempts - row.attempts)
    connection.executemany(
        "INSERT OR REPLACE INTO turns VALUES (?, ?, ?)",
        [(row.id, round_.attempts - back, guess) for back, guess in enumerate(newest)],
    )
    [latest] = connection.execute(
        "SELECT max(recency) FROM rounds WHERE result IS NULL AND recency < ?", [SANE]
    ).fetchone()
    recency = max(time.time_ns() // 1000, int(max(latest or 0, 0)) + 1)
    connection.execute(
        "UPDATE rounds SET attempts = ?, result = ?, hinted = ?, recency = ? WHERE id = ?",
        [round_.attempts, round_.result, hinted, recency, row.id],
    )


def _replay(model: Round, guesses: Iterable[str]) -> Round:
    """Return a round like the model, with as many of these guesses as it has room for."""
    round_ = Round(model.secret, model.rules, model.max_guesses)
    for guess in guesses:
        if not round_.is_over:
            round_.add_guess(guess)
    if model.given_up:
        round_.give_up()
    return round_
