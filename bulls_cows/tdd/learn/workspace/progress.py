"""Where a learner is, and the file that remembers it. docs/reference.md has the format."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from time import sleep
from typing import Any, TypeVar

from bulls_cows.tdd.learn.course.lesson import Goal, Lesson
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.running.errors import TutorError, WorkspaceError
from bulls_cows.tdd.running.snapshot import read_file

VERSION = 3
FILE = "tutor-progress.json"
PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8, 1.5)  # In seconds, between tries.

T = TypeVar("T")


class DamagedProgressError(WorkspaceError):
    pass


@dataclass(frozen=True)
class Progress:
    """The lesson that a learner is in, and their position in each that they have begun."""

    lesson: str
    positions: dict[str, Position]
    hint_topic: str = ""  # What the latest hints were about,
    hints_shown: int = 0  # and how many there were.

    def get_position(self, lesson: Lesson) -> Position:
        return self.positions.get(lesson.name, Position())

    def is_done(self, lesson: Lesson) -> bool:
        return self.get_position(lesson).stage is Stage.DONE

    def move(self, lesson: Lesson, position: Position) -> "Progress":
        return Progress(lesson.name, self.positions | {lesson.name: position})


def read_progress(root: Path, course: list[Lesson]) -> Progress:
    try:
        data = json.loads(_with_patience(lambda: read_file(root / FILE)))
        if data["version"] > VERSION:
            raise TutorError(f"{FILE} is from a newer version of the tutor. Upgrade to go on.")
        return _decode(data, {lesson.name: lesson for lesson in course})
    except FileNotFoundError:
        state = "missing"
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        state = "damaged"
    raise DamagedProgressError(
        f"{FILE} is {state}. Your code and tests are safe. To rebuild it from them, "
        "name the lesson that you were on: bulls-cows learn goto LESSON"
    )


def _decode(data: dict[str, Any], lessons: dict[str, Lesson]) -> Progress:
    """A place in a lesson that is not here just now is kept for when it is back."""
    is_known = data["lesson"] in lessons or data["lesson"] in data["places"]
    if not is_known or type(data["hints_shown"]) is not int:
        raise ValueError(data)
    positions = {}
    for name, fields in data["places"].items():
        position = Position(fields["step"], Stage(fields["stage"]))
        if type(position.step) is not int or position.step < 1:
            raise ValueError(position)
        positions[name] = _fit(position, lessons[name]) if name in lessons else position
    return Progress(data["lesson"], positions, data["hint_topic"], data["hints_shown"])


def _fit(position: Position, lesson: Lesson) -> Position:
    """In version 1, `palindrome` had steps. A teacher too may shorten a lesson."""
    last = len(lesson.steps)
    if lesson.steps[-1].goal is Goal.BUILD and position.stage is Stage.REFACTOR:
        return Position(last, Stage.RED)
    return Position(
        last if position.is_past_the_steps else min(position.step, last), position.stage
    )


def encode_progress(progress: Progress) -> bytes:
    data = {
        "version": VERSION,
        "lesson": progress.lesson,
        "places": {name: asdict(position) for name, position in progress.positions.items()},
        "hint_topic": progress.hint_topic,
        "hints_shown": progress.hints_shown,
    }
    return json.dumps(data, indent=2).encode() + b"\n"


def write_progress(root: Path, progress: Progress) -> None:
    """Write a draft and then rename it, so that the file is always either old or new.

    The progress was read from this very file, so nothing that a user put there is lost.
    """
    draft = root / f".{FILE}.{os.getpid()}"
    try:
        with draft.open("wb") as file:
            file.write(encode_progress(progress))
            file.flush()
            os.fsync(file.fileno())
        _with_patience(lambda: draft.replace(root / FILE))
    finally:
        with suppress(FileNotFoundError, PermissionError):  # It is renamed, or a scanner has it.
            draft.unlink()


def _with_patience(use_file: Callable[[], T]) -> T:
    """Windows denies access while a virus scanner or OneDrive has the file open."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return use_file()
        sleep(pause)
    try:
        return use_file()
    except PermissionError as error:
        raise WorkspaceError(
            f"I cannot use {FILE} ({error.strerror}). If another program has it open, close it "
            "there. Your code and tests are safe."
        ) from None
