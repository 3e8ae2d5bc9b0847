"""Fill in a gradebook that Moodle or Canvas exported. Every other cell stays as it is."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bulls_cows.classroom.names import Platform, Sender
from bulls_cows.running.errors import TutorError

# Bytes that are not UTF-8 go out as they came in, so Excel's older CSV keeps its letters too.
CODEC = ("utf-8", "surrogateescape")
BYTE_ORDER_MARK = "\ufeff"
MOST_BYTES = 20_000_000
MOODLE_COLUMNS = ("Identifier", "Grade", "Maximum Grade")
POINTS_POSSIBLE = "Points Possible"
NOT_A_MARK = ("EX", "N/A")  # Canvas's words for excused, and not assigned.
NOT_A_GRADEBOOK = (
    "is not a gradebook that I can read. It must be saved as CSV, and not as a workbook or as "
    "UTF-16. Moodle's grading worksheet has the columns Identifier, Grade and Maximum Grade, and "
    "Canvas's export has the column ID and the row Points Possible, all in English."
)


@dataclass(frozen=True)
class Slot:
    """A pupil's row."""

    cells: list[str]
    name: str
    maximum: str


@dataclass(frozen=True)
class Gradebook:
    text: str
    delimiter: str
    rows: list[list[str]]
    platform: Platform
    column: int
    slots: dict[str, Slot]  # By the platform's id.

    @property
    def title(self) -> str:
        return self.rows[0][self.column]

    def find(self, sender: Sender | None) -> Slot | None:
        return self.slots.get(sender.id) if sender and sender.platform is self.platform else None

    def fill_in(self, marks: list[tuple[str, Sender | None, float | None]]) -> list[str]:
        """Take each hand-in's name, sender and mark. Return a line for each that is unmatched."""
        ids = Counter(sender.id for _, sender, _ in marks if sender and self.find(sender))
        remarks = []
        for name, sender, mark in marks:
            slot = self.find(sender)
            if not (slot and sender):
                remarks.append(f"{name} is not in the gradebook")
            elif ids[sender.id] > 1:
                remarks.append(f"{name} shares an id with another hand-in, so neither was entered")
            elif mark is None:
                remarks.append(f"{name} has no mark, so the cell stays as it was")
            elif (old := slot.cells[self.column]) in NOT_A_MARK:
                remarks.append(f"{name} has {old} in the gradebook, which stays")
            else:
                slot.cells[self.column] = self._scale(mark, slot.maximum)
        absent = [slot.name for number, slot in self.slots.items() if number not in ids]
        return remarks + [f"{name} has no hand-in" for name in absent]

    def write(self) -> bytes:
        text = io.StringIO(newline="")
        text.write(BYTE_ORDER_MARK if self.text.startswith(BYTE_ORDER_MARK) else "")
        end = "\r\n" if "\r\n" in self.text else "\n"
        csv.writer(text, delimiter=self.delimiter, lineterminator=end).writerows(self.rows)
        return text.getvalue().encode(*CODEC)

    def _scale(self, mark: float, maximum: str) -> str:
        """The number is written as the maximum is. Where cells end in ; it has a comma."""
        points = f"{mark * float(maximum.replace(',', '.')) / 100:.2f}"
        has_a_comma = "," in maximum or ("." not in maximum and self.delimiter == ";")
        return points.replace(".", ",") if has_a_comma else points


def read_gradebook(path: Path, column: str | None, lessons: list[str]) -> Gradebook:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise TutorError(f"I cannot read {path} ({error.strerror}).") from None
    if len(content) > MOST_BYTES:
        raise TutorError(f"{path} is over {MOST_BYTES // 10**6} MB, too large for a gradebook.")
    text = content.decode(*CODEC)
    for delimiter in ",;\t":
        rows = _read_rows(text, delimiter)
        header = [cell.strip() for cell in rows[0]] if rows else []
        points = [row for row in rows if row[0].strip() == POINTS_POSSIBLE]
        if set(MOODLE_COLUMNS) <= set(header):
            slots = dict(_list_moodles_slots(rows, header))
            book = Gradebook(text, delimiter, rows, Platform.MOODLE, header.index("Grade"), slots)
        elif "ID" in header and points:
            at = _choose_column(header, points[0], column, lessons)
            slots = dict(_list_canvass_slots(rows, header.index("ID"), points[0][at].strip()))
            book = Gradebook(text, delimiter, rows, Platform.CANVAS, at, slots)
        else:
            continue
        for slot in (slot for slot in slots.values() if not _is_a_maximum(slot.maximum)):
            raise TutorError(f"In {path}, the maximum is {slot.maximum!r}, and not some points.")
        return book
    raise TutorError(f"{path} {NOT_A_GRADEBOOK}")


def _read_rows(text: str, delimiter: str) -> list[list[str]]:
    """Excel may leave out the empty cells at the end of a row."""
    lines = io.StringIO(text.removeprefix(BYTE_ORDER_MARK), newline="")
    try:
        rows = list(filter(None, csv.reader(lines, delimiter=delimiter, strict=True)))
    except csv.Error:
        return []
    return [row + [""] * (len(rows[0]) - len(row)) for row in rows]


def _list_moodles_slots(rows: list[list[str]], header: list[str]) -> Iterator[tuple[str, Slot]]:
    """With anonymous marking there are no names."""
    identifier = header.index("Identifier")
    maximum = header.index("Maximum Grade")
    name = header.index("Full name") if "Full name" in header else identifier
    for row in rows[1:]:
        if number := re.search(r"\d+", row[identifier]):
            yield number[0], Slot(row, row[name], row[maximum].strip())


def _list_canvass_slots(rows: list[list[str]], at: int, maximum: str) -> Iterator[tuple[str, Slot]]:
    for row in rows[1:]:
        if number := row[at].strip():
            yield number, Slot(row, " ".join(row[:at]), maximum)


def _choose_column(
    header: list[str], points: list[str], wanted: str | None, lessons: list[str]
) -> int:
    """Canvas has a column for each assignment, with its number: Postage (4711)."""
    titles = {at: title for at, title in enumerate(header) if _is_a_maximum(points[at].strip())}
    names = [wanted.casefold()] if wanted else lessons
    chosen = [
        at
        for at, title in titles.items()
        if {title.casefold(), *title.casefold().removesuffix(")").rsplit(" (", 1)} & set(names)
    ]
    if len(titles) == 1 and not wanted:
        return next(iter(titles))
    if len(chosen) != 1:
        listed = "; ".join(titles.values()) or "none with points"
        raise TutorError(f"Name one of the gradebook's assignments with --column: {listed}.")
    return chosen[0]


def _is_a_maximum(cell: str) -> bool:
    return bool(re.fullmatch(r"[0-9]+([.,][0-9]{1,2}0*)?", cell) and re.search("[1-9]", cell))
