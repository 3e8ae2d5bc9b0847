"""A learner in the lesson `counting`: their files, as the tests of the tutor need them."""

from textwrap import dedent

from bulls_cows.learn.course import find_lesson, load_course

COURSE = load_course()
COUNTING = find_lesson(COURSE, "counting")
CODE = "mygame/get_bulls_and_cows_count.py"
TESTS = "tests/test_get_bulls_and_cows_count.py"
IMPORT = "from mygame.get_bulls_and_cows_count import get_bulls_count, get_cows_count\n"
NO_BULLS = 'def test_none():\n    assert get_bulls_count("1234", "5678") == 0\n'


def files(tests, code=0):
    """Return a workspace's files. The code is given as text, or as the step that it has done."""
    module = COUNTING.get_code(code) if isinstance(code, int) else {CODE: dedent(code).encode()}
    return module | {TESTS: (IMPORT + dedent(tests)).encode()}


def model_tests(*parts):
    """Return the lesson's own tests for these steps, or for all steps and the hunt."""
    chosen = parts or (1, 2, 3, 4, 5, "hunt")
    return "\n".join(COUNTING.read(part, "tests")[TESTS].decode() for part in chosen)


def save(workspace, contents):
    for path, content in contents.items():
        (workspace.root / path).write_bytes(content)
