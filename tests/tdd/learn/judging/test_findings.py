from bulls_cows.tdd.learn.judging.findings import Catch, CheckResult, Green, Hunted, NoTest
from bulls_cows.tdd.running.outcome import TestId
from tests.tdd.learn.learner import COUNTING

CAUGHT = Catch(COUNTING.bugs[0], TestId("a.py", "test_a"))
MISSED = Catch(COUNTING.bugs[1], test=None)


def test_green_passes_and_a_problem_does_not():
    assert CheckResult(Green()).passed
    assert not CheckResult(NoTest("a.py")).passed


def test_a_hunt_passes_only_if_no_bug_got_through():
    assert CheckResult(Hunted([CAUGHT])).passed
    assert not CheckResult(Hunted([CAUGHT, MISSED])).passed
