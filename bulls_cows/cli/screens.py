"""Where the commands print: the plain screen, the one in colour, or standard error."""

import os
import sys
from contextlib import suppress

from bulls_cows.cli.packages import is_installed
from bulls_cows.cli.parser import PROGRAM
from bulls_cows.remove_control_codes import remove_control_codes
from bulls_cows.terminal.output import flush_or_discard
from bulls_cows.terminal.plain import PlainScreen

GOODBYE = "Thanks for playing! Goodbye."


def warn(message: str) -> None:
    """Print one line on standard error, if that can be done."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(f"{PROGRAM}: {remove_control_codes(message)}", file=sys.stderr)
        flush_or_discard(sys.stderr)


def wants_colour(choice: str) -> bool:
    """Decide a --color choice."""
    suits = sys.stdout.isatty() and not os.getenv("NO_COLOR") and os.getenv("TERM") != "dumb"
    if not (choice == "always" or (choice == "auto" and suits)) or not is_installed("rich"):
        return False
    from bulls_cows.terminal.colour import terminal_shows_colour

    return choice == "always" or terminal_shows_colour()


def open_screen(colour: str) -> PlainScreen:
    if not wants_colour(colour):
        return PlainScreen()
    from bulls_cows.terminal.colour import ColourScreen

    return ColourScreen()


def open_dialogue(colour: str = "never") -> PlainScreen:
    """Return the screen for a command that asks questions, which needs input to be open."""
    if sys.stdin is None:
        raise EOFError
    return open_screen(colour)
