import sys

import pytest

from bulls_cows.running.outcome import Status, Stop
from tests.learn.learner import job


def test_a_worker_that_dies_is_a_crash_and_what_came_before_is_kept(runner):
    tests = """
        import os
        def test_none():
            assert get_bulls_count("1234", "5678") == 0
        def test_exit():
            os._exit(0)
    """

    run = runner.run(job(tests, code=1))

    assert run.halt.reason is Stop.CRASH
    assert run.halt.test.name == "test_exit"
    assert list(run.statuses.values()) == [Status.PASSED]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("call", "reason"), [("sum(range(10**15))", Stop.DEADLINE), ("[*range(10**8)]", Stop.MEMORY)]
)
def test_a_worker_inside_one_long_call_into_c_is_ended(runner, call, reason):
    limits = {"test_seconds": 2, "memory_bytes": 100_000_000}
    halt = runner.run(job(f"def test_a(): assert {call}", **limits)).halt
    assert halt.reason is reason
    assert halt.test.name == "test_a"


@pytest.mark.slow
def test_a_whole_run_has_a_limit_of_its_own(runner):
    tests = """
        import pytest, time
        @pytest.mark.parametrize("number", range(1000))
        def test_a(number): time.sleep(0.1)
    """
    assert runner.run(job(tests, run_seconds=1)).halt.reason is Stop.RUN_LIMIT


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows itself refuses the memory")
def test_memory_is_watched_from_outside_a_call_into_c_that_never_returns(runner):
    tests = """
        from itertools import chain, repeat
        def test_a():
            endless_search = filter(None, repeat(0))
            assert list(chain(range(10**7), endless_search))
    """
    halt = runner.run(job(tests, memory_bytes=100_000_000)).halt
    assert halt.reason is Stop.MEMORY
