"""Guess the computer's number, round after round."""

from argparse import ArgumentParser, Namespace

from bulls_cows.cli import options
from bulls_cows.cli.screens import open_dialogue
from bulls_cows.play.dialogue.notices import warn_on
from bulls_cows.play.history.autosave import open_autosave
from bulls_cows.play.history.record import Record
from bulls_cows.play.modes.play import play
from bulls_cows.play.modes.session import Session
from bulls_cows.round import Round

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
    first = Record(Round(next(secrets), rules, args.max_guesses), args.name)
    is_known = args.secret is not None or args.seed is not None
    with open_autosave(
        warn_on(screen), is_wanted=not args.no_save, is_secret_known=is_known
    ) as autosave:
        play(Session(screen, autosave, first, always_review=args.review), secrets)
