"""Fill in a gradebook that Moodle or Canvas exported. Only an empty cell is ever changed."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from bulls_cows.tdd.classroom.names import Platform, Sender
from bulls_cows.tdd.running.errors import TutorError

# Bytes that are not UTF-8 go out as they came in, so Excel's older CSV keeps its letters too.
CODEC = ("utf-8", "surrogateescape")
MOST_BYTES = 20_000_000
# Headings are compared in small letters: Moodle has written both Maximum Grade and Maximum grade.
MOODLE_COLUMNS = ("identifier", "grade", "maximum grade")
POINTS_POSSIBLE = "points possible"
# What may stand before the rows: a byte-order mark, and a line that tells Excel the delimiter.
PREAMBLE = re.compile(r'\ufeff?("?sep=.["\t,;]*\r?\n)?', re.IGNORECASE)
NOT_A_GRADEBOOK = (
    "is not a gradebook that I can read. It must be saved as CSV, and not as a workbook or as "
    "UTF-16. Moodle's grading worksheet has the columns Identifier, Grade and Maximum Grade, and "
    "Canvas's export has the column ID and the row Points Possible, all in English."
)


class HandInMark(NamedTuple):
    name: str
    sender: Sender | None
    mark: float | None
    doubt: str = ""


@dataclass(frozen=True, eq=False)
class Slot:
    """A pupil's row."""

    cells: list[str]
    name: str
    maximum: str
    group: str = ""  # Moodle names it only if the pupils hand in by groups.


@dataclass(frozen=True)
class Gradebook:
    """A platform's table of pupils, into one column of which the marks are entered."""

    text: str
    delimiter: str
    rows: list[list[str]]
    platform: Platform
    column: int
    slots: dict[str, Slot]  # By the platform's id.

    @property
    def title(self) -> str:
        return self.rows[0][self.column]

    def find(self, sender: Sender | None) -> list[Slot]:
        """Return the rows that a hand-in is for: one pupil's, those of a group, or none.

        Moodle puts a group's number where a pupil's would be, and numbers the pupils anew for each
        assignment. So there a number counts only if the name agrees too.
        """
        if sender is None or sender.platform is not self.platform:
            return []
        if members := self._list_members(sender):
            return members if len({slot.group for slot in members}) == 1 else []
        slot = self.slots.get(sender.id)
        if slot and (self.platform is Platform.CANVAS or _names_agree(sender.name, slot.name)):
            return [slot]
        return []

    def is_a_group(self, sender: Sender | None) -> bool:
        return bool(sender and self._list_members(sender))

    def fill_in(self, marks: list[HandInMark]) -> list[str]:
        """Enter the marks that are sure. Return a line for each hand-in that needs a look."""
        claims = Counter(slot for mark in marks for slot in self.find(mark.sender))
        remarks = []
        for name, sender, mark, doubt in marks:
            slots = self.find(sender)
            if not slots:
                remarks.append(f"{name} is not in the gradebook")
            elif any(claims[slot] > 1 for slot in slots):
                remarks.append(f"{name} shares an id with another hand-in, so neither was entered")
            elif mark is None:
                remarks.append(f"{name} has no mark, so the cell stays as it was")
            elif doubt:
                lead = f"The cell of {name} is left for you, since {mark:g} is in doubt"
                remarks.append(f"{lead}. {doubt.removesuffix('.')}")
            else:
                remarks += filter(None, [self._enter(mark, slot) for slot in slots])
        absent = [slot.name for slot in self.slots.values() if slot not in claims]
        return remarks + [f"{name} has no hand-in" for name in absent]

    def _list_members(self, group: Sender) -> list[Slot]:
        name = _simplify(group.name)
        return [slot for slot in self.slots.values() if name and _simplify(slot.group) == name]

    def _enter(self, mark: float, slot: Slot) -> str:
        """Fill the pupil's cell if it is empty. Return a remark if it holds something else."""
        points = self._scale(mark, slot.maximum)
        theirs = slot.cells[self.column].strip()
        if not theirs:
            slot.cells[self.column] = points
        elif _read_number(theirs) != _read_number(points):
            return f"{slot.name} has {theirs} in the gradebook, which stays. My mark is {points}"
        return ""

    def write(self) -> bytes:
        text = io.StringIO(newline="")
        text.write(_get_preamble(self.text))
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
        header = [cell.strip().casefold() for cell in rows[0]] if rows else []
        points = [row for row in rows if row[0].strip().casefold() == POINTS_POSSIBLE]
        if set(MOODLE_COLUMNS) <= set(header):
            slots = dict(_list_moodles_slots(rows, header))
            book = Gradebook(text, delimiter, rows, Platform.MOODLE, header.index("grade"), slots)
        elif "id" in header and points:
            at = _choose_column([cell.strip() for cell in rows[0]], points[0], column, lessons)
            slots = dict(_list_canvass_slots(rows, header.index("id"), points[0][at].strip()))
            book = Gradebook(text, delimiter, rows, Platform.CANVAS, at, slots)
        else:
            continue
        for slot in (slot for slot in slots.values() if not _is_a_maximum(slot.maximum)):
            raise TutorError(f"In {path}, the maximum is {slot.maximum!r}, and not some points.")
        return book
    raise TutorError(f"{path} {NOT_A_GRADEBOOK}")


def _read_rows(text: str, delimiter: str) -> list[list[str]]:
    """Excel may leave out the empty cells at the end of a row."""
    lines = io.StringIO(text.removeprefix(_get_preamble(text)), newline="")
    try:
        rows = list(filter(None, csv.reader(lines, delimiter=delimiter, strict=True)))
    except csv.Error:
        return []
    return [row + [""] * (len(rows[0]) - len(row)) for row in rows]


def _list_moodles_slots(rows: list[list[str]], header: list[str]) -> Iterator[tuple[str, Slot]]:
    """With anonymous marking there are no names."""
    for row in rows[1:]:
        cells = dict(zip(header, row, strict=False))
        if number := re.search(r"\d+", cells["identifier"]):
            name = cells.get("full name", cells["identifier"])
            yield number[0], Slot(row, name, cells["maximum grade"].strip(), cells.get("group", ""))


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


def _get_preamble(text: str) -> str:
    return next(PREAMBLE.finditer(text))[0]


def _read_number(cell: str) -> float | None:
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return None


def _simplify(name: str) -> str:
    """Keep what a name has both in a file's name and in a cell. Moodle takes out the rest."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", name))).casefold()


def _names_agree(in_download: str, in_gradebook: str) -> bool:
    """One may have more words, such as a middle name or a group. Anonymous marking has no names."""
    theirs = _list_words(in_download)
    ours = _list_words(in_gradebook)
    return "participant" in theirs or (bool(theirs and ours) and (theirs <= ours or ours <= theirs))


def _list_words(name: str) -> set[str]:
    """Accented letters are left out, since Excel may have saved them in an older encoding."""
    words = map(_simplify, re.split(r"[\s,_-]+", name))
    return {word.encode("ascii", "ignore").decode() or word for word in words if word}
