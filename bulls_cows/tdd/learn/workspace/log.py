"""What a learner has seen, line by line. docs/reference.md has the format."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.workspace.progress import Progress
from bulls_cows.tdd.verdicts.verdict import Light

FILE = "tutor-log.jsonl"
MAX_BYTES = 20_000_000  # No more is read. That is over 150,000 checks.


class Help(StrEnum):
    HINT = auto()
    SOLUTION = auto()


class Milestone(StrEnum):
    BEGIN = auto()  # Of an open lesson. A log that has it can tell that there was no red.


LogEvent = Light | Help | Milestone
EVENTS: dict[str, LogEvent] = {event: event for event in (*Light, *Help, *Milestone)}


@dataclass(frozen=True)
class Entry:
    time: str
    lesson: str
    step: int
    stage: Stage
    event: LogEvent
    digest: str = ""  # Of the code that was checked.
    is_save: bool = False  # The learner had changed it since the check before.


class Habit(NamedTuple):
    steps: int  # Those that are done, that should begin with a red, and that the log knows of.
    reds: int  # Of these, the ones that did.


def add_to_log(root: Path, lesson: Lesson, position: Position, event: LogEvent) -> None:
    _append(root, Entry(_get_time(), lesson.name, position.step, position.stage, event))


def add_check_to_log(
    root: Path,
    lesson: Lesson,
    position: Position,
    light: Light,
    digest: str,
    *,
    is_untouched: bool = False,
) -> None:
    """A check that only repeats the one before is left out."""
    entry = Entry(_get_time(), lesson.name, position.step, position.stage, light, digest)
    last = next((old for old in reversed(read_log(root)) if isinstance(old.event, Light)), None)
    if last is None or last.digest != digest:
        _append(root, replace(entry, is_save=not is_untouched))
    elif replace(last, time=entry.time, is_save=False) != entry:
        _append(root, entry)


def read_log(root: Path) -> list[Entry]:
    """A line that makes no sense costs only itself."""
    entries = []
    if (root / FILE).is_file():
        with suppress(OSError), (root / FILE).open("rb") as file:
            for line in file.read(MAX_BYTES).splitlines():
                with suppress(ValueError, LookupError, TypeError, RecursionError, OverflowError):
                    entries.append(_decode(line))
    return entries


def get_lights(log: list[Entry], lesson: Lesson) -> list[Light]:
    events = (entry.event for entry in log if entry.lesson == lesson.name and entry.is_save)
    return [event for event in events if isinstance(event, Light)]


def get_habit(log: list[Entry], progress: Progress, lessons: Iterable[Lesson]) -> Habit:
    done = set()
    for lesson in lessons:
        position = progress.get_position(lesson)
        is_green = position.is_past_the_steps or position.stage is Stage.REFACTOR
        steps = lesson.steps if position.is_past_the_steps else lesson.steps[: position.step]
        steps = steps if is_green else steps[:-1]
        done |= {(lesson.name, step.number) for step in steps if not step.is_before_the_fix}
    at_red = [entry for entry in log if entry.stage is Stage.RED and isinstance(entry.event, Light)]
    known = {(entry.lesson, entry.step) for entry in at_red}
    reds = {(entry.lesson, entry.step) for entry in at_red if entry.event is Light.RED}
    return Habit(len(done & known), len(done & reds))


def has_skipped_red(log: list[Entry], lesson: Lesson, step: int) -> bool:
    """Return whether a step had no red. If the log does not reach back far enough, it is False."""
    seen = {(e.stage, e.event) for e in log if (e.lesson, e.step) == (lesson.name, step)}
    beginning = (Stage.RED, Milestone.BEGIN if lesson.is_open else Light.GREEN)
    return beginning in seen and all(event is not Light.RED for _, event in seen)


def count_help(log: list[Entry], kind: Help) -> int:
    """Count the stages at which it was asked for, however often at each."""
    return len({(entry.lesson, entry.step, entry.stage) for entry in log if entry.event is kind})


def _get_time() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def _append(root: Path, entry: Entry) -> None:
    fields = asdict(entry)
    if not entry.digest:
        del fields["digest"], fields["is_save"]
    with suppress(OSError), (root / FILE).open("a+b") as file:  # It must never stop a lesson.
        file.seek(max(file.tell() - 1, 0))
        start = b"" if file.read(1) in (b"", b"\n") else b"\n"
        file.write(start + json.dumps(fields).encode() + b"\n")


def _decode(line: bytes) -> Entry:
    data = json.loads(line)
    stage = Stage(data["stage"])
    event = EVENTS[data["event"]]
    entry = Entry(str(data["time"]), str(data["lesson"]), int(data["step"]), stage, event)
    if "digest" in data:
        return replace(entry, digest=str(data["digest"]), is_save=bool(data["is_save"]))
    return replace(entry, is_save=isinstance(event, Light))  # Without one, any check may be a save.
