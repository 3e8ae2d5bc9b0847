"""Read single keys, without waiting for Enter."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from bulls_cows.terminal.output import is_terminal

if sys.platform == "win32":  # pragma: no cover
    import msvcrt
else:
    import select
    import termios
    import tty

MOMENT = 0.05


def has_keys() -> bool:
    return is_terminal(sys.stdin)


@contextmanager
def single_keys() -> Iterator[Callable[[], str]]:
    """Give a function that waits a moment, and returns the key pressed or ""."""
    if not has_keys():
        yield _no_key
    elif sys.platform == "win32":  # pragma: no cover
        yield WindowsKeys(msvcrt).read
    else:
        settings = termios.tcgetattr(sys.stdin)
        try:
            _stop_waiting_for_enter()
            yield _read_key
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, settings)


class WindowsKeys:
    """Reads single keys from Windows' console.

    There, a key such as Up or Delete comes as a prefix, and then a code that is a letter's.
    """

    PREFIXES = ("\x00", "\xe0")

    def __init__(self, console: Any) -> None:
        self._console = console
        self._after_prefix = False

    def read(self) -> str:
        if not self._console.kbhit():
            return _no_key()
        char: str = self._console.getwch()
        is_code = self._after_prefix
        self._after_prefix = char in self.PREFIXES and not is_code
        return "" if is_code or self._after_prefix else char


def _no_key() -> str:
    time.sleep(MOMENT)
    return ""


def _stop_waiting_for_enter() -> None:

    if termios.tcgetattr(sys.stdin)[tty.LFLAG] & termios.ICANON:
        tty.setcbreak(sys.stdin, termios.TCSANOW)


def _read_key() -> str:

    _stop_waiting_for_enter()  # After Ctrl-Z, the shell hands the terminal back as it likes it.
    if not select.select([sys.stdin], [], [], MOMENT)[0]:
        return ""
    typed = os.read(sys.stdin.fileno(), 1024)
    if typed in (b"", b"\x04"):
        raise EOFError
    return chr(typed[0])  # Just the first: Home sends ESC [ H, which is not a wish for a hint.
