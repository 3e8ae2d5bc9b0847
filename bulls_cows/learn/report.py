"""How far a workspace really is, by its files rather than by its progress file."""

from pathlib import Path
from typing import NamedTuple

from bulls_cows.learn.checker import Checker, NotMetError
from bulls_cows.learn.course import Files, Lesson, TutorError
from bulls_cows.learn.hunt import hunt
from bulls_cows.learn.progress import read_progress
from bulls_cows.learn.runner import Runner
from bulls_cows.learn.workspace import Workspace


class Row(NamedTuple):
    workspace: str
    at: str  # Where the progress file says that the learner is, or what is wrong.
    green: int = 0  # Lessons whose code passes both the learner's tests and the lesson's.
    caught: int = 0  # Bugs, over all lessons.
    done: int = 0  # Lessons that are green, with every bug caught.


def recheck(lesson: Lesson, files: Files, runner: Runner) -> tuple[bool, int, bool]:
    """Return whether a lesson is green, how many bugs are caught, and whether it is done."""
    start = lesson.read("start")
    if all(files.get(path) == start[path] for path in lesson.test_files):
        return False, 0, False
    checker = Checker(lesson, files, runner)
    result = hunt(checker)
    try:
        green = result.valid and checker.check_finished_code().passed
    except NotMetError:
        green = False
    return green, result.caught, green and result.verdict.passed


def get_row(folder: str, course: list[Lesson], runner: Runner) -> Row:
    workspace = Workspace(Path(folder))
    try:
        if not workspace.exists():
            return Row(folder, "not a workspace")
        files, at = workspace.read(), _get_position(workspace, course)
    except OSError:
        return Row(folder, "unreadable")
    results = [recheck(lesson, files, runner) for lesson in course]
    runner.stop()  # One pupil's code must not colour the next pupil's result.
    return Row(folder, at, *map(sum, zip(*results, strict=True)))


def _get_position(workspace: Workspace, course: list[Lesson]) -> str:
    try:
        return read_progress(workspace.root, course).lesson
    except TutorError:
        return "unknown"
