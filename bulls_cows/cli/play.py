"""Guess the computer's number, round after round."""

from argparse import ArgumentParser, Namespace

from bulls_cows.cli import options
from bulls_cows.cli.coaching import Coaching
from bulls_cows.cli.screens import GOODBYE, open_dialogue
from bulls_cows.get_secret_number import get_secret_number
from bulls_cows.modes.play import Session

EXAMPLE = "play --digits 1-6 --repeats --max-guesses 10"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_player_options(parser)
    options.add_secret_options(parser)
    options.add_review_option(parser)
    options.add_colour_option(parser)
    options.add_rule_options(parser)


def run(args: Namespace) -> None:
    rules = options.get_rules(args)
    secrets = options.get_secrets(args, rules, lambda rng: get_secret_number(rules, rng=rng))
    screen = open_dialogue(args.color)
    coaching = Coaching(screen, always_review=args.review)
    Session(
        screen,
        rules,
        name=args.name,
        max_guesses=args.max_guesses,
        commands=coaching.commands,
        after_round=coaching.after_round,
    ).play_rounds(secrets)
    screen.say(GOODBYE)
