"""A screen in colour, drawn with Rich."""

import re
import sys
from collections.abc import Sequence

from rich.color import ColorSystem
from rich.style import Style

from bulls_cows.modes.screen import Table
from bulls_cows.terminal.plain import PlainScreen

# The terminal's own green, magenta and red, which its theme keeps readable on its background.
# Yellow, cyan and white fade on a light one, and blue on a dark one.
STYLES = {
    "win": "bold green",
    "refusal": "red",
    "bulls": "bold green",
    "cows": "bold magenta",
    "guess": "bold",
}
_PHRASES = re.compile(
    r"""
      (?P<win>      ^Congratulations\ .* )
    | (?P<refusal>  ^(?:Please\ enter|Must\ have|All\ digits|Use\ only|That\ line)\ .* )
    | (?P<bulls>    \b(?:\d+|A)\ bulls?\b )
    | (?P<cows>     \b(?:\d+|a)\ cows?\b )
    | (?P<guess>    (?<=number\ was\ )\d+ | (?<=Type\ )[a-z]+ )
    """,
    re.VERBOSE,
)


class ColourScreen(PlainScreen):
    """Colours the very words that the plain screen prints. No text is read as markup."""

    def ask(self, question: str) -> str:
        return super().ask(paint(question, "bold"))

    def ask_unseen(self, question: str) -> str:
        return super().ask_unseen(paint(question, "bold"))

    def say(self, message: str) -> None:
        super().say(_PHRASES.sub(lambda hit: paint(hit[0], STYLES[str(hit.lastgroup)]), message))

    def _draw(self, tables: Sequence[Table]) -> str:
        # Rich's console is slow to import, and the first prompt does not need it.
        from bulls_cows.terminal.rich_tables import draw_tables

        return draw_tables(tables, STYLES, sys.stdout.encoding)


def paint(text: str, style: str) -> str:
    return Style.parse(style).render(text, color_system=ColorSystem.STANDARD)


def terminal_shows_colour() -> bool:
    """Return False for the old Windows console, which prints colour codes as they are."""
    if sys.platform == "win32":  # pragma: no cover
        from rich.console import detect_legacy_windows

        return not detect_legacy_windows()
    return True
