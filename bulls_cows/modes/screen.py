"""What a mode needs from the outside world. The terminal package has the real thing."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

Cell = str | int | float


class Table(NamedTuple):
    """Rows to be shown aligned. How they are drawn is up to the screen."""

    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    title: str = ""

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
    decimals = 0 if isinstance(cell, int) or cell >= 100 else 1 if cell >= 10 else 2
    return f"{cell:,.{decimals}f}"


class Screen(Protocol):
    def ask(self, question: str) -> str:
        """Return the next line typed. Raises EOFError at the end of input."""

    def ask_unseen(self, question: str) -> str:
        """The same, but what is typed is neither shown nor kept for the arrow keys."""

    def say(self, message: str) -> None:
        """Show a message of one or more lines."""

    def show(self, *tables: Table) -> None:
        """Show tables side by side."""
