"""Read stored rounds. One that makes no sense, as after an edit by hand, is not a round.

The game's own rules decide: a stored round is played again, and must end as it says.
"""

from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache
from sqlite3 import Connection, Row

from bulls_cows.is_secret_number_valid import find_errors
from bulls_cows.play.history.record import Record, get_day_key
from bulls_cows.round import Result, Round
from bulls_cows.rules import Rules

# Turns past a round's `attempts` are not its own, so a stray row cannot spoil it.
GUESSES = "SELECT guess FROM turns WHERE round_id = ? AND number BETWEEN 1 AND ? ORDER BY number"


def read_rounds(
    connection: Connection, condition: str, *values: object
) -> Iterator[tuple[int, Record | None]]:
    """Yield the id of each round that meets the SQL condition, and the round if it is sound."""
    with closing(connection.cursor()) as cursor:
        cursor.row_factory = Row
        for row in cursor.execute(f"SELECT * FROM rounds WHERE {condition}", values):
            try:
                record = _load(connection, row)
            except ValueError:
                record = None
            yield row["id"], record


def _load(connection: Connection, row: Row) -> Record:
    """Raise ValueError if the round makes no sense."""
    if not _has_sound_cells(row):
        raise ValueError("a cell of the wrong kind")
    rules = _make_rules(row["length"], row["digits"], row["repeats"], row["leading_zero"])
    round_ = Round(row["secret"], rules, row["max_guesses"])
    for [guess] in connection.execute(GUESSES, [row["id"], row["attempts"]]).fetchall():
        if not isinstance(guess, str) or _find_errors(guess, rules):
            raise ValueError("a guess that breaks the rules")
        round_.add_guess(guess)
    if row["result"] == Result.GAVE_UP:
        round_.give_up()
    if round_.result != row["result"] or round_.attempts != row["attempts"]:
        raise ValueError("turns that do not lead to the result")
    hinted = bool(row["hinted"])
    saved = round_.attempts
    return Record(round_, row["name"], row["day"], hinted, row["key"], row["started"], saved)


def _has_sound_cells(row: Row) -> bool:
    """Check the cells that neither Rules nor Round does."""
    if not all(_is_text(row[column]) for column in ("key", "started", "name")):
        return False
    if not all(row[column] in (0, 1) for column in ("repeats", "leading_zero", "hinted")):
        return False
    if row["day"] is None:
        return not row["key"].startswith(get_day_key(""))
    return bool(row["key"] == get_day_key(row["day"]))


def _is_text(cell: object) -> bool:
    """Bytes that are not UTF-8 arrive as lone surrogates, which cannot be encoded again."""
    return isinstance(cell, str) and cell.encode(errors="replace").decode() == cell


# `stats` reads every round, and the same rules and guesses come up again and again.
_find_errors = lru_cache(maxsize=20_000)(find_errors)


@lru_cache
def _make_rules(length: int, digits: str, repeats: int, leading_zero: int) -> Rules:
    return Rules(
        length=length, digits=digits, repeats=bool(repeats), leading_zero=bool(leading_zero)
    )
