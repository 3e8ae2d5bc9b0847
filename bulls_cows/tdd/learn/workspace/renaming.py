"""A teacher may rename a lesson and add it again. It then takes the place of its old copy."""

from contextlib import suppress

from bulls_cows.tdd.learn.course.catalogue import find_needs, is_built_in
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.course.position import Position
from bulls_cows.tdd.learn.workspace.choice import read_choice, write_choice
from bulls_cows.tdd.learn.workspace.folder import CARRIED, Workspace
from bulls_cows.tdd.learn.workspace.progress import (
    DamagedProgressError,
    Progress,
    read_progress,
    write_progress,
)


def follow_renamings(workspace: Workspace, course: list[Lesson]) -> list[str]:
    """For a course whose new lessons have just been carried. Return what there is to tell."""
    top = workspace.root / CARRIED
    older = [lesson for lesson in course if lesson.folder.parent == top]
    added = [lesson for lesson in course if lesson not in older and not is_built_in(lesson)]
    return [
        _replace(workspace, course, old, new)
        for new in added
        if (top / new.folder.name).exists()
        for old in older
        if old.is_about_same_code(new) and old not in find_needs(course)
    ]


def _replace(workspace: Workspace, course: list[Lesson], old: Lesson, new: Lesson) -> str:
    """The old copy goes last, so that no file ever names a lesson that is not there."""
    root = workspace.root
    if chosen := read_choice(root, course):
        write_choice(
            root, list(dict.fromkeys(new if lesson is old else lesson for lesson in chosen))
        )
    with suppress(DamagedProgressError):  # The next command says how to rebuild it.
        write_progress(root, _rename(read_progress(root, course), old.name, new.name))
    backup = workspace.replace_carried([old.folder], {})
    return (
        f"{new.name} takes the place of {old.name}, since both are about the same code. "
        f"The old lesson is in {backup}."
    )


def _rename(progress: Progress, old: str, new: str) -> Progress:
    positions = dict(progress.positions)
    reached = positions.pop(old, None)
    if reached and positions.get(new, Position()) == Position():
        positions[new] = reached
    return Progress(new if progress.lesson == old else progress.lesson, positions)
