"""Code that the tutor fills in for a later lesson, and how to tell it from a learner's own."""

import ast

from bulls_cows.tdd.learn.course.catalogue import find_needs
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.course.position import Stage
from bulls_cows.tdd.learn.workspace.progress import Progress
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.source import Definition, get_defined_names, parse

# Workspaces hold these very words, so they are part of the format.
COMMENT = b"# The tutor filled in this code, because a later lesson needs it."


def get_filling(lesson: Lesson) -> Files:
    """A file of data beside the code could not take a comment."""
    code = lesson.get_code()
    return {
        path: COMMENT + b"\n" + code[path] if path.endswith(".py") else code[path]
        for path in lesson.modules
    }


def is_filled_in(
    lesson: Lesson, files: Files, progress: Progress | None, course: list[Lesson]
) -> bool:
    """The same code alone proves nothing, since the steps lead a learner to write just that."""
    if not _holds_solution(lesson, files):
        return False
    if any(COMMENT in files.get(path, b"") for path in lesson.modules):
        return True
    return progress is not None and _was_jumped_over(lesson, progress, course)


def _holds_solution(lesson: Lesson, files: Files) -> bool:
    """A lesson's folder `earlier` has the code that earlier releases filled in, if it differs."""
    versions = [lesson.get_code(), lesson.read("earlier")]
    solutions = [_get_definitions(code, lesson.modules) for code in versions]
    try:
        theirs = _get_definitions(files, lesson.modules)
        return any(solution and solution <= theirs for solution in solutions)
    except RecursionError:
        return False


def _get_definitions(files: Files, paths: list[str]) -> set[tuple[str, str]]:
    """Of two definitions with one name, only the later counts, as it does for Python."""
    definitions = set()
    for path in paths:
        tree = parse(files.get(path, b""))
        for node in ast.walk(tree):
            if isinstance(node, Definition) and ast.get_docstring(node) is not None:
                del node.body[0]
        lines = get_defined_names(tree).values()
        definitions |= {(path, ast.dump(node)) for node in tree.body if node.lineno in lines}
    return definitions


def _was_jumped_over(lesson: Lesson, progress: Progress, course: list[Lesson]) -> bool:
    """From the last step's green on, a learner is expected to have the finished code."""
    position = progress.get_position(lesson)
    is_at_the_end = position.step == len(lesson.steps) and position.stage is not Stage.RED
    if position.is_past_the_steps or is_at_the_end:
        return False
    entered = [other for other in course if other.name in (progress.lesson, *progress.positions)]
    return lesson.name in [needed.name for needed in find_needs(entered)]
