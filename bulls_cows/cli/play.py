"""Guess the computer's number, round after round."""

import sys
from argparse import ArgumentParser, Namespace

from bulls_cows.cli import options
from bulls_cows.cli.parser import PROGRAM
from bulls_cows.cli.saving import open_keeper
from bulls_cows.cli.screens import GOODBYE, open_dialogue
from bulls_cows.cli.sessions import get_extras
from bulls_cows.modes.play import Session

EXAMPLE = "play --digits 1-6 --repeats --max-guesses 10"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_player_options(parser)
    options.add_secret_options(parser)
    options.add_review_option(parser)
    options.add_save_option(parser)
    options.add_colour_option(parser)
    options.add_rule_options(parser)


def run(args: Namespace) -> None:
    rules = options.get_rules(args)
    secrets = options.get_secrets(args, rules)
    screen = open_dialogue(args.color)
    with open_keeper(not args.no_save and args.secret is None and args.seed is None) as keeper:
        if screen.is_terminal and keeper.find():
            program = "python -m bulls_cows" if sys.argv[0].endswith(".py") else PROGRAM
            screen.say(f"You have an unfinished round. To go on with it: {program} resume")
        extras = get_extras(screen, keeper, always_review=args.review)
        session = Session(
            screen, rules, name=args.name, max_guesses=args.max_guesses, extras=extras
        )
        session.play_rounds(secrets)
    screen.say(GOODBYE)
