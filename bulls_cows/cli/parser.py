"""Choose the command and read its arguments.

Each command is the module of its name in `commands`. Its docstring is its description, and it
has an EXAMPLE, add_arguments(parser) and run(args). Only the chosen one is imported. If it takes a
list of arguments it calls them `operands`, and options may then stand among them.
"""

import argparse
import re
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from functools import partial
from importlib import import_module
from typing import NoReturn

from bulls_cows.cli.version import VERSION
from bulls_cows.terminal.output import is_terminal
from bulls_cows.terminal.program import COMMANDS, PROGRAM
from bulls_cows.terminal.wrapping import get_columns, wrap


class UsageError(Exception):
    """The arguments are wrong. The message names the cause."""


class FailureError(Exception):
    """The command cannot do its job. The message names the cause."""


class Parser(argparse.ArgumentParser):
    """An argument parser whose help fits the terminal, and whose errors suggest what was meant."""

    def __init__(self, prog: str, description: str | None, example: str = "", **_: object) -> None:
        width = min(get_columns() - 1, 79) if is_terminal(sys.stdout) else 79
        super().__init__(
            prog=prog,
            description=description and wrap(description, width),
            epilog=wrap(f"example:\n  {PROGRAM} {example}", width) if example else None,
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=width),
            allow_abbrev=False,  # An abbreviation would stop working when an option is added.
        )
        self.color = False  # Python 3.14 would colour the help, before it has read --color.

    def error(self, message: str) -> NoReturn:
        if found := re.search(r"invalid choice: '(.*?)' \(choose from (.*)\)", message):
            message += _find_meant(found[1], re.findall(r"[\w-]+", found[2]))
        raise UsageError(f"{message} (see {self.prog} --help)")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Return the arguments, with the chosen command's function as `run`."""
    if arguments and arguments[0] == "help":
        topic = [word for word in arguments[1:2] if word != "help"]
        arguments = [*topic, "--help"]
    named = bool(arguments) and not arguments[0].startswith("-")
    name = arguments[0] if named else "play"
    rest = arguments[1:] if named else arguments
    if name not in COMMANDS:
        meant = _find_meant(name, [*COMMANDS, "help"])
        raise UsageError(f"there is no command {name!r}{meant} (see {PROGRAM} --help)")
    command = import_module(f"bulls_cows.cli.commands.{name}")
    if named:
        parser = Parser(f"{PROGRAM} {name}", command.__doc__, command.EXAMPLE)
    else:
        parser = Parser(PROGRAM, _get_overview(), command.EXAMPLE)
        parser.usage = "%(prog)s [COMMAND] [options]"
    command.add_arguments(parser)
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {VERSION}")
    parser.set_defaults(run=command.run)
    args, unknown = parser.parse_known_args(rest)
    _refuse_lost_values(parser, args)
    if hasattr(args, "operands") and not any(word.startswith("--") for word in unknown):
        args.operands += unknown
        args.refuse_unknown = partial(_refuse_unknown, parser)
        return args
    if unknown and unknown[0] in COMMANDS and not named:
        parser.error(f"put the command first: {PROGRAM} {unknown[0]} ...")
    if unknown:
        _refuse_unknown(parser, unknown)
    return args


def _refuse_unknown(parser: Parser, unknown: list[str]) -> NoReturn:
    flag = next((word for word in unknown if word.startswith("-")), "").partition("=")[0]
    flags = re.findall(r"--[a-z-]+", parser.format_help())
    begun = [name for name in flags if flag and name.startswith(f"-{flag}")]  # As -j is of --json.
    meant = _find_meant(begun[0] if begun else flag, flags)
    parser.error(f"unrecognized arguments: {' '.join(unknown)}{meant}")


def _find_meant(typed: str, names: list[str]) -> str:

    close = get_close_matches(typed.lower(), names, n=1, cutoff=0.7)
    return f"; did you mean {close[0]}?" if close else ""


def _refuse_lost_values(parser: Parser, args: argparse.Namespace) -> None:
    """Given --name=--, older versions of argparse put an empty list in place of the value."""
    for name, value in vars(args).items():
        if name != "operands" and isinstance(value, list) and (not value or [] in value):
            parser.error(f"--{name.replace('_', '-')} cannot be just --")


def _get_overview() -> str:
    listing = "\n".join(f"  {name:12}{summary}" for name, summary in COMMANDS.items())
    return (
        f"Bulls and Cows: find the secret number.\n\ncommands:\n{listing}\n\n"
        "Each command has its own --help. The options below are those of play."
    )
