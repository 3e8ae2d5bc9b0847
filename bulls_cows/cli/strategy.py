"""Play the solver against every secret: total, mean, worst case and histogram."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable

from bulls_cows.cli import options
from bulls_cows.cli.coaching import require_solver
from bulls_cows.cli.packages import is_installed
from bulls_cows.cli.screens import open_screen, wants_colour
from bulls_cows.modes.histogram import get_histogram
from bulls_cows.modes.instructions import describe_rules
from bulls_cows.pluralize import pluralize
from bulls_cows.rules import Rules
from bulls_cows.solver.limit import count_secrets

EXAMPLE = "strategy --leading-zero"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_json_option(parser)
    options.add_colour_option(parser)
    options.add_rule_options(parser)


def run(args: Namespace) -> None:
    rules = options.get_rules(args)
    require_solver("strategy", rules)
    games = dict(sorted(Counter(_play(rules, args.color)).items()))
    secrets, total = sum(games.values()), sum(length * count for length, count in games.items())
    mean, worst = total / secrets, max(games)
    if args.json:
        figures = {"secrets": secrets, "total": total, "mean": mean, "worst": worst}
        print(json.dumps(figures | {"histogram": games}))
        return
    screen = open_screen(args.color)
    screen.say(f"{pluralize(secrets, 'secret')}: {describe_rules(rules)}.")
    screen.show(get_histogram(games))
    guesses = "guess" if total == 1 else "guesses"
    screen.say(f"Total {total:,} {guesses}, mean {mean:.3f}, worst case {worst}.")


def _play(rules: Rules, colour: str) -> Iterable[int]:
    from bulls_cows.solver.strategy import play_every_secret

    lengths = play_every_secret(rules)
    if not (sys.stderr and sys.stderr.isatty() and is_installed("rich")):
        return lengths
    from bulls_cows.terminal.progress import with_progress_bar

    label = "Playing every secret"
    return with_progress_bar(lengths, count_secrets(rules), label, wants_colour(colour))
