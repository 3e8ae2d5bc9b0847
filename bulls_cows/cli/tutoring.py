"""What the commands `learn` and `kata` share: their flags, and the runner of tests."""

import atexit
import gc
import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from bulls_cows.cli import options
from bulls_cows.cli.parser import FailureError, UsageError
from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.terminal.packages import require
from bulls_cows.terminal.signals import exit_on_signals

if TYPE_CHECKING:
    from bulls_cows.tdd.running.runner import Runner

UNCONFINED = "let bugged code and hand-ins reach your files and the network"
# Python's own threshold has it search for garbage again and again while it only imports.
OBJECTS_BETWEEN_COLLECTIONS = 100_000
WRITING_ACTIONS = ("start", "goto", "reset", "new")
UNFINISHED = "Some of its files may not have been written."
UNCHANGED = "Nothing was written to your code or your tests."


class Flag(NamedTuple):
    summary: str
    actions: tuple[str, ...] = ()  # Those that have it, if not all.


def add_actions(
    parser: ArgumentParser, summaries: dict[str, str], flags: dict[str, Flag]
) -> dict[str, ArgumentParser]:
    """A flag works before the action and after it. There it has no default, which would undo it."""
    subparsers = parser.add_subparsers(dest="action", metavar="ACTION", title="actions")
    actions = {
        name: subparsers.add_parser(name, help=summary, description=summary)
        for name, summary in summaries.items()
    }
    options.add_colour_option(parser)
    for action in actions.values():
        options.add_colour_option(action, default=SUPPRESS)
    for flag, (summary, names) in (flags | {"unconfined": Flag(UNCONFINED)}).items():
        lead = f"with {', '.join(names)}: " if names else ""
        parser.add_argument(f"--{flag}", action="store_true", help=lead + summary)
        for name in names or actions:
            actions[name].add_argument(
                f"--{flag}", action="store_true", default=SUPPRESS, help=summary
            )
    return actions


def refuse_stray_flags(args: Namespace, flags: dict[str, Flag]) -> None:
    for name, flag in flags.items():
        if getattr(args, name) and args.action not in flag.actions:
            raise UsageError(f"--{name} goes only with: {', '.join(flag.actions)}")


@contextmanager
def tutoring(command: str, action: str | None) -> Iterator[None]:
    require(command, "pytest", "pytest-cov", "hypothesis", "msgspec", extra="learn")
    require(command, "rich", "platformdirs")
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # Nor need it search as the program ends.
    try:
        with exit_on_signals():
            yield
    except TutorError as error:
        raise FailureError(str(error)) from None
    except KeyboardInterrupt as stop:  # It may say itself what was not written.
        usual = UNFINISHED if action in WRITING_ACTIONS else UNCHANGED
        raise KeyboardInterrupt(f"Stopped. {str(stop) or usual}") from None


def open_runner(args: Namespace, **policy: Any) -> "Runner":
    """It is imported only now, since it needs packages that may be missing."""
    from bulls_cows.tdd.running.policy import Policy
    from bulls_cows.tdd.running.runner import Runner

    return Runner(Policy(is_unconfined=args.unconfined, **policy))


def as_percentage(text: str) -> float:
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) or float(text) > 100:
        raise ArgumentTypeError(f"must be a number from 0 to 100, not {text!r}")
    return float(text)
