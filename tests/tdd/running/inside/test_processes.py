import os
import socket
import subprocess
import sys
from dataclasses import replace

import pytest

from bulls_cows.tdd.running.inside.processes import Child, get_memory
from bulls_cows.tdd.running.job import Limits
from bulls_cows.tdd.running.outcome import Stop
from tests.tdd.learn.learner import job

CHILD = (
    "import socket, time; s = socket.create_connection(('127.0.0.1', {})); print(); time.sleep(99)"
)


@pytest.mark.slow
@pytest.mark.parametrize("own_session", [False, True])
def test_a_tests_child_process_ends_with_the_run(runner, own_session):
    if own_session and sys.platform == "darwin":
        pytest.skip("macOS has no way to follow a process that leaves its group")
    with socket.create_server(("127.0.0.1", 0)) as server:
        tests = f"""
            import subprocess, sys
            def test_a():
                command = [sys.executable, "-uc", {CHILD.format(server.getsockname()[1])!r}]
                child = subprocess.Popen(command, stdout=-1, start_new_session={own_session})
                assert child.stdout.readline()
        """
        assert runner.run(replace(job(tests), is_confined=False)).is_clean
        connection, _ = server.accept()
    with connection:
        connection.settimeout(30)
        assert has_hung_up(connection)


def has_hung_up(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionResetError:
        return True


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells")
def test_the_memory_of_a_process_is_read():
    assert get_memory(os.getpid()) > 10**6


def test_a_process_that_has_ended_holds_no_memory():
    process = subprocess.Popen([sys.executable, "-c", "pass"])
    process.wait()
    assert get_memory(process.pid) < 10**6


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows has no fork")
@pytest.mark.parametrize(
    ("code", "reason"),
    [("exit(0)", Stop.CRASH), ("input()", Stop.RUN_LIMIT)],
)
def test_the_end_of_a_child_is_put_down_to_its_cause(code, reason):
    limits = Limits(run_seconds=0.3 if reason is Stop.RUN_LIMIT else 60)
    with subprocess.Popen([sys.executable, "-c", code], stdin=-1, stdout=-1) as process:
        child = Child(process.pid, os.dup(process.stdout.fileno()))
        assert child.wait(limits, lambda: None) is reason
        child.kill()
