"""Options that several commands share, and the values made from them."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from itertools import chain, count
from pathlib import Path
from random import Random

from bulls_cows.cli.parser import UsageError
from bulls_cows.get_secret_number import get_secret_number
from bulls_cows.normalize_guess import normalize_guess
from bulls_cows.play.dialogue.phrases import suggest_option
from bulls_cows.play.modes.seeds import get_rng
from bulls_cows.round import get_secret_problem
from bulls_cows.rules import DIGITS, Rules
from bulls_cows.terminal.choice import ColourChoice


def add_rule_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("rules").add_argument
    add("--length", type=_positive, default=4, metavar="N", help="1 to 10 digits (default: 4)")
    add("--digits", type=_digits, default="0-9", metavar="A-B", help="such as 1-6 (default: 0-9)")
    add("--repeats", action="store_true", help="a digit may appear more than once")
    add("--leading-zero", action="store_true", help="the secret may start with 0")


def add_secret_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--secret", action="append", metavar="CODE", help="a secret to use; repeat for more rounds")
    add("--seed", metavar="TEXT", help="the same text gives everyone the same secrets")


def add_name_option(parser: ArgumentParser) -> None:
    parser.add_argument("--name", help="your name, so that it is not asked")


def add_save_option(parser: ArgumentParser) -> None:
    parser.add_argument("--no-save", action="store_true", help="neither read nor save any round")


def add_player_options(parser: ArgumentParser) -> None:
    add_name_option(parser)
    add = parser.add_argument
    add("--max-guesses", type=_positive, metavar="N", help="lose after N attempts")


def add_review_option(parser: ArgumentParser) -> None:
    parser.add_argument("--review", action="store_true", help="show the review after each round")


def add_json_option(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def add_output_option(parser: ArgumentParser) -> None:
    parser.add_argument("--output", type=as_path, metavar="FILE", help="write CSV for Excel")


def refuse_two_formats(args: Namespace) -> None:
    if args.json and args.csv:
        raise UsageError("choose either --csv or --json")
    if args.json and getattr(args, "output", None):
        raise UsageError("--output writes CSV. To keep JSON in a file, use: --json > FILE")


def as_path(text: str) -> Path:
    """Not every shell reads ~ as the home folder."""

    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path's own can raise


def add_colour_option(parser: ArgumentParser, default: str = ColourChoice.AUTO) -> None:
    parser.add_argument(
        "--color",
        choices=[choice.value for choice in ColourChoice],
        default=default,
        metavar="WHEN",
        help="auto (the default), always or never",
    )


def get_rules(args: Namespace) -> Rules:
    try:
        return Rules(
            length=args.length,
            digits=args.digits,
            repeats=args.repeats,
            leading_zero=args.leading_zero,
        )
    except ValueError as error:
        raise UsageError(str(error)) from None


def get_secret(typed: str, rules: Rules) -> str:
    secret = normalize_guess(typed)
    if problem := get_secret_problem(secret, rules):
        option = suggest_option(secret, rules, is_secret=True)
        raise UsageError(f"--secret {typed!r} does not fit. {problem} {option}".strip())
    return secret


def get_secrets(
    args: Namespace, rules: Rules, draw: Callable[[Random], str] | None = None
) -> Iterator[str]:
    """Return the secrets given as options, all checked now, and then drawn ones without end."""
    given = [get_secret(typed, rules) for typed in args.secret or ()]
    rng = get_rng(args.seed)
    return chain(given, (draw(rng) if draw else get_secret_number(rules, rng=rng) for _ in count()))


def _positive(text: str) -> int:
    if not text.isdecimal() or len(text) > 9 or int(text) < 1:
        raise ArgumentTypeError(f"must be a whole number, 1 or more (9 digits at most): {text!r}")
    return int(text)


def _digits(text: str) -> str:
    ends = normalize_guess(text)
    if len(ends) != 2 or not ends.isdecimal() or ends[0] > ends[1]:
        raise ArgumentTypeError(f"must be a range such as 1-6, within 0-9, not {text!r}")
    return DIGITS[int(ends[0]) : int(ends[1]) + 1]
