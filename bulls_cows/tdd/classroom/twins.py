"""Find pupils whose tests are the same. It is a fact to look at, and proves nothing by itself."""

import ast
import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator

from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.running.source import Function, parse
from bulls_cows.tdd.verdicts.quoting import name_a_few

MOST_NAMES = 3

Fingerprints = dict[str, str]  # By lesson.


def get_fingerprint(submission: Submission) -> str:
    """Comments and layout make no difference. If the tests are all the lesson's own, it is ""."""
    lesson = submission.lesson
    parts: list[int | str] = ["start", "hunt", *(step.number for step in lesson.steps)]
    given = [source for part in parts for source in lesson.read(part, "tests").values()]
    lessons_own = {_dump_body(test) for test in _find_tests(given)}
    tests = _find_tests(submission.files[path] for path in submission.test_files)
    own = sorted(ast.dump(test) for test in tests if _dump_body(test) not in lessons_own)
    return hashlib.sha256(repr(own).encode()).hexdigest() if own else ""


def note_twins(names: list[str], fingerprints: list[Fingerprints]) -> list[list[str]]:
    """Return the notes for each pupil in turn."""
    pupils_by_tests = defaultdict(list)
    for name, of_pupil in zip(names, fingerprints, strict=True):
        for tests in of_pupil.items():
            pupils_by_tests[tests].append(name)
    notes = []
    for name, of_pupil in zip(names, fingerprints, strict=True):
        lessons_by_twins = defaultdict(list)
        for lesson, fingerprint in of_pupil.items():
            twins = [other for other in pupils_by_tests[lesson, fingerprint] if other != name]
            if fingerprint and twins:
                lessons_by_twins[name_a_few(twins, MOST_NAMES)].append(lesson)
        notes.append(
            [
                f"the tests of {', '.join(lessons)} are identical to those of {twins}"
                for twins, lessons in lessons_by_twins.items()
            ]
        )
    return notes


def _find_tests(sources: Iterable[bytes]) -> Iterator[Function]:
    for source in sources:
        for node in ast.walk(parse(source)):
            if isinstance(node, Function) and node.name.startswith("test"):
                yield node


def _dump_body(test: Function) -> str:
    return repr([ast.dump(part) for part in (*test.decorator_list, *test.body)])
