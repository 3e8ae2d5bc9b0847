import sys
from dataclasses import replace
from pathlib import Path

import pytest

from bulls_cows.tdd.running.inside.watchdog import TICK, Watchdog, find_stuck_lines, get_charge
from bulls_cows.tdd.running.job import Job, Limits
from bulls_cows.tdd.running.outcome import Halt, SourceLine, Stop
from tests.tdd.learn.learner import CODE, TESTS, job

HERE = Path(__file__).parent
LOOPING = """
    def helper():
        return sum(digit for digit in range(50))
    def get_bulls_count(secret, guess):
        while True:
            {}
    get_cows_count = hoard = []
"""


def timed_job(tests, code=0, *, test_seconds):
    """Leave out Hypothesis, whose older versions spend a second at the end of every run."""
    timed = job(tests, code, test_seconds=test_seconds)
    return replace(timed, arguments=("-pno:hypothesispytest",))


@pytest.mark.parametrize(
    ("elapsed", "computed", "charge"),
    [(TICK, TICK, TICK), (TICK, 0, TICK), (TICK, 0.02, 0.02), (3 * TICK, 0, 0), (3600, 0, 0)],
    ids=["computing", "sleeping", "sharing the machine", "starved", "suspended"],
)
def test_only_a_tests_own_time_counts(elapsed, computed, charge):
    assert get_charge(elapsed, computed) == charge


def test_each_test_has_the_whole_deadline():
    halts = []
    five_seconds_each = Job(files={}, limits=Limits(test_seconds=5))
    watchdog = Watchdog(five_seconds_each, Path("nowhere"), halts.append)

    watchdog.tick(4)
    watchdog.restart_clock()  # The next test starts.
    watchdog.tick(4)
    assert halts == []

    watchdog.tick(4)
    assert halts == [Halt(Stop.DEADLINE)]


def test_the_function_that_never_returns_is_found_and_not_its_helper():
    def helper():
        return sys._getframe()

    stuck = sys._getframe()
    stacks = [  # Each has frames with their line numbers. The helper's frame is new each time.
        [(stuck, 7), (helper(), 99)],
        [(stuck, None), (helper(), 99)],
        [(stuck, 8), (helper(), 99)],
    ]

    lines = find_stuck_lines(stacks, HERE)

    assert [line.number for line in lines] == [7, 8]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("helper()", Stop.DEADLINE),
        ("__import__('time').sleep(0.2)", Stop.DEADLINE),
        ("print('x' * 1000)", Stop.PRINTING),
        ("hoard.append('x' * 10_000 + str(len(hoard)))", Stop.MEMORY),
    ],
)
def test_an_endless_loop_is_ended_and_named(runner, body, reason):
    tests = "def test_spin(): assert get_bulls_count(1, 2)"
    limits = {"test_seconds": 2, "memory_bytes": 400_000_000, "printed_bytes": 10**6}

    halt = runner.run(job(tests, LOOPING.format(body), **limits)).halt

    assert halt.reason is reason
    assert halt.test.name == "test_spin"
    assert set(halt.lines) <= {SourceLine(CODE, 5), SourceLine(CODE, 6)}
    assert halt.lines


@pytest.mark.slow
def test_thousands_of_cases_are_not_an_endless_loop(runner):
    tests = """
        import pytest
        @pytest.mark.parametrize("number", range(4536))
        def test_a(number): assert number >= 0
    """
    run = runner.run(timed_job(tests, test_seconds=1.5))
    assert run.is_clean
    assert len(run.statuses) == 4536


@pytest.mark.slow
def test_a_suspended_run_does_not_use_up_the_deadline(runner):
    tests = """
        import subprocess
        def test_a():
            subprocess.run("kill -STOP $PPID; sleep 2; kill -CONT $PPID", shell=True)
            assert sum(range(10**7))
    """
    assert runner.run(timed_job(tests, test_seconds=1)).is_clean


@pytest.mark.slow
def test_the_last_test_is_not_charged_for_what_follows_it(runner):
    slow_ending = timed_job("import time\ndef test_a(): time.sleep(1.3)", test_seconds=2)
    slow_ending.files["conftest.py"] = b"import time\ndef pytest_sessionfinish(): time.sleep(1.3)"

    assert runner.run(slow_ending).is_clean


@pytest.mark.slow
def test_a_lessons_own_tests_give_each_call_the_deadline(runner):
    code = """
        import time
        def get_bulls_count(secret, guess):
            time.sleep(0.25)
        get_cows_count = None
    """
    tests = """
        def test_a():
            for _ in range(8):
                get_bulls_count(1, 2)
    """
    slow = timed_job(tests, code, test_seconds=1)

    timed_as_a_whole = runner.run(slow)
    timed_by_the_call = runner.run(replace(slow, time_each_call=True))

    assert timed_as_a_whole.halt.lines[0].file == TESTS
    assert timed_by_the_call.is_clean
