"""Choose the screen that a command prints on."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from bulls_cows.terminal.choice import ColourChoice, wants_colour
from bulls_cows.terminal.output import is_terminal
from bulls_cows.terminal.plain import PlainScreen

if TYPE_CHECKING:
    from bulls_cows.tdd.verdicts.directions import Directions
    from bulls_cows.tdd.verdicts.pages import PageScreen


def open_screen(colour: ColourChoice) -> PlainScreen:
    if not wants_colour(colour):
        return PlainScreen()
    from bulls_cows.terminal.colour import ColourScreen

    return ColourScreen()


def open_dialogue(colour: ColourChoice = ColourChoice.NEVER) -> PlainScreen:
    """Return the screen for a command that asks questions, which needs input to be open."""
    if sys.stdin is None:
        raise EOFError
    return open_screen(colour)


def open_pages(
    choice: ColourChoice,
    footer: str = "",
    *,
    watching: bool = False,
    directions: "Directions | None" = None,
) -> "PageScreen":
    """Return the screen for the tutor's pages. It needs Rich, which JSON does without."""
    from bulls_cows.tdd.verdicts.pages import PageScreen

    colour = wants_colour(choice)
    fit = watching and is_terminal(sys.stdin) and is_terminal(sys.stdout)
    return PageScreen(
        footer, colour=colour, clear=watching and colour, fit=fit, directions=directions
    )


def load_pages() -> None:
    """Rich is slow to import, so a command has this done while it waits for its tests."""
    import_module("bulls_cows.tdd.verdicts.pages")
