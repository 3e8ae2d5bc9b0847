"""Today's number: one round a day, the same for everyone."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from datetime import date

from bulls_cows.cli import options
from bulls_cows.cli.saving import Keeper, open_keeper
from bulls_cows.cli.screens import open_dialogue
from bulls_cows.cli.sessions import get_extras
from bulls_cows.get_secret_number import get_secret_number
from bulls_cows.modes.board import show_board
from bulls_cows.modes.daily import get_share
from bulls_cows.modes.instructions import get_intro
from bulls_cows.modes.play import Session
from bulls_cows.modes.screen import Screen
from bulls_cows.round import Round
from bulls_cows.rules import Rules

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
    with open_keeper(not args.no_save) as keeper:
        keeper.day = day
        if record := keeper.find(day):
            keeper.adopt(record)
            play_day(screen, keeper, record.round, record.name, always_review=args.review)
        else:
            # This seed and these rules must never change, or every day would get another number.
            secret = get_secret_number(Rules(), rng=options.get_rng(f"daily number {day}"))
            play_day(screen, keeper, Round(secret, Rules()), args.name, always_review=args.review)


def play_day(
    screen: Screen, keeper: Keeper, round_: Round, name: str | None, *, always_review: bool
) -> None:
    extras = get_extras(screen, keeper, always_review=always_review)
    if round_.is_over:
        screen.say(f"You have played {keeper.day} already. The secret number was {round_.secret}.")
        show_board(screen, round_)
    else:
        screen.say(get_intro(round_.rules, None, f"Daily {keeper.day}"))
        Session(screen, round_.rules, name=name, extras=extras).play_round(round_)
    extras.after_round(round_, False)
    screen.say("\nTo share:\n")
    screen.say(get_share(str(keeper.day), round_, hinted=keeper.hinted))


def _day(text: str) -> str:
    with suppress(ValueError):
        if date.fromisoformat(text).isoformat() == text:
            return text
    raise ArgumentTypeError(f"must be a real date, as YYYY-MM-DD, not {text!r}")
