"""Print CSV that is safe to open in a spreadsheet."""

import csv
import io
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO

from bulls_cows.remove_control_codes import remove_control_codes
from bulls_cows.terminal.own_files import write_whole


def print_csv(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A file, so no name is cut down to ASCII.
    _write(sys.stdout, headers, rows, "\n")


def save_csv(path: Path, headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Excel reads a file as UTF-8 only if it starts with a byte-order mark."""
    text = io.StringIO(newline="")
    _write(text, headers, rows, "\r\n")
    write_whole(path, text.getvalue().encode("utf-8-sig"))


def _write(
    file: TextIO, headers: Sequence[str], rows: Iterable[Sequence[object]], end: str
) -> None:
    writer = csv.writer(file, lineterminator=end)
    writer.writerow(headers)
    writer.writerows([_defuse(c) if isinstance(c, str) else c for c in row] for row in rows)


def _defuse(text: str) -> str:
    """Put a ' before what a spreadsheet would run as a formula.

    In many countries it splits cells at a semicolon, so a formula could start there too.
    """
    if text.isprintable() and text[:1].isalnum() and ";" not in text:  # Nearly all, and quickly.
        return text
    parts = remove_control_codes(text).split(";")
    return ";".join(f"'{part}" if _starts_formula(part) else part for part in parts)


def _starts_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(("=", "+", "-", "@"))
