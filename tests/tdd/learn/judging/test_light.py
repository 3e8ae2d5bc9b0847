import pytest

from bulls_cows.tdd.learn.judging.light import get_light
from tests.tdd.learn.learner import NO_BULLS, files, get_suite

pytestmark = pytest.mark.slow

WRONG = NO_BULLS.replace("== 0", "== -1")


@pytest.mark.parametrize(
    ("tests", "steps_coded", "light"),
    [
        (NO_BULLS, 0, "red"),
        (NO_BULLS, 1, "green"),
        (WRONG, 0, "green"),
        (WRONG, 1, "red"),
        ("", 1, "amber"),
        (NO_BULLS.replace("bulls_count", "bull_count"), 1, "amber"),
        (NO_BULLS.replace("():", "()"), 1, "amber"),
    ],
)
def test_the_light_is_that_of_the_learners_own_run(runner, tests, steps_coded, light):
    assert get_light(get_suite(runner, files(tests, steps_coded))) == light


def test_a_failure_in_another_lesson_is_not_green(runner):
    elsewhere = {"tests/test_game.py": b"def test_a():\n    assert 1 + 1 == 3"}

    assert get_light(get_suite(runner, files(NO_BULLS, 1) | elsewhere)) == "red"
