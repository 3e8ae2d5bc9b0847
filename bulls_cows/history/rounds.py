"""Save a round turn by turn, and find it again."""

import os
from datetime import datetime
from itertools import islice
from sqlite3 import Connection
from typing import Any

from bulls_cows.history.database import DamageError, Database
from bulls_cows.is_secret_number_valid import is_secret_number_valid
from bulls_cows.round import Round
from bulls_cows.rules import Rules

RULES = "length, digits, repeats, leading_zero"
_SELECT = f"SELECT id, key, day, name, hinted, attempts, result, secret, max_guesses, {RULES}"


class FinishedElsewhereError(Exception):
    """Another terminal ended the round first. What it saved stands."""


class Record:
    """A round, and what is stored beside it."""

    def __init__(self, round_: Round, name: str, *, day: str | None = None) -> None:
        self.round, self.name, self.day = round_, name, day
        self.key = _get_day_key(day) if day else os.urandom(8).hex()
        self.started = datetime.now().astimezone().isoformat(timespec="seconds")
        self.hinted = False
        self.saved = 0  # The attempts that were in the file when this process last looked.


def save(database: Database, record: Record) -> None:
    """Store the turns that are new. Those made in another terminal join the round."""
    database.write(lambda connection: _save(connection, record))
    record.saved = record.round.attempts


def find_unfinished(database: Database) -> Record | None:
    query = f"{_SELECT} FROM rounds WHERE result IS NULL ORDER BY recency DESC LIMIT 1"
    return database.read(lambda connection: _load(connection, query))


def find_day(database: Database, day: str) -> Record | None:
    query = f"{_SELECT} FROM rounds WHERE key = ?"
    return database.read(lambda connection: _load(connection, query, _get_day_key(day)))


def read_rules(length: Any, digits: Any, repeats: Any, zero: Any) -> Rules:
    try:
        return Rules(length=length, digits=digits, repeats=bool(repeats), leading_zero=bool(zero))
    except ValueError as error:
        raise DamageError(error) from None


def _get_day_key(day: str) -> str:
    return f"daily {day}"


def _save(connection: Connection, record: Record) -> None:
    round_ = record.round
    connection.execute(
        f"INSERT OR IGNORE INTO rounds (key, started, day, name, secret, max_guesses, {RULES}) "
        "VALUES (:key, :started, :day, :name, :secret, :max_guesses, "
        ":length, :digits, :repeats, :leading_zero)",
        vars(record) | vars(round_) | vars(round_.rules),
    )
    round_id, stored, result, hinted = connection.execute(
        "SELECT id, attempts, result, hinted FROM rounds WHERE key = ?", [record.key]
    ).fetchone()
    if result is not None:
        raise FinishedElsewhereError
    record.hinted |= bool(hinted)
    if stored != record.saved:
        _replay(round_, [*_get_guesses(connection, round_id, stored, round_.rules), *round_.scores])
    # From the end, so that a turn takes no longer in a long round.
    newest = enumerate(islice(reversed(round_.scores), round_.attempts - stored))
    connection.executemany(
        "INSERT INTO turns VALUES (?, ?, ?)",
        [(round_id, round_.attempts - back, guess) for back, guess in newest],
    )
    connection.execute(
        "UPDATE rounds SET attempts = ?, result = ?, hinted = ?, "
        "recency = (SELECT max(recency) + 1 FROM rounds WHERE result IS NULL) WHERE id = ?",
        [round_.attempts, round_.result, record.hinted, round_id],
    )


def _load(connection: Connection, query: str, *values: str) -> Record | None:
    row = connection.execute(query, values).fetchone()
    if row is None:
        return None
    round_id, key, day, name, hinted, attempts, result, secret, max_guesses, *rules = row
    try:
        round_ = Round(secret, read_rules(*rules), max_guesses)
    except ValueError as error:
        raise DamageError(error) from None
    _replay(round_, _get_guesses(connection, round_id, attempts, round_.rules))
    round_.given_up = result == "gave up"
    if (round_.result, round_.attempts) != (result, attempts):
        raise DamageError("a round's result does not follow from its turns")
    record = Record(round_, str(name), day=day)
    record.key, record.hinted, record.saved = key, bool(hinted), attempts
    return record


def _get_guesses(connection: Connection, round_id: int, attempts: int, rules: Rules) -> list[str]:
    query = "SELECT guess FROM turns WHERE round_id = ? ORDER BY number"
    guesses = [str(guess) for (guess,) in connection.execute(query, [round_id])]
    if len(set(guesses)) != attempts or any(is_secret_number_valid(g, rules) for g in guesses):
        raise DamageError("a round's turns make no sense")
    return guesses


def _replay(round_: Round, guesses: list[str]) -> None:
    round_.scores.clear()
    for guess in guesses:
        if not round_.won and round_.attempts != round_.max_guesses:
            round_.add_guess(guess)
