import pytest
from hypothesis import given
from hypothesis import strategies as st

from bulls_cows.tdd.learn.authoring.course_bugs import plant_bugs, recall_bugs
from bulls_cows.tdd.learn.course.catalogue import LessonError, load_course
from bulls_cows.tdd.learn.workspace.planted import BUGS_FILE, write_bugs
from tests.tdd.learn.learner import SAMPLES
from tests.tdd.learn.three_files import ADULT, load_lesson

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
INPUTS = [(), (4,), (1, 2), (1, 1, 2), (3, 1, 3, 2), (2, 2, 2), (1, 2, 2, 3), (2, -1, 2)]
UNIQUE = f"""--- lesson.md
`unique(items)` drops each repeat.
--- mygame/adult.py
def unique(items):
    return list(dict.fromkeys(items))
--- tests/test_adult.py
import pytest
from mygame.adult import unique
@pytest.mark.parametrize("items", {INPUTS})
def test_repeats_go(items):
    assert unique(list(items)) == sorted(set(items), key=items.index)
"""
PURSE = """--- lesson.md
A `Purse` has `coins`, and can `pay` with one of 5 or less.
--- mygame/adult.py
class Purse:
    def __init__(self, *coins):
        self.coins = list(coins)
    def pay(self, coin):
        if coin not in self.coins or coin > 5:
            raise LookupError(coin)
        self.coins.remove(coin)
--- tests/test_adult.py
import pytest
from mygame.adult import Purse
def test_a_coin_can_be_paid_once():
    purse = Purse(1)
    purse.pay(1)
    with pytest.raises(LookupError):
        purse.pay(1)
"""
RULES_OF_STATE = """
def test_a_refused_payment_costs_nothing():
    purse = Purse(10)
    with pytest.raises(LookupError):
        purse.pay(10)
    assert purse.coins == [10]
def test_each_purse_has_its_own_coins():
    first, second = Purse(1), Purse(2)
    assert (first.coins, second.coins) == ([1], [2])
"""
GREETING = """--- lesson.md
`greet(name)` says Hi to that name.
--- mygame/adult.py
def greet(name):
    return "Hi " + name
--- tests/test_adult.py
import pytest
from mygame.adult import greet
@pytest.mark.parametrize("name", ["Al", "Bo", "Cy"])
def test_the_name_is_greeted(name):
    assert greet(name) == f"Hi {name}"
"""
WRONG_PROGRAMS = [
    "sorted(set(a))",
    "[a[0]] + [x for i, x in enumerate(a) if i and x not in a[:i]]",
    "[x for i, x in enumerate(a) if a[:i].count(x) != 1]",
    "[x for i, x in enumerate(a) if not i or a[i - 1] != x]",
    "[x for i, x in enumerate(a) if x not in a[:i] and x > 0]",
    "list(dict.fromkeys(a)) if len(a) != 1 else a[0]",
]


def list_changes(lesson):
    right = lesson.get_code()["mygame/adult.py"].splitlines()
    lines = [line for bug in lesson.bugs for line in bug.code["mygame/adult.py"].splitlines()]
    return sorted(line.decode().strip() for line in lines if line not in right)


@pytest.mark.slow
@pytest.mark.parametrize("tests", ["", UNITTEST, FIXTURES], ids=["plain", "unittest", "fixtures"])
def test_the_bugs_are_those_that_the_tests_catch_in_any_style(runner, tmp_path, tests):
    lesson = load_lesson(tmp_path, ADULT + tests, runner)
    assert "return age > 18" in list_changes(lesson)
    assert ("return age >= 17" in list_changes(lesson)) == (tests != FIXTURES)


@pytest.mark.slow
def test_a_bug_that_the_tests_miss_is_left_out(runner, tmp_path):
    lesson = load_lesson(tmp_path, ADULT.replace("is_adult(18)", "is_adult(19)"), runner)
    assert list_changes(lesson) == ["return False", "return True", "return age >= 17"]


@pytest.mark.slow
def test_a_bug_that_stops_the_import_is_left_out(runner, tmp_path):
    text = ADULT.replace("def is_adult", "FIRST = 'a'[0]\ndef is_adult")
    assert len(load_lesson(tmp_path, text, runner).bugs) == 3


@pytest.mark.slow
def test_a_bug_on_which_any_test_never_ends_is_left_out(runner, tmp_path):
    changes = list_changes(load_lesson(tmp_path, ADULT + LOOP, runner))

    assert "return age > 18" in changes
    assert "waiting = True" not in changes


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tests", "fault"),
    [
        ("def test_a():\n    assert is_adult(3)", "(?s)fails on the solution.*test_adult.py:3"),
        ("import nowhere", "(?s)cannot load these tests.*nowhere"),
        ("def check(): ...", "found no test to run"),
        ("def test_a():\n    assert is_adult", "catch no planted bug"),
        ("import os\ndef test_a():\n    os._exit(3)", "do not finish"),
    ],
)
def test_tests_that_can_give_no_bugs_are_refused_with_the_cause(runner, tmp_path, tests, fault):
    with pytest.raises(LessonError, match=fault):
        load_lesson(tmp_path, ADULT + HEAD + tests, runner)


@pytest.mark.slow
@pytest.mark.parametrize("path", ["bugs/ann.py", "bugs/ann/mygame/adult.py"])
def test_a_wrong_hand_in_counts_as_a_bug_without_its_pupils_name(runner, tmp_path, path):
    text = f"{ADULT}--- {path}\ndef is_adult(age):\n    return 17 < age < 100\n"

    bug = load_lesson(tmp_path, text, runner).bugs[-1]

    assert b"< 100" in bug.code["mygame/adult.py"]
    assert "ann" not in " ".join([bug.name, *bug.hints])


@pytest.mark.slow
def test_rules_about_an_objects_state_get_bugs_if_the_teacher_tests_them(runner, tmp_path):
    without = load_lesson(tmp_path / "without", PURSE, runner)
    lesson = load_lesson(tmp_path, PURSE + RULES_OF_STATE, runner)

    assert {bug.name: bug.hints[0] for bug in lesson.bugs if " that " in bug.name} == {
        "a change that pay should not make": "A refused payment costs nothing.",
        "state that all Purse objects share": "Each purse has its own coins.",
    }
    assert not [bug for bug in without.bugs if " that " in bug.name]


@pytest.mark.slow
def test_a_kind_of_input_that_all_the_tests_happen_to_use_gets_no_bug(runner, tmp_path):
    names = [bug.name for bug in load_lesson(tmp_path, GREETING, runner).bugs]

    assert names
    assert [name for name in names if name.startswith("a fault")] == []


@pytest.fixture(scope="module")
def unique(runner, tmp_path_factory):
    return load_lesson(tmp_path_factory.mktemp("unique"), UNIQUE, runner)


def is_caught(code, inputs):
    names = {}
    exec(code, names)
    try:
        return any(names["unique"](list(one)) != list(dict.fromkeys(one)) for one in inputs)
    except (IndexError, RuntimeError):
        return True


@pytest.mark.slow
@given(st.permutations(INPUTS))
def test_full_marks_for_tests_mean_good_tests(unique, inputs):
    """Take the teacher's asserts in any order, and drop each that full marks do not need."""
    bugs = [bug.code["mygame/adult.py"] for bug in unique.bugs]
    for spare in list(inputs):
        rest = [one for one in inputs if one != spare]
        inputs = rest if all(is_caught(bug, rest) for bug in bugs) else inputs

    assert all(is_caught(f"def unique(a):\n    return {wrong}", inputs) for wrong in WRONG_PROGRAMS)


def test_a_workspace_recalls_its_bugs_without_a_run():
    lesson = load_course(SAMPLES / "version-3/.tutor-lessons")[-1]
    recall_bugs([lesson], runner=None)
    assert len(lesson.bugs) == 3


@pytest.mark.slow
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
