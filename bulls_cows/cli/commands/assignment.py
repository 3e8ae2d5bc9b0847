"""The classroom game, word for word: three different digits, and 0 may lead."""

from argparse import ArgumentParser, Namespace

from bulls_cows.cli import options
from bulls_cows.cli.screens import open_dialogue
from bulls_cows.play.assignment.get_code import RULES, get_code
from bulls_cows.play.assignment.play import play
from bulls_cows.play.dialogue.questions import GOODBYE

EXAMPLE = "assignment --secret 029 --secret 458"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--table", action="store_true", help="draw from the course's ten codes")
    options.add_secret_options(parser)


def run(args: Namespace) -> None:
    codes = options.get_secrets(args, RULES, lambda rng: get_code(rng, from_table=args.table))
    screen = open_dialogue()
    play(screen.prompt, screen.say, codes)
    screen.say(GOODBYE)
