"""Go on with the unfinished round that you played last."""

from argparse import ArgumentParser, Namespace
from itertools import count

from bulls_cows.cli import options
from bulls_cows.cli.daily import play_day
from bulls_cows.cli.saving import Keeper, open_database
from bulls_cows.cli.screens import GOODBYE, open_dialogue
from bulls_cows.cli.sessions import get_extras
from bulls_cows.get_secret_number import get_secret_number
from bulls_cows.modes.play import Session

EXAMPLE = "resume --review"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_review_option(parser)
    options.add_colour_option(parser)


def run(args: Namespace) -> None:
    screen = open_dialogue(args.color)
    with open_database("resume") as database:
        from bulls_cows.history.rounds import find_unfinished

        if (record := find_unfinished(database)) is None:
            screen.say("There is no unfinished round.")
            return
        keeper, round_, rules = Keeper(database), record.round, record.round.rules
        keeper.adopt(record)
        if record.day:
            play_day(screen, keeper, round_, record.name, always_review=args.review)
            return
        extras = get_extras(screen, keeper, always_review=args.review)
        session = Session(
            screen, rules, name=record.name, max_guesses=round_.max_guesses, extras=extras
        )
        session.play_rounds((get_secret_number(rules) for _ in count()), first=round_)
    screen.say(GOODBYE)
