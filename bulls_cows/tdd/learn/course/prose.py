"""Take a lesson's Markdown apart. Nothing inside a code block is a heading or a hint."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

FENCES = ("```", "~~~")
HINT = "> "


@dataclass(frozen=True)
class Section:
    """A heading of a Markdown file, with all that stands under it."""

    heading: str
    text: str  # Up to its first subsection, and without its hints.
    hints: list[str]
    subsections: list["Section"]

    def find(self, heading: str) -> "Section | None":
        named = (part for part in self.subsections if part.heading.lower() == heading.lower())
        return next(named, None)


class _Line(NamedTuple):
    """A line of Markdown, which knows whether it lies in a block of code."""

    text: str
    is_code: bool

    def starts_with(self, marker: str) -> bool:
        return not self.is_code and self.text.startswith(marker)


def read_markdown(markdown: str) -> Section:
    """Return the whole file as a section, which has no heading."""
    return _read_section("", list(_read_lines(markdown)), level=1)


def has_open_fence(markdown: str) -> bool:
    return sum(line.lstrip().startswith(FENCES) for line in markdown.splitlines()) % 2 == 1


def _read_lines(markdown: str) -> Iterator[_Line]:
    is_code = False
    for line in markdown.splitlines():
        if line.lstrip().startswith(FENCES):
            is_code = not is_code
        yield _Line(line, is_code)


def _read_section(heading: str, lines: list[_Line], level: int) -> Section:
    marker = "#" * level + " "
    starts = [number for number, line in enumerate(lines) if line.starts_with(marker)]
    ends = [*starts, len(lines)]
    subsections = [
        _read_section(lines[start].text[level:].strip(), lines[start + 1 : end], level + 1)
        for start, end in zip(starts, ends[1:], strict=True)
    ]
    own = lines[: ends[0]]
    text = "\n".join(line.text for line in own if not line.starts_with(HINT)).strip()
    hints = [line.text.removeprefix(HINT) for line in own if line.starts_with(HINT)]
    return Section(heading, text, hints, subsections)
