"""Where a learner is, and the file that remembers it. docs/tutor.md has the format."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from bulls_cows.learn.course import Lesson, TutorError

VERSION = 1
FILE = "tutor-progress.json"
STAGES = ("red", "green", "refactor", "hunt", "done")


class DamagedProgressError(TutorError):
    pass


class Place(NamedTuple):
    step: int = 1
    stage: str = "red"

    def get_next(self, steps: int) -> "Place":
        if self.stage == "refactor" and self.step < steps:
            return Place(self.step + 1)
        return Place(self.step, STAGES[min(STAGES.index(self.stage) + 1, len(STAGES) - 1)])


class Progress(NamedTuple):
    lesson: str
    places: dict[str, Place]
    hint_topic: str = ""  # What the latest hints were about,
    hints_shown: int = 0  # and how many there were.

    def get_place(self, lesson: Lesson) -> Place:
        return self.places.get(lesson.name, Place())

    def move(self, lesson: Lesson, place: Place) -> "Progress":
        return Progress(lesson.name, self.places | {lesson.name: place})


def read_progress(root: Path, course: list[Lesson]) -> Progress:
    try:
        data = json.loads((root / FILE).read_bytes())
        if data["version"] > VERSION:
            raise TutorError(f"{FILE} is from a newer version of the tutor. Upgrade to go on.")
        places = {name: Place(**place) for name, place in data["places"].items()}
        progress = Progress(data["lesson"], places, data["hint_topic"], data["hints_shown"])
        _validate(progress, {lesson.name: len(lesson.steps) for lesson in course})
    except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError) as error:
        state = "missing" if isinstance(error, FileNotFoundError) else "damaged"
        raise DamagedProgressError(
            f"{FILE} is {state}. Your code and tests are safe. To rebuild it from them, "
            "name the lesson that you were on: bulls-cows learn goto LESSON"
        ) from None
    return progress


def _validate(progress: Progress, steps: dict[str, int]) -> None:
    if progress.lesson not in steps or type(progress.hints_shown) is not int:
        raise ValueError(progress)
    for name, (step, stage) in progress.places.items():
        if type(step) is not int or not 1 <= step <= steps[name] or stage not in STAGES:
            raise ValueError(name)


def write_progress(root: Path, progress: Progress) -> None:
    """Write a draft and then rename it, so that the file is always either old or new."""
    places = {name: place._asdict() for name, place in progress.places.items()}
    data = {"version": VERSION} | progress._asdict() | {"places": places}
    draft = root / f".{FILE}.{os.getpid()}"
    try:
        with draft.open("w", encoding="utf-8") as file:
            print(json.dumps(data, indent=2), file=file, flush=True)
            os.fsync(file.fileno())
        draft.replace(root / FILE)
    finally:
        draft.unlink(missing_ok=True)
