import sys
from concurrent.futures import CancelledError
from threading import Event

import pytest

from bulls_cows.tdd.running import host
from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.tdd.running.job import Confinement
from bulls_cows.tdd.running.policy import Policy
from bulls_cows.tdd.running.runner import Runner
from tests.tdd.learn.learner import NO_BULLS, job


@pytest.mark.slow
def test_a_job_is_cancelled_once_the_tutor_is_closing():
    closing = Event()
    closing.set()
    real = host.Host(sys.executable, Policy().get_environment())
    with pytest.raises(CancelledError):
        real.run(job(NO_BULLS), Confinement(), closing)
    real.hang_up()
    real.wait()


def test_a_host_that_stops_is_quoted(tmp_path, monkeypatch):
    (tmp_path / "start.py").write_text("import pytest_is_missing")
    monkeypatch.setattr(host, "START", tmp_path / "start.py")
    with Runner() as runner, pytest.raises(TutorError, match=r"has stopped: .*pytest_is_missing"):
        runner.run(job(NO_BULLS))
