"""What the wings ask of a screen. `plain.py` and `colour.py` have the real ones."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from bulls_cows.terminal.messages import Message, Style

Cell = str | int | float


class Table(NamedTuple):
    """Rows to be shown aligned. How they are drawn is up to the screen."""

    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    title: str = ""
    styles: Mapping[str, Style] = {}  # What some columns hold, by their headers.
    spare: Sequence[str] = ()  # The columns to drop, in this order, on a narrow screen.

    @property
    def cells(self) -> list[list[str]]:
        return [[_as_text(cell) for cell in row] for row in self.rows]

    @property
    def right_aligned(self) -> list[bool]:
        columns = range(len(self.headers))
        return [any(not isinstance(row[column], str) for row in self.rows) for column in columns]


def _as_text(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, int) or cell >= 100:
        return f"{cell:,.0f}"
    return f"{cell:.1f}" if cell >= 10 else f"{cell:.2f}"


class Screen(Protocol):
    """What a conversation needs of the keyboard and the screen."""

    is_terminal: bool  # Whether a person is typing and reading, and not a pipe.

    @property
    def width(self) -> int:
        """The columns that there is room for. A longer line is wrapped by the screen."""

    def prompt(self, question: str) -> str:
        """Return the next line typed. Raises EOFError at the end of input."""

    def prompt_unseen(self, question: str) -> str:
        """The same, but what is typed is neither shown nor kept for the arrow keys."""

    def say(self, message: str | Message) -> None:
        """Show a message of one or more lines."""

    def warn(self, message: str) -> None:
        """Show one line apart from the game, on standard error."""

    def show(self, *tables: Table) -> None:
        """Show tables side by side."""
