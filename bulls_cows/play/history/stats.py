"""Add up the saved rounds, or list them. One that makes no sense is skipped, and named."""

from dataclasses import astuple, replace
from datetime import date, timedelta
from sqlite3 import Connection

from bulls_cows.play.history.database import Database
from bulls_cows.play.history.notices import Skipped
from bulls_cows.play.history.record import Record
from bulls_cows.play.history.soundness import read_rounds
from bulls_cows.play.history.summary import Statistics, Summary
from bulls_cows.rules import Rules

COLUMNS = (
    *("started", "day", "name", "length", "digits", "repeats", "leading_zero"),
    *("max_guesses", "secret", "attempts", "result", "hinted"),
)


def get_statistics(database: Database, today: date) -> Statistics:
    finished = [record for record in _read_records(database) if record.round.is_over]
    return Statistics(_summarize(finished), _get_streak(finished, today))


def get_all_rounds(database: Database) -> list[tuple[object, ...]]:
    """Return the COLUMNS of every round, but not the secret of an unfinished one."""
    return [_get_cells(record) for record in _read_records(database)]


def _read_records(database: Database) -> list[Record]:
    def read_all(connection: Connection) -> dict[int, Record | None]:
        return dict(read_rounds(connection, "true ORDER BY id"))

    rounds = database.read(read_all)
    if skipped := [round_id for round_id, record in rounds.items() if record is None]:
        database.notify(Skipped(skipped))
    return [record for record in rounds.values() if record]


def _get_cells(record: Record) -> tuple[object, ...]:
    round_ = record.round
    rules = round_.rules
    return (
        record.started,
        record.day,
        record.name,
        rules.length,
        rules.digits,
        int(rules.repeats),
        int(rules.leading_zero),
        round_.max_guesses,
        round_.secret if round_.is_over else None,
        round_.attempts,
        round_.result,
        int(record.hinted),
    )


def _get_streak(finished: list[Record], today: date) -> int:
    """Count the daily numbers won in a row, up to today or, while today's is open, yesterday."""
    was_won = {record.day: record.round.won for record in finished}
    last = today if today.isoformat() in was_won else today - timedelta(1)
    streak = 0
    while was_won.get((last - timedelta(streak)).isoformat()):
        streak += 1
    return streak


def _summarize(finished: list[Record]) -> list[Summary]:
    summaries: dict[tuple[Rules, bool], Summary] = {}
    for record in finished:
        rules = record.round.rules
        if rules.leading_zero and "0" not in rules.digits:  # Then it makes no difference.
            rules = replace(rules, leading_zero=False)
        if (rules, record.hinted) not in summaries:
            summaries[rules, record.hinted] = Summary(rules, record.hinted)
        summary = summaries[rules, record.hinted]
        summary.played += 1
        if record.round.won:
            summary.wins[record.round.attempts] += 1
    return sorted(summaries.values(), key=lambda summary: (astuple(summary.rules), summary.hinted))
