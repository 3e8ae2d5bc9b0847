"""A screen of plain text, which needs nothing installed."""

import os
import sys
from collections.abc import Callable, Sequence

from bulls_cows.terminal.keyboard import LineEditor, PipeReader, UnreadableLineError, read_unseen
from bulls_cows.terminal.messages import Message, refusal
from bulls_cows.terminal.output import is_terminal, warn
from bulls_cows.terminal.screen import Table
from bulls_cows.terminal.tables import draw, draw_to_fit
from bulls_cows.terminal.wrapping import UNLIMITED, get_columns, wrap


class PlainScreen:
    """Asks and prints in plain text, on a terminal or in a pipe."""

    def __init__(self) -> None:
        self._shows_on_terminal = is_terminal(sys.stdout)  # What goes into a pipe is never wrapped.
        self.is_terminal = is_terminal(sys.stdin) and self._shows_on_terminal
        self._keyboard = LineEditor() if self.is_terminal else PipeReader()
        self._after_unechoed_answer = False
        self._has_warned_of_echo = False

    @property
    def width(self) -> int:
        return get_columns() if self._shows_on_terminal else UNLIMITED

    def prompt(self, question: str) -> str:
        return self._ask(self._keyboard.read, question)

    def prompt_unseen(self, question: str) -> str:
        if is_terminal(sys.stdin):
            return self._ask(read_unseen, question)
        if _may_be_typed_in_view() and not self._has_warned_of_echo:
            self.warn("This window cannot hide what you type. Take turns to look away.")
            self._has_warned_of_echo = True
        return self._ask(self._keyboard.read, question)

    def _ask(self, read: Callable[[str], str], question: str) -> str:
        *first_lines, question = wrap(question, self.width).split("\n")
        for line in first_lines:
            print(line)
        while True:
            try:
                answer = read(question)
                self._after_unechoed_answer = not sys.stdin.isatty()
                return answer
            except UnreadableLineError as error:
                self.say(refusal(str(error)))
            except (EOFError, KeyboardInterrupt):
                print()
                raise

    def say(self, message: str | Message) -> None:
        self._after_unechoed_answer = False
        print(wrap(message if isinstance(message, str) else self._write_out(message), self.width))

    def warn(self, message: str) -> None:
        warn(message)

    def show(self, *tables: Table) -> None:
        if self._after_unechoed_answer:
            self.say("")  # The prompt is still on this line, and would shift the first row.
        print(draw_to_fit(tables, self._draw, self.width), end="")

    def _write_out(self, message: Message) -> str:
        return str(message)

    def _draw(self, tables: Sequence[Table]) -> str:
        return draw(tables)


def _may_be_typed_in_view() -> bool:
    """In Git Bash a person types into what Python takes for a pipe, and in IDLE into a window."""
    return sys.platform == "win32" or "MSYSTEM" in os.environ or sys.stdin.isatty()
