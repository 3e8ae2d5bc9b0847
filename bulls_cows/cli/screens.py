"""Choose between the plain screen and the one in colour."""

import os
import sys

from bulls_cows.cli.packages import is_installed
from bulls_cows.terminal.plain import PlainScreen

GOODBYE = "Thanks for playing! Goodbye."


def open_screen(colour: str) -> PlainScreen:
    """Return the screen for a --color choice."""
    suits = sys.stdout.isatty() and not os.getenv("NO_COLOR") and os.getenv("TERM") != "dumb"
    if (colour == "always" or (colour == "auto" and suits)) and is_installed("rich"):
        from bulls_cows.terminal.colour import ColourScreen, terminal_shows_colour

        if colour == "always" or terminal_shows_colour():
            return ColourScreen()
    return PlainScreen()


def open_dialogue(colour: str = "never") -> PlainScreen:
    """Return the screen for a command that asks questions, which needs input to be open."""
    if sys.stdin is None:
        raise EOFError
    return open_screen(colour)
