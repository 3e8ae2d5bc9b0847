"""Your record for each set of rules, with hinted rounds kept apart."""

import json
import os
from argparse import ArgumentParser, Namespace
from datetime import date
from pathlib import Path

from bulls_cows.cli import options
from bulls_cows.cli.parser import UsageError
from bulls_cows.cli.screens import open_screen
from bulls_cows.play.coach.stats import export_statistics, show_statistics
from bulls_cows.play.dialogue.notices import warn_on
from bulls_cows.play.history.autosave import open_saved_rounds
from bulls_cows.terminal.csv_output import print_csv, save_csv
from bulls_cows.terminal.own_files import require_writable

EXAMPLE = "stats --csv > rounds.csv"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_json_option(parser)
    parser.add_argument("--csv", action="store_true", help="print every round, for a spreadsheet")
    options.add_output_option(parser)
    options.add_colour_option(parser)


def run(args: Namespace) -> None:
    options.refuse_two_formats(args)
    screen = open_screen(args.color)
    with open_saved_rounds("stats", warn_on(screen)) as rounds:
        from bulls_cows.play.history.stats import COLUMNS, get_all_rounds, get_statistics

        if args.output:
            _refuse_saved_rounds(args.output, rounds.database.path)
            require_writable(args.output)
            save_csv(args.output, COLUMNS, get_all_rounds(rounds.database))
            return
        if args.csv:
            print_csv(COLUMNS, get_all_rounds(rounds.database))
            return
        statistics = get_statistics(rounds.database, date.today())
    if args.json:
        print(json.dumps(export_statistics(statistics)))
    else:
        show_statistics(screen, statistics)


def _refuse_saved_rounds(output: Path, saved: Path) -> None:
    """SQLite keeps the latest rounds in files beside the main one."""
    for ending in ("", "-wal", "-shm", "-journal"):
        own = Path(f"{saved}{ending}")
        is_same_file = output.exists() and own.exists() and output.samefile(own)
        if is_same_file or os.path.realpath(output) == os.path.realpath(own):
            raise UsageError(f"{output} holds your saved rounds. Choose another file for --output.")
