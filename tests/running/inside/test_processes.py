import os
import socket
import subprocess
import sys

import pytest

from bulls_cows.running.inside.processes import get_memory
from tests.learn.learner import job

CHILD = (
    "import socket, time; s = socket.create_connection(('127.0.0.1', {})); print(); time.sleep(99)"
)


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
        assert runner.run(job(tests)).is_clean
        connection, _ = server.accept()
    with connection:
        connection.settimeout(30)
        assert has_hung_up(connection)


def has_hung_up(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionResetError:
        return True


def test_memory_is_read_on_every_system():
    assert get_memory(os.getpid()) > 10**6


def test_a_process_that_has_ended_holds_no_memory():
    process = subprocess.Popen([sys.executable, "-c", "pass"])
    process.wait()
    assert get_memory(process.pid) < 10**6
