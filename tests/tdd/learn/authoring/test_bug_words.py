from dataclasses import replace

import pytest

from bulls_cows.tdd.learn.authoring.bug_words import name_mutant, word_bug, write_steps
from bulls_cows.tdd.mutation.planter import plant
from bulls_cows.tdd.running.outcome import Error, Failure, TestId
from bulls_cows.tdd.search.inside.records import Example, Witness
from tests.tdd.learn.three_files import load_lesson

TEST = TestId("tests/test_adult.py", "test_18_is_the_first_adult_age")
NAME = "a wrong boundary in is_adult"


@pytest.fixture
def word(tmp_path):
    lesson = load_lesson(tmp_path)
    bugs = plant("mygame/adult.py", lesson.get_code()["mygame/adult.py"])
    [boundary] = [bug for bug in bugs if "age > 18" in bug.edit.new]

    def word_it(example=None, taken=(), **changes):
        failure = Failure(TEST, Error.ASSERTION, "assert False")
        name = name_mutant(lesson, replace(boundary, **changes))
        return word_bug(lesson, name, {}, failure, example, list(taken))

    return word_it


def test_the_hints_are_the_rule_the_kind_of_bug_and_a_call(word):
    assert word(Example("is_adult(18)", "True", "False")).hints == [
        "18 is the first adult age.",
        f"This version has {NAME}.",
        "Try `is_adult(18)`. It should give `True`.",
    ]


def test_the_words_of_the_solutions_error_are_not_told(word):
    example = Example("is_adult(-1)", "raises ValueError('unborn')", "False")
    assert word(example).hints[2] == "Try `is_adult(-1)`. It should raise `ValueError`."


@pytest.mark.parametrize(
    "example",
    [
        None,
        Example("helper(18)", "1", "2"),
        Example("is_adult(18)", "9" * 300, "2"),
        Example("is_adult(18)", "raises KeyError(1)", "raises KeyError(2)"),
    ],
    ids=["none", "of a helper", "too long", "the same kind of error"],
)
def test_without_a_fit_example_the_test_is_shown(word, example):
    assert "    assert is_adult(18)\n" in word(example).hints[2]


def test_a_helper_of_the_teachers_is_not_named(word):
    assert word(function="helper").name == "a wrong boundary"


def test_namesakes_are_numbered(word):
    assert word(taken=[NAME, "a case left out", f"{NAME} (2)"]).name == f"{NAME} (3)"


@pytest.mark.parametrize(
    ("body", "bugged", "steps"),
    [
        ("a = is_adult(1)\nassert is_adult(a) is False", "", "a = is_adult(1); is_adult(a)"),
        ("with pytest.raises(KeyError):\n    is_adult(0)", "raises nothing", "is_adult(0)"),
        (
            "is_adult(1)\nwith raises(KeyError):\n    is_adult(0)",
            "raises KeyError(1)",
            "is_adult(1)",
        ),
        ("assert helper(18) == 1", "", ""),
    ],
)
def test_the_steps_that_show_a_bug_are_told_without_their_results(tmp_path, body, bugged, steps):
    witness = Witness([], [], body.split("\n"), bugged, None, 0)

    assert write_steps(witness, load_lesson(tmp_path)) == steps
