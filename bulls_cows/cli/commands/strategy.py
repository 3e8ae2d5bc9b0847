"""Play the solver against every secret: total, mean, worst case and histogram."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from bulls_cows.cli import options
from bulls_cows.cli.screens import open_screen
from bulls_cows.solver.limit import count_secrets, require_solver
from bulls_cows.terminal.choice import wants_colour
from bulls_cows.terminal.progress import with_progress_bar

EXAMPLE = "strategy --leading-zero"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_json_option(parser)
    options.add_colour_option(parser)
    options.add_rule_options(parser)


def run(args: Namespace) -> None:
    rules = options.get_rules(args)
    require_solver("strategy", rules)
    from bulls_cows.play.coach.strategy import WORKING, show_tally
    from bulls_cows.solver.strategy import add_up, play_every_secret

    games = play_every_secret(rules)
    tally = add_up(
        with_progress_bar(games, count_secrets(rules), WORKING, wants_colour(args.color))
    )
    if args.json:
        print(json.dumps(asdict(tally)))
    else:
        show_tally(open_screen(args.color), rules, tally)
