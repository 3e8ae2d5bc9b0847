import sys
import tempfile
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


@pytest.mark.slow
def test_a_host_keeps_to_the_tutors_temporary_folder(tmp_path, monkeypatch):
    """Left to itself, it passes over a folder that happens to be full as it starts."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    elsewhere = {"TMPDIR": str(tmp_path / "unusable")}
    real = host.Host(sys.executable, Policy().get_environment() | elsewhere)
    checks_where_it_is = f"""
        from pathlib import Path
        def test_a():
            assert Path.cwd().is_relative_to({str(tmp_path.resolve())!r})
    """

    run = real.run(job(checks_where_it_is), Confinement(), Event())
    real.hang_up()
    real.wait()

    assert run.statuses
    assert run.is_clean
