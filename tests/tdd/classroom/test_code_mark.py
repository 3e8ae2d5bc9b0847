import pytest

from bulls_cows.tdd.classroom.marking import Marker
from tests.tdd.classroom.exam import (
    ALL_TESTS,
    CAPS_TOO_SOON,
    RIGHT,
    answer,
    mark,
    with_slips,
)
from tests.tdd.learn.three_files import load_lesson

pytestmark = pytest.mark.slow

TWO_FUNCTIONS = """
--- lesson.md
`is_adult` and `is_child`
--- mygame/adult.py
def is_adult(age):
    return age >= 18
def is_child(age):
    return age < 13
--- tests/test_adult.py
import pytest
from mygame.adult import is_adult, is_child
@pytest.mark.parametrize("age", [1, 17, 18, 19])
def test_adult(age):
    assert is_adult(age) == (age > 17)
def test_child():
    assert is_child(12) and not is_child(13)
"""


def get_reasons(code):
    return [loss.reason for loss in code.losses]


def test_each_broken_rule_costs_its_share_and_is_named(marker):
    code = mark(marker, answer(with_slips("night", "none"))).code

    assert code.share == 2 / 4
    assert get_reasons(code) == [
        "Your code fails the test of this rule: Night costs double.",
        "Your code fails the test of this rule: 0 km is refused.",
    ]


def test_a_stub_earns_nothing_for_being_right_by_chance(marker):
    code = mark(marker, answer("def fare(km, night=False):\n    return 4\n")).code

    assert code.share == 0
    assert get_reasons(code) == [
        "Your fare never looks at its arguments, so no rule that uses it counts."
    ]


def test_a_right_test_of_the_pupils_that_fails_on_their_code_is_one_more_rule(marker):
    tests = ALL_TESTS + "def test_long_night():\n    assert fare(90, True) == 50\n"

    code = mark(marker, answer(CAPS_TOO_SOON, tests)).code

    assert code.share == 4 / 5
    assert "assert fare(90, True) == 50" in code.own_failure.details


def test_code_that_skips_the_teachers_tests_has_not_passed_them(marker):
    code = "import pytest\n" + RIGHT.replace("    if km <=", "    pytest.skip()\n    if km <=")
    assert mark(marker, answer(code)).code.share == 0


def test_an_endless_loop_costs_only_the_rules_that_it_hangs_on(marker):
    code = RIGHT.replace("    price =", "    while km < 3:\n        pass\n    price =")
    assert mark(marker, answer(code, "")).code.share == 2 / 4


@pytest.mark.parametrize(
    ("code", "share"),
    [("def is_adult(age):\n    return age > 17\n", 1 / 2), ("is_adult = (18).__lt__\n", 3 / 8)],
)
def test_a_missing_function_costs_only_its_own_rules_and_a_case_only_its_part(
    runner, tmp_path, code, share
):
    marker = Marker(load_lesson(tmp_path, TWO_FUNCTIONS, runner), runner)
    assert mark(marker, {"mygame/adult.py": code}).code.share == share


def test_code_that_cannot_be_imported_earns_nothing_and_is_known_as_such(marker):
    result = mark(marker, answer(RIGHT.replace("night:", "night")))
    assert (result.mark, result.code.is_loaded) == (50, False)
