"""A learner's files, as the tests of the tutor need them. Most are in the lesson `counting`."""

import re
from pathlib import Path
from textwrap import dedent

from bulls_cows.tdd.learn.course.catalogue import find_lesson, load_course
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.explaining.explain import explain
from bulls_cows.tdd.learn.judging import judge as judging
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.learn.judging.trials import Trials
from bulls_cows.tdd.learn.workspace.folder import get_default_settings
from bulls_cows.tdd.running.job import Job, Limits

COURSE = load_course()
COUNTING = find_lesson(COURSE, "counting")
PALINDROME = find_lesson(COURSE, "palindrome")
RESCUE = find_lesson(COURSE, "rescue")
ASSIGNMENT = find_lesson(COURSE, "assignment")
SAMPLES = Path(__file__).with_name("samples")
CODE = "mygame/get_bulls_and_cows_count.py"
TESTS = "tests/test_get_bulls_and_cows_count.py"
IMPORT = "from mygame.get_bulls_and_cows_count import get_bulls_count, get_cows_count\n"
NO_BULLS = 'def test_none():\n    assert get_bulls_count("1234", "5678") == 0\n'
ONE_BULL = 'def test_one():\n    assert get_bulls_count("1234", "1567") == 1\n'
BASE = get_default_settings() | {"mygame/__init__.py": b""}


def files(tests, code=0):
    """Return a workspace's files. The code is given as text, or as the step that it has done."""
    module = COUNTING.get_code(code) if isinstance(code, int) else {CODE: dedent(code).encode()}
    return BASE | module | {TESTS: (IMPORT + dedent(tests)).encode()}


def model_tests(*parts):
    """Return the lesson's own tests for these steps, or for all steps and the hunt."""
    chosen = parts or (1, 2, 3, 4, 5, "hunt")
    return "\n".join(COUNTING.read(part, "tests")[TESTS].decode() for part in chosen)


def finish(*lessons):
    """Return the files of a model learner who has finished these lessons."""
    contents = dict(BASE)
    for lesson in lessons:
        contents |= lesson.read("start") | lesson.get_code()
        for part in [*range(1, len(lesson.steps) + 1), "hunt"]:
            for path, source in lesson.read(part, "tests").items():
                contents[path] = contents.get(path, b"") + b"\n\n" + source
    return contents


def split_at(mark, text):
    """Return the parts of a text by name. A line with the mark and the name starts each."""
    parts = re.split(rf"^{mark} (.*)\n", text, flags=re.MULTILINE)
    names = parts[1::2]
    bodies = parts[2::2]
    return dict(zip(names, bodies, strict=True))


def unpack(text):
    """Read several files from one text, in which a line `--- path` starts each."""
    return {path: source.encode() for path, source in split_at("---", text).items()}


def read_sections(path):
    """Read several texts from one file, in which a line `=== name` starts each."""
    return split_at("===", path.read_text("utf-8"))


def read_examples(path):
    """Read several sets of files, in which a line `=== name` starts each."""
    return {name: unpack(text) for name, text in read_sections(path).items()}


def save(workspace, contents):
    """Write these files into the workspace, as the learner's editor would."""
    for path, content in contents.items():
        (workspace.root / path).parent.mkdir(parents=True, exist_ok=True)
        (workspace.root / path).write_bytes(content)


def job(tests, code=0, **limits):
    """Return a run of pytest on these tests and this code, which are given as for `files`."""
    return Job(files(tests, code), limits=Limits(**limits))


def get_suite(runner, contents, lesson=COUNTING, finished=(), step=None):
    """Return the tests among these files, ready to be judged."""
    return Suite(Trials(Submission(contents, lesson, COURSE, finished, step), runner))


def judge(runner, stage, contents, step=1, **more):
    """Return the verdict as a learner would read it."""
    step = None if stage in ("hunt", "done") else step
    suite = get_suite(runner, contents, step=step, **more)
    position = Position(suite.submission.step.number, Stage(stage))
    return explain(judging.judge(suite, position), suite.submission)
