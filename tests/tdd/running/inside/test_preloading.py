import sys
from dataclasses import replace

import pytest

from bulls_cows.tdd.running.job import Probe
from bulls_cows.tdd.running.outcome import Status
from bulls_cows.tdd.running.runner import Runner
from tests.tdd.learn.learner import job

pytestmark = pytest.mark.slow


# On Windows, pytest imports ctypes itself.
@pytest.mark.parametrize("name", ["fractions", *["ctypes"] * (sys.platform != "win32")])
def test_what_a_host_imported_for_itself_does_not_hide_a_module_of_that_name(name):
    run = job(f"import {name}\ndef test_a(): assert {name}.MINE")
    run.files[f"tests/{name}.py"] = b"MINE = True"
    with Runner() as runner:
        runner.run(replace(job(""), probe=Probe("fractions", "")))
        assert list(runner.run(run).statuses.values()) == [Status.PASSED]
