import pytest

from bulls_cows.tdd.learn.authoring.verify import ModelLearner
from bulls_cows.tdd.learn.course.catalogue import load_course
from tests.tdd.learn.fizzbuzz import write_example
from tests.tdd.learn.learner import COURSE

pytestmark = pytest.mark.slow


def verify(runner, folder):
    course = load_course(folder)
    faults = ModelLearner(course[-1], course, runner).find_faults()
    return [f"{fault.path.name}: {fault.rule}" for fault in faults]


def test_the_example_of_the_docs_is_five_files_and_passes(runner, tmp_path):
    assert verify(runner, write_example(tmp_path)) == []
    assert sum(path.is_file() for path in tmp_path.rglob("*")) == 5


def test_a_bug_that_the_teachers_tests_miss_is_named(runner, tmp_path):
    folder = write_example(tmp_path, ("(1, 3, 10, 15)", "(1, 3, 5, 15)"))
    [fault] = verify(runner, folder)
    assert fault.startswith('fizzbuzz: none of its tests catches the bug "only 5 itself".')


@pytest.mark.parametrize(
    ("old", "new", "evidence"),
    [
        ("gives=str(number)", "gives=str(numbr)", "rules.py:9"),
        ("from expect import expect", "from expect import expcet", "ImportError"),
        ("expect\nfrom mygame.fizzbuzz", "expect\nfrom mygame.fizbuz", "rules.py:2"),
        ("gives=str(number)", "give=str(number)", "TypeError"),
    ],
)
def test_a_slip_in_the_rules_is_not_blamed_on_the_solution(runner, tmp_path, old, new, evidence):
    [fault] = verify(runner, write_example(tmp_path, (old, new)))
    assert fault.startswith("rules.py: it stops with an error of its own")
    assert evidence in fault


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('["1", "Fizz"', '["one", "Fizz"', "fizzbuzz.py: this code does not pass step 1"),
        ('12: "Fizz"', '12: "Buzz"', "rules.py: a test here fails on the solution"),
        ("range(1, 1000)", "range(1, 9)", 'rules.py: none of its tests fails on the bug "only'),
        ('"fizz or buzz"', '"fizz or"', 'lesson.toml: the bug "only the first word" cannot be'),
    ],
)
def test_what_does_not_go_as_the_lesson_says_is_named(runner, tmp_path, old, new, fault):
    assert verify(runner, write_example(tmp_path, (old, new)))[0].startswith(fault)


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_the_built_in_lessons_pass(runner, lesson):
    assert list(ModelLearner(lesson, COURSE, runner).find_faults()) == []
