import pytest

from bulls_cows.learn.authoring.plant import plant_bugs, recall_bugs
from bulls_cows.learn.course.catalogue import LessonError, load_course
from bulls_cows.learn.workspace.planted import BUGS_FILE, read_bugs, write_bugs
from tests.learn.learner import SAMPLES
from tests.learn.three_files import ADULT, load_lesson

HEAD = "--- tests/test_adult.py\nfrom mygame.adult import is_adult\n"
UNITTEST = f"""{HEAD}import unittest
class AgeTest(unittest.TestCase):
    def testEdge(self):
        for age in (17, 18):
            with self.subTest(age=age):
                self.assertEqual(is_adult(age), age == 18)
"""
FIXTURES = """--- tests/test_adult.py
import pytest
@pytest.mark.parametrize("age", [18, 19])
def test_edge(adult, age):
    assert adult.is_adult(age)
--- tests/conftest.py
import pytest
from mygame import adult as module
@pytest.fixture
def adult():
    assert module.is_adult
    return module
"""
LOOP = """--- mygame/adult.py
def is_adult(age):
    waiting = age == 17
    while waiting:
        waiting = False
    return age >= 18
"""


def list_changes(lesson):
    right = lesson.get_code()["mygame/adult.py"].splitlines()
    lines = [line for bug in lesson.bugs for line in bug.code["mygame/adult.py"].splitlines()]
    return sorted(line.decode().strip() for line in lines if line not in right)


@pytest.mark.parametrize("tests", ["", UNITTEST, FIXTURES], ids=["plain", "unittest", "fixtures"])
def test_the_bugs_are_those_that_the_tests_catch_in_any_style(runner, tmp_path, tests):
    lesson = load_lesson(tmp_path, ADULT + tests, runner)
    assert list_changes(lesson) == ["return None", "return age > 18", "return age >= 19"]


def test_a_bug_that_the_tests_miss_is_left_out(runner, tmp_path):
    lesson = load_lesson(tmp_path, ADULT.replace("is_adult(18)", "is_adult(19)"), runner)
    assert list_changes(lesson) == ["return None"]


def test_a_bug_that_stops_the_import_is_left_out(runner, tmp_path):
    text = ADULT.replace("def is_adult", "FIRST = 'a'[0]\ndef is_adult")
    assert len(load_lesson(tmp_path, text, runner).bugs) == 3


@pytest.mark.slow
def test_a_bug_on_which_any_test_never_ends_is_left_out(runner, tmp_path):
    changes = list_changes(load_lesson(tmp_path, ADULT + LOOP, runner))

    assert "return age > 18" in changes
    assert "waiting = True" not in changes


@pytest.mark.parametrize(
    ("tests", "fault"),
    [
        ("def test_a():\n    assert is_adult(3)", "(?s)fails on the solution.*test_adult.py:3"),
        ("import nowhere", "(?s)cannot load these tests.*nowhere"),
        ("def check(): ...", "found no test to run"),
        ("def test_a():\n    assert not is_adult(3)", "catch no planted bug"),
        ("import os\ndef test_a():\n    os._exit(3)", "do not finish"),
    ],
)
def test_tests_that_can_give_no_bugs_are_refused_with_the_cause(runner, tmp_path, tests, fault):
    with pytest.raises(LessonError, match=fault):
        load_lesson(tmp_path, ADULT + HEAD + tests, runner)


def test_every_machine_plants_the_bugs_of_the_sample(runner):
    lesson = load_course(SAMPLES / "version-3/.tutor-lessons")[-1]
    plant_bugs([lesson], runner)
    assert [bug.code for bug in lesson.bugs] == [bug.code for bug in read_bugs(lesson)]


def test_a_workspace_recalls_its_bugs_without_a_run():
    lesson = load_course(SAMPLES / "version-3/.tutor-lessons")[-1]
    recall_bugs([lesson], runner=None)
    assert len(lesson.bugs) == 3


def test_lost_bugs_are_planted_again_and_kept(runner, tmp_path):
    lesson = load_lesson(tmp_path)

    recall_bugs([lesson], runner)

    assert len(lesson.bugs) == 3
    assert (lesson.folder / BUGS_FILE).exists()


def test_planting_takes_no_notice_of_stored_bugs(runner, tmp_path):
    lesson = load_lesson(tmp_path, runner=runner)
    lesson.planted[:] = lesson.bugs[:1]
    write_bugs(lesson.folder, lesson)

    plant_bugs([lesson], runner)

    assert len(lesson.bugs) == 3
