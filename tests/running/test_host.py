from concurrent.futures import CancelledError
from threading import Event

import pytest

from bulls_cows.running import host
from bulls_cows.running.errors import TutorError
from bulls_cows.running.runner import Runner
from tests.learn.learner import NO_BULLS, job

ECHO_THE_ENVIRONMENT = """
import os, pickle, sys
sys.path.append(sys.argv[1])
from bulls_cows.running.outcome import Halt, Run, Stop

pickle.load(sys.stdin.buffer)
pickle.dump("Still working.", sys.stdout.buffer)
pickle.dump(Run({}, {}, Halt(Stop.PYTEST, text=" ".join(os.environ))), sys.stdout.buffer)
"""


def run_on_a_fake_host(monkeypatch, closing):
    """The fake runs no test. Its reply has the names of its environment variables."""
    monkeypatch.setattr(host, "START", ECHO_THE_ENVIRONMENT)
    fake = host.Host()
    try:
        return fake.run(job(NO_BULLS), closing)
    finally:
        fake.hang_up()
        fake.wait()


def test_a_host_does_not_inherit_settings_that_would_change_a_verdict(monkeypatch):
    monkeypatch.setenv("PYTEST_ADDOPTS", "--exitfirst")
    monkeypatch.setenv("FAVOURITE_COW", "Daisy")

    run = run_on_a_fake_host(monkeypatch, closing=Event())

    inherited = run.halt.text.split()
    assert "PYTEST_ADDOPTS" not in inherited
    assert "FAVOURITE_COW" in inherited


def test_a_job_is_cancelled_once_the_tutor_is_closing(monkeypatch):
    closing = Event()
    closing.set()

    with pytest.raises(CancelledError):
        run_on_a_fake_host(monkeypatch, closing)


def test_a_host_that_stops_is_explained(monkeypatch):
    monkeypatch.setattr(host, "START", "pass")
    with Runner() as runner, pytest.raises(TutorError, match="has stopped"):
        runner.run(job(NO_BULLS))
