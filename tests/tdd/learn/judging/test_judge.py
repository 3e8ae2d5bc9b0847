import pytest

from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.judging.findings import Red
from bulls_cows.tdd.learn.judging.judge import find_position, judge
from tests.tdd.learn.learner import NO_BULLS, PALINDROME, RESCUE, files, finish, get_suite

pytestmark = pytest.mark.slow


def test_in_a_guided_lesson_a_right_test_that_fails_is_red(runner):
    suite = get_suite(runner, files(NO_BULLS), step=1)

    result = judge(suite, Position(1, Stage.RED))

    assert result.passed
    assert isinstance(result.finding, Red)


def test_an_open_lesson_is_found_to_be_done_from_its_finished_files(runner):
    suite = get_suite(runner, finish(PALINDROME), PALINDROME)
    assert find_position(suite).stage is Stage.DONE


def test_a_rescue_whose_code_is_untouched_is_found_to_be_at_its_start(runner):
    pinned = finish(RESCUE) | RESCUE.read(1, "tests") | RESCUE.get_code(0)
    suite = get_suite(runner, pinned, RESCUE)
    assert find_position(suite) == Position()


def test_a_rescue_whose_code_is_untangled_is_found_to_be_at_its_refactoring(runner):
    untangled = finish(RESCUE) | RESCUE.read(1, "tests") | RESCUE.get_code(2)
    suite = get_suite(runner, untangled, RESCUE)
    assert find_position(suite) == Position(2, Stage.REFACTOR)
