"""A player's record, in tables or for a program."""

from dataclasses import asdict
from itertools import groupby

from bulls_cows.play.coach.histogram import get_histogram
from bulls_cows.play.dialogue.instructions import describe_rules
from bulls_cows.play.history.summary import Statistics, Summary
from bulls_cows.pluralize import pluralize
from bulls_cows.rules import Rules
from bulls_cows.solver.book import read_book
from bulls_cows.terminal.screen import Cell, Screen, Table


def show_statistics(screen: Screen, statistics: Statistics) -> None:
    if not statistics.played:
        screen.say("No finished rounds yet.")
        return
    for rules, alike in groupby(statistics.summaries, lambda summary: summary.rules):
        _show_rules(screen, rules, list(alike))
    screen.say("Mean and Best count the guesses in the rounds that you won.")
    if any(_get_solver_mean(summary.rules) for summary in statistics.summaries):
        screen.say("Solver is the mean of a perfect player.")
    screen.say(
        f"Won {statistics.won:,} of {pluralize(statistics.played, 'round')}. "
        f"Daily streak: {pluralize(statistics.streak, 'day')}."
    )


def export_statistics(statistics: Statistics) -> dict[str, object]:
    return {
        "played": statistics.played,
        "won": statistics.won,
        "streak": statistics.streak,
        "rules": [_export(summary) for summary in statistics.summaries],
    }


def _show_rules(screen: Screen, rules: Rules, summaries: list[Summary]) -> None:
    rows = [_get_row(summary) for summary in summaries]
    screen.say(f"{describe_rules(rules)}:")
    screen.show(Table(list(rows[0]), [list(row.values()) for row in rows], spare=["Best"]))
    for summary in summaries:
        if summary.wins:
            title = "Wins with hints" if summary.hinted else "Wins without hints"
            histogram = get_histogram(summary.wins, screen.width, title)
            if len(histogram.rows) > 1:  # One bar says no more than the mean.
                screen.show(histogram)
    screen.say("")


def _get_row(summary: Summary) -> dict[str, Cell]:
    row: dict[str, Cell] = {
        "Hints": "yes" if summary.hinted else "no",
        "Played": summary.played,
        "Won": summary.won,
        "Mean": summary.mean or "-",
    }
    if solver_mean := _get_solver_mean(summary.rules):
        row["Solver"] = solver_mean
    row["Best"] = summary.best or "-"
    return row


def _export(summary: Summary) -> dict[str, object]:
    return {
        **asdict(summary.rules),
        "hinted": summary.hinted,
        "played": summary.played,
        "won": summary.won,
        "mean": summary.mean,
        "best": summary.best,
        "solver_mean": _get_solver_mean(summary.rules),
        "histogram": summary.wins,
    }


def _get_solver_mean(rules: Rules) -> float | None:
    book = read_book(rules)
    return book.total / book.start.size if book else None
