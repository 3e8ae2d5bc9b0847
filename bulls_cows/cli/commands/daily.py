"""Today's number: one round a day, the same for everyone."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from datetime import date

from bulls_cows.cli import options
from bulls_cows.cli.screens import open_dialogue
from bulls_cows.play.dialogue.notices import warn_on
from bulls_cows.play.history.autosave import open_autosave
from bulls_cows.play.modes.daily import open_day, play_day
from bulls_cows.play.modes.session import Session

EXAMPLE = "daily --date 2027-01-01"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="play another day")
    options.add_name_option(parser)
    options.add_review_option(parser)
    options.add_save_option(parser)
    options.add_colour_option(parser)


def run(args: Namespace) -> None:
    day = args.date or date.today().isoformat()  # Read once: midnight changes nothing.
    screen = open_dialogue(args.color)
    with open_autosave(warn_on(screen), is_wanted=not args.no_save) as autosave:
        record = open_day(autosave, day, args.name)
        play_day(Session(screen, autosave, record, always_review=args.review))


def _day(text: str) -> str:
    with suppress(ValueError):
        if date.fromisoformat(text).isoformat() == text:
            return text
    raise ArgumentTypeError(f"must be a real date, as YYYY-MM-DD, not {text!r}")
