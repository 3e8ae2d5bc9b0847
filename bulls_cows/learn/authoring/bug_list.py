"""What `verify` shows of a three-file lesson, so that a teacher can hold the brief against it."""

from collections.abc import Iterator
from itertools import zip_longest

from bulls_cows.learn.course.bugs import Bug, read_source
from bulls_cows.learn.course.interface import find_interface, find_methods
from bulls_cows.learn.course.lesson import Lesson
from bulls_cows.pluralize import pluralize
from bulls_cows.running.job import Files
from bulls_cows.running.source import has_word


def describe_lesson(lesson: Lesson) -> Iterator[str]:
    code = lesson.get_code()
    for path, names in find_interface(code, lesson.get_tests()).items():
        yield f"A learner must write {', '.join(names)} in {path}."
    brief = read_source(lesson.folder / "lesson.md")
    needed = [*sorted(lesson.public_names), *find_methods(code, lesson.get_tests())]
    if unnamed := [name for name in needed if not has_word(brief, name)]:
        yield f"Your tests use what lesson.md does not name: {', '.join(unnamed)}."
    yield f"The hunt has {pluralize(len(lesson.bugs), 'bug')}. Does lesson.md state each rule?"
    for number, bug in enumerate(lesson.bugs, 1):
        rule, _, tip = bug.hints
        yield ""
        yield f"{number:2}. {bug.name}"
        yield f"    {_show_change(bug, code)}"
        yield f"    Rule: {rule}"
        yield from (f"    {line}" for line in tip.split("\n") if not line.startswith("```"))


def _show_change(bug: Bug, code: Files) -> str:
    """Show the first line that the bug changes, as it is with the bug."""
    [path] = [path for path in code if bug.code[path] != code[path]]
    pairs = zip_longest(code[path].split(b"\n"), bug.code[path].split(b"\n"), fillvalue=b"")
    number, new = next((n, new) for n, (old, new) in enumerate(pairs, 1) if old != new)
    return f"{path}:{number} becomes: {new.decode().strip()}"
