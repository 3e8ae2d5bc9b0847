"""Give each lesson of three files in a course its bugs."""

from contextlib import suppress

from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.workspace.planted import read_bugs, write_bugs
from bulls_cows.tdd.running.runner import Runner


def plant_bugs(lessons: list[Lesson], runner: Runner) -> None:
    """Always plant afresh, whatever is stored beside a lesson."""
    for lesson in lessons:
        if lesson.is_three_files:
            # The planter and the search are slow to import, and the built-in lessons need neither.
            from bulls_cows.tdd.learn.authoring.plant import find_bugs

            lesson.planted[:] = find_bugs(lesson, runner)


def recall_bugs(lessons: list[Lesson], runner: Runner) -> None:
    """For a workspace's own copies. Their bugs are planted again only if they are lost."""
    for lesson in lessons:
        if lesson.is_three_files:
            lesson.planted[:] = read_bugs(lesson)
            if not lesson.planted:
                plant_bugs([lesson], runner)
                with suppress(OSError):  # That costs only time, at the next command.
                    write_bugs(lesson.folder, lesson)
