"""These go through other programs, which the audit hook cannot see into."""

import socket
import subprocess
import sys

import pytest

from tests.tdd.running.decoys import as_job, is_untouched, make_decoy

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Landlock is Linux's own")


def in_a_shell(command):
    start = f"subprocess.run(['bash', '-c', {command!r}, decoy], capture_output=True)"
    return f"done = {start}\nassert not done.returncode"


@pytest.mark.slow
@pytest.mark.parametrize("command", ['rm "$0"', 'echo >"$0"', 'mv "$0" .', 'ln -s "$0" a; echo >a'])
def test_another_program_changes_nothing_outside(runner, tmp_path, command):
    decoy = make_decoy(tmp_path)
    [failure] = runner.run(as_job(in_a_shell(command), decoy)).failures.values()
    assert is_untouched(decoy)
    assert "Permission denied" in failure.denials[0]


@pytest.mark.slow
def test_another_program_opens_no_connection(runner):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = f"echo >/dev/tcp/127.0.0.1/{listener.getsockname()[1]}"
        assert runner.run(as_job(in_a_shell(command))).denials
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.slow
def test_no_stranger_is_signalled(runner):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as stranger:
        assert runner.run(as_job(f"os.kill({stranger.pid}, 9)")).denials
        assert stranger.poll() is None
