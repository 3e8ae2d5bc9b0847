"""A screen in colour, drawn with Rich."""

import sys
from collections.abc import Sequence

import rich.style
from rich.color import ColorSystem

from bulls_cows.terminal.messages import Message, Style
from bulls_cows.terminal.plain import PlainScreen
from bulls_cows.terminal.screen import Table
from bulls_cows.terminal.tables import draw

# The terminal's own green, magenta and red, which its theme keeps readable on its background.
# Yellow, cyan and white fade on a light one, and blue on a dark one, so amber is a background.
STYLES = {
    Style.WIN: "bold green",
    Style.REFUSAL: "red",
    Style.FAILURE: "bold red",
    Style.DOUBT: "black on yellow",
    Style.BULLS: "bold green",
    Style.COWS: "bold magenta",
    Style.STRESSED: "bold",
    Style.FAINT: "dim",
}
ASCII_BOX = str.maketrans("─│╭┬╮├┼┤╰┴╯", "-|+++++++++")


class ColourScreen(PlainScreen):
    """Prints the same words as the plain screen, each in its style. No text is read as markup."""

    def prompt(self, question: str) -> str:
        return super().prompt(paint(question, Style.STRESSED))

    def prompt_unseen(self, question: str) -> str:
        return super().prompt_unseen(paint(question, Style.STRESSED))

    def _write_out(self, message: Message) -> str:
        return "".join(paint(text, style) for text, style in message.spans)

    def _draw(self, tables: Sequence[Table]) -> str:
        drawing = draw(tables, paint)
        is_unicode = sys.stdout.encoding.lower().startswith("utf")
        return drawing if is_unicode else drawing.translate(ASCII_BOX)


def paint(text: str, style: Style | None) -> str:
    if style is None:
        return text
    return rich.style.Style.parse(STYLES[style]).render(text, color_system=ColorSystem.STANDARD)
