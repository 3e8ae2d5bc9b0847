"""Your record for each set of rules, with hinted rounds kept apart."""

import json
from argparse import ArgumentParser, Namespace
from datetime import date
from itertools import groupby
from typing import TYPE_CHECKING

from bulls_cows.cli import options
from bulls_cows.cli.parser import UsageError
from bulls_cows.cli.saving import open_database
from bulls_cows.cli.screens import open_screen
from bulls_cows.modes.histogram import get_histogram
from bulls_cows.modes.instructions import describe_rules
from bulls_cows.modes.screen import Screen, Table
from bulls_cows.pluralize import pluralize
from bulls_cows.rules import Rules
from bulls_cows.solver.book import read_book
from bulls_cows.terminal.csv_output import print_csv

if TYPE_CHECKING:
    from bulls_cows.history.stats import Summary

EXAMPLE = "stats --csv > rounds.csv"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_json_option(parser)
    parser.add_argument("--csv", action="store_true", help="print every round, for a spreadsheet")
    options.add_colour_option(parser)


def run(args: Namespace) -> None:
    if args.csv and args.json:
        raise UsageError("choose either --csv or --json")
    with open_database("stats") as database:
        from bulls_cows.history.stats import COLUMNS, get_all_rounds, get_streak, get_summaries

        if args.csv:
            print_csv(COLUMNS.split(", "), get_all_rounds(database))
            return
        summaries, streak = get_summaries(database), get_streak(database, date.today())
    played, won = sum(s.played for s in summaries), sum(s.won for s in summaries)
    if args.json:
        by_rules = [_as_object(summary) for summary in summaries]
        print(json.dumps({"played": played, "won": won, "streak": streak, "rules": by_rules}))
        return
    screen = open_screen(args.color)
    for rules, alike in groupby(summaries, lambda summary: summary.rules):
        _show(screen, rules, list(alike))
    overall = (
        f"Won {won:,} of {pluralize(played, 'round')}. Daily streak: {pluralize(streak, 'day')}."
    )
    screen.say(overall if played else "No finished rounds yet.")


def _show(screen: Screen, rules: Rules, summaries: list["Summary"]) -> None:
    solver = {"Solver": mean} if (mean := _get_solver_mean(rules)) else {}
    rows = [
        (
            "yes" if s.hinted else "no",
            s.played,
            s.won,
            s.mean or "-",
            *solver.values(),
            s.best or "-",
        )
        for s in summaries
    ]
    screen.say(f"{describe_rules(rules)}:")
    screen.show(Table(("Hints", "Played", "Won", "Mean", *solver, "Best"), rows))
    for summary in summaries:
        if summary.wins:
            title = "Wins with hints" if summary.hinted else "Wins without hints"
            screen.show(get_histogram(summary.wins)._replace(title=title))
    screen.say("")


def _as_object(summary: "Summary") -> dict[str, object]:
    figures = {key: getattr(summary, key) for key in ("hinted", "played", "won", "mean", "best")}
    solver_mean = _get_solver_mean(summary.rules)
    return vars(summary.rules) | figures | {"solver_mean": solver_mean, "histogram": summary.wins}


def _get_solver_mean(rules: Rules) -> float | None:
    book = read_book(rules)
    return book and book.total / book.start.size
