from bulls_cows.learn.checker import Checker
from bulls_cows.learn.hunt import hunt
from tests.learn.learner import COUNTING, files, model_tests


def go(runner, tests, code=0):
    return hunt(Checker(COUNTING, files(tests, code), runner))


def test_the_lessons_own_tests_catch_every_bug_whatever_the_learners_code(runner):
    result = go(runner, model_tests(), code="def broken(:")
    assert (result.valid, result.caught, result.verdict.passed) == (True, 8, True)


def test_it_says_which_test_caught_a_bug_and_does_not_name_the_others(runner):
    verdict = go(runner, model_tests(5)).verdict
    assert not verdict.passed
    assert verdict.details.split("\n")[0].split(None, 1)[1].startswith("counts bulls as cows")
    assert "test_a_bull_is_not_also_a_cow" in verdict.details
    assert "skips the last place" not in verdict.details


def test_a_test_with_no_assertion_earns_nothing_even_if_a_bug_crashes_it(runner):
    result = go(runner, "def test_x():\n    1 / (get_cows_count('1234', '1234') - 4)")
    assert (result.valid, result.caught) == (True, 0)
    assert "earned nothing" in result.verdict.message


def test_tests_that_fail_on_correct_code_catch_nothing(runner):
    result = go(runner, "def test_x():\n    assert get_cows_count('1234', '1234') == 9")
    assert (result.valid, result.caught, len(result.catchers)) == (False, 0, 8)


def test_no_tests_are_not_valid_tests(runner):
    assert not go(runner, "").valid
