"""Go on with the unfinished round that you played last."""

from argparse import ArgumentParser, Namespace

from bulls_cows.cli import options
from bulls_cows.cli.screens import open_dialogue
from bulls_cows.play.dialogue.notices import warn_on
from bulls_cows.play.history.autosave import Autosave, open_saved_rounds
from bulls_cows.play.modes.play import resume

EXAMPLE = "resume --review"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_review_option(parser)
    options.add_colour_option(parser)


def run(args: Namespace) -> None:
    screen = open_dialogue(args.color)
    with open_saved_rounds("resume", warn_on(screen)) as rounds:
        autosave = Autosave(rounds)
        resume(screen, autosave, rounds.find_unfinished(), always_review=args.review)
