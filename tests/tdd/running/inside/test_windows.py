import sys

import pytest

from bulls_cows.tdd.running.outcome import Stop
from tests.tdd.learn.learner import job


@pytest.mark.skipif(sys.platform != "win32", reason="job objects are Windows' own")
def test_a_worker_that_grows_without_end_gives_no_pass(runner):
    tests = "def test_a():\n    hoard = []\n    while True: hoard.append(bytearray(10**7))"
    run = runner.run(job(tests, memory_bytes=100_000_000, test_seconds=1))
    assert run.failures or run.halt.reason is Stop.DEADLINE
