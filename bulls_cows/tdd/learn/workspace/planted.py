"""The bugs of a three-file lesson, beside its carried copy. docs/reference.md has the format."""

import json
from contextlib import suppress
from pathlib import Path

from bulls_cows.tdd.learn.course.bugs import Bug
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.running.snapshot import get_digest
from bulls_cows.terminal.own_files import replace_with_backup

BUGS_FILE = "tutor-bugs.json"


def write_bugs(folder: Path, lesson: Lesson) -> None:
    replace_with_backup(folder, {BUGS_FILE: encode_bugs(lesson)})


def encode_bugs(lesson: Lesson) -> bytes:
    code = lesson.get_code()
    bugs = [
        {
            "name": bug.name,
            "hints": bug.hints,
            "code": {path: text.decode() for path, text in bug.code.items() if text != code[path]},
        }
        for bug in lesson.bugs
    ]
    data = {"digest": _get_lessons_digest(lesson), "bugs": bugs}
    return json.dumps(data, indent=2).encode() + b"\n"


def read_bugs(lesson: Lesson) -> list[Bug]:
    """Return none if the file is lost or damaged, or if the lesson has changed since."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        data = json.loads((lesson.folder / BUGS_FILE).read_bytes())
        if data["digest"] == _get_lessons_digest(lesson):
            return [_decode(lesson, **fields) for fields in data["bugs"]]
    return []


def _decode(lesson: Lesson, name: str, hints: list[str], code: dict[str, str]) -> Bug:
    right = lesson.get_code()
    if not code.keys() <= right.keys() or not all(isinstance(text, str) for text in (name, *hints)):
        raise ValueError(name)
    return Bug(name, hints, right | {path: text.encode() for path, text in code.items()})


def _get_lessons_digest(lesson: Lesson) -> str:
    return get_digest(lesson.get_code() | lesson.get_tests())
