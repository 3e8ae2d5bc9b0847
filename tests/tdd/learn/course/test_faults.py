import shutil

import pytest

from bulls_cows.tdd.learn.course.catalogue import LessonError, load_course
from tests.tdd.learn.fizzbuzz import write_example
from tests.tdd.learn.learner import COUNTING
from tests.tdd.learn.three_files import ADULT, write_lesson


def get_faults(folder):
    with pytest.raises(LessonError) as caught:
        load_course(folder)
    return [f"{fault.path.name}: {fault.rule}" for fault in caught.value.faults]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("## Bug hunt", "", "lesson.md: the heading `## Bug hunt` is missing"),
        ("# FizzBuzz", "", "lesson.md: it must have exactly one heading `# Title`"),
        ("## The rules", "", "lesson.md: it must have 1 `##` heading"),
        ("Would your", "```\nWould your", "lesson.md: a code block"),
        ("open = true", "", "lesson.md: the heading `### Red` is missing"),
        ("open = true", "open = yes", "lesson.toml: it must be TOML"),
        ("open = true", "inherited = true", "lesson.toml: `inherited` needs `open"),
        ("open = true", 'open = true\nneeds = ["x"]', "lesson.toml: `needs` must name earlier"),
        ('old = "fizz + buzz"', 'old = "fizz"', 'lesson.toml: the `old` of "only the first word"'),
        ("def say(number):", "def say(number)", "fizzbuzz.py: Python must be able to read it"),
        ('"""A multiple of 3', 'x = """', "rules.py: test_multiples needs its rule"),
    ],
)
def test_a_slip_is_named_with_its_file_and_its_rule(tmp_path, old, new, fault):
    folder = write_example(tmp_path, change=(old, new))
    faults = get_faults(folder)
    assert faults[0].startswith(fault)


@pytest.mark.parametrize(
    ("path", "fault"),
    [
        ("rules.py", "rules.py: this file is missing"),
        ("1/tests/test_fizzbuzz.py", "tests: it must hold exactly one file, and it has 0"),
    ],
)
def test_a_missing_file_is_named_with_its_rule(tmp_path, path, fault):
    folder = write_example(tmp_path)
    (folder / path).unlink()

    faults = get_faults(tmp_path)

    assert faults[0].startswith(fault)


@pytest.mark.parametrize(
    ("path", "content", "fault"),
    [
        ("rules.py", b"", "rules.py: it has no test"),
        ("lesson.md", b"\xff", "lesson.md: it must be saved as UTF-8"),
        ("bugs/odd.py", b"def other(): pass", "odd.py: a bug's file must redefine"),
        ("bugs/odd.py", b"def say(n): pass", "odd.py: its docstring must have three lines"),
    ],
)
def test_a_wrong_file_is_named_with_its_rule(tmp_path, path, content, fault):
    file = write_example(tmp_path) / path
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(content)

    faults = get_faults(tmp_path)

    assert faults[0].startswith(fault)


def test_two_lessons_cannot_share_a_file(tmp_path):
    shutil.copytree(COUNTING.folder, tmp_path / "sums")
    assert "is a file of the lesson counting already" in get_faults(tmp_path)[0]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (ADULT.replace("--- mygame/", "--- "), "mygame: a lesson without lesson.toml needs this"),
        (ADULT.replace("--- tests/", "--- test/"), "tests: a lesson without lesson.toml needs"),
        (ADULT.replace("from mygame.adult", "from adult"), "tests: these tests use nothing"),
        (ADULT.replace("(age):", "(age)"), "adult.py: Python must be able to read it"),
        (ADULT + "--- mygame/__init__.py\nAGE = 18", "__init__.py: this file is not used"),
        (ADULT + "--- conftest.py\ndef age(): ...", "conftest.py: this file is not used"),
    ],
    ids=range(6),
)
def test_a_slip_in_a_lesson_of_three_files_is_named(tmp_path, text, fault):
    [found] = get_faults(write_lesson(tmp_path, text))
    assert fault in found
