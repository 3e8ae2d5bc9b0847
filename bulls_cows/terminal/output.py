"""Let a stream print any text, whatever its encoding, and fail quietly."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from contextlib import suppress
from typing import TextIO

from bulls_cows.remove_control_codes import remove_control_codes
from bulls_cows.terminal.program import PROGRAM
from bulls_cows.terminal.wrapping import GOES_ON, get_columns, wrap

_LOOK_ALIKES = {
    "“": '"',
    "”": '"',
    "‘": "'",
    "’": "'",
    "─": "-",
    "━": "-",
    "│": "|",
    "•": "*",
    "█": "#",
    GOES_ON: ">",
}


def is_terminal(stream: TextIO | None) -> bool:
    """IDLE's streams claim to be terminals, but have no file behind them."""
    if stream is None or not stream.isatty():
        return False
    try:
        stream.fileno()
    except (OSError, AttributeError):
        return False
    return True


def has_reader_gone(error: OSError) -> bool:
    """Windows calls a write to a closed pipe an invalid argument."""
    if sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None:
        return True
    return isinstance(error, BrokenPipeError)


def warn(message: str) -> None:
    """Print one line on standard error, if that can be done."""
    if sys.stderr is not None:
        with suppress(OSError):
            line = f"{PROGRAM}: {remove_control_codes(message)}"
            print(wrap(line, get_columns()) if is_terminal(sys.stderr) else line, file=sys.stderr)
        flush_or_discard(sys.stderr)


def allow_any_text(stream: TextIO) -> None:
    """Make the stream print the nearest ASCII for what its encoding lacks."""
    codecs.register_error("nearest_ascii", _substitute)
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="nearest_ascii")


def flush_or_discard(stream: TextIO) -> None:
    """Python flushes once more as it exits, and would report the same failure again, noisily."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _substitute(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_nearest_ascii, error.object[error.start : error.end])), error.end


def _nearest_ascii(char: str) -> str:
    if char in _LOOK_ALIKES:
        return _LOOK_ALIKES[char]
    if unicodedata.name(char, "").startswith("BOX DRAWINGS"):
        return "+"
    return unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode() or "?"
