import pytest

from bulls_cows.tdd.learn.judging.findings import Disputed, Remark, RemarkKind
from bulls_cows.tdd.learn.judging.hunt import hunt
from bulls_cows.tdd.verdicts.slip_kinds import Slip
from tests.tdd.learn.learner import TESTS, files, get_suite, model_tests

slow = pytest.mark.slow
CRASHES = """
    import os
    def test_crash():
        if get_cows_count("1234", "1234") == 4:
            os._exit(1)
        assert get_cows_count
"""
WRONG = """
def test_x():
    assert get_cows_count("1234", "1234") == 9
"""
SPINS_ON_THE_FIRST_BUG = """
def test_spin():
    while get_cows_count("1567", "1234") == 1:
        pass
    assert id
"""


def hunt_with(runner, tests, code=0):
    return hunt(get_suite(runner, files(tests, code)))


@slow
def test_the_lessons_own_tests_catch_every_bug_whatever_the_learners_code(runner):
    outcome = hunt_with(runner, model_tests(), code="def broken(:")
    assert outcome.result.caught == 8
    assert outcome.check_result.passed


@slow
def test_no_tests_are_not_valid_tests(runner):
    assert not hunt_with(runner, "").is_valid


@slow
def test_a_test_with_no_assertion_earns_nothing_even_if_a_bug_crashes_it(runner):
    tests = """
        def test_x():
            1 / (get_cows_count("1234", "1234") - 4)
    """

    outcome = hunt_with(runner, tests)

    assert outcome.is_valid
    assert outcome.result.caught == 0
    assert Remark(RemarkKind.CHECKS_NOTHING, "test_x") in outcome.check_result.remarks


@slow
def test_a_bug_is_caught_if_it_makes_the_file_of_right_tests_fail_to_load(runner):
    on_top = 'assert get_cows_count("1234", "1234") == 0\n'

    outcome = hunt_with(runner, on_top + model_tests())

    assert outcome.result.caught == 8
    assert TESTS in [catch.caught_by for catch in outcome.result.catches]


@slow
def test_a_wrong_test_catches_nothing(runner):
    assert hunt_with(runner, WRONG).result.caught == 0


@slow
def test_a_wrong_test_is_disputed_but_cancels_no_catch(runner):
    outcome = hunt_with(runner, WRONG + model_tests())

    assert outcome.result.caught == 8
    assert isinstance(outcome.check_result.finding, Disputed)
    assert not outcome.check_result.passed


@slow
def test_a_crash_is_no_catch(runner):
    outcome = hunt_with(runner, CRASHES)
    assert outcome.result.caught == 0
    assert Remark(RemarkKind.BUG_NEVER_ENDED, "test_crash") in outcome.check_result.remarks


@slow
def test_a_timeout_is_no_catch(runner):
    outcome = hunt_with(runner, SPINS_ON_THE_FIRST_BUG)
    first_bug = outcome.result.catches[0]
    assert first_bug.test is None


@slow
def test_after_a_timeout_a_later_test_may_still_catch_the_bug(runner):
    outcome = hunt_with(runner, SPINS_ON_THE_FIRST_BUG + model_tests(5))
    first_bug = outcome.result.catches[0]
    assert first_bug.test.name.startswith("test_a_bull")


@slow
def test_what_one_run_leaves_earns_no_catch_in_the_next(runner):
    tests = """
        import os
        def test_x():
            assert "LEFT" not in os.environ
            os.environ["LEFT"] = ""
    """
    assert hunt_with(runner, tests).result.caught == 0


@slow
def test_a_test_that_never_runs_is_pointed_out(runner):
    misnamed = "def check(): assert id"

    outcome = hunt_with(runner, model_tests(1) + misnamed)

    [remark] = outcome.check_result.remarks
    assert isinstance(remark, Slip)
