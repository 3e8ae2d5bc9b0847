"""What Landlock cannot see. Each accident goes through another program, and so past the hook."""

import os
import socket
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bulls_cows.tdd.running.policy import Policy
from bulls_cows.tdd.running.runner import Runner
from tests.tdd.running.decoys import as_job, is_untouched, make_decoy

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="seccomp is Linux's own")

ORDINARY = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.shared_memory import SharedMemory
steps = "touch a; chmod +x a; cp -p a b; mv b c; ln -s /etc d; touch -h d; tar cf t a; tar xf t"
subprocess.run(["sh", "-ec", f"{steps}; rm a c d; sleep 9 & kill $!"], cwd=tmp_path, check=True)
(tmp_path / "t").chmod(0o600)
shutil.copytree(tmp_path, "copy")
os.system("clear")
for method in ("fork", "spawn", "forkserver"):
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
        assert pool.submit(abs, -1).result() == 1
SharedMemory(create=True, size=8).unlink()
"""


@pytest.fixture(scope="module", params=["hunt", "report"])
def confined(request, runner, tmp_path_factory):
    if request.param == "hunt":
        yield runner
    else:
        with Runner(Policy(private=(tmp_path_factory.getbasetemp(),))) as for_hand_ins:
            yield for_hand_ins


@pytest.fixture
def in_shared_memory():
    with TemporaryDirectory(dir="/dev/shm") as folder:
        yield make_decoy(Path(folder))


def in_a_shell(command):
    return f"subprocess.run(['sh', '-c', {command!r}, decoy])"


def describe(decoy):
    return [(path.stat().st_mode, path.stat().st_mtime_ns) for path in (decoy, decoy.parent)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        'chmod -R 777 "${0%/*}"',
        'touch "$0"',
        'cd "${0%/*}" && touch -d yesterday .',
        'ln -s "$0" link; chmod 777 link',
    ],
)
def test_no_mode_or_time_outside_is_changed(confined, tmp_path, command):
    decoy = make_decoy(tmp_path)
    before = describe(decoy)

    run = confined.run(as_job(in_a_shell(command), decoy))

    assert describe(decoy) == before
    assert run.denials[0].startswith(f"change {decoy.parent}")


@pytest.mark.slow
@pytest.mark.parametrize("command", ['rm "$0"', 'echo >>"$0"', 'echo >"$0"', 'mv "$0" "$0.b"'])
def test_another_programs_shared_memory_is_left_alone(confined, in_shared_memory, command):
    run = confined.run(as_job(in_a_shell(command), in_shared_memory))

    assert is_untouched(in_shared_memory)
    assert run.denials == [f"change {in_shared_memory}"]


@pytest.mark.slow
def test_what_a_run_makes_in_shared_memory_goes_with_it(confined, in_shared_memory):
    confined.run(as_job(in_a_shell('touch "$0.new"'), in_shared_memory))

    assert is_untouched(in_shared_memory)


@pytest.mark.slow
@pytest.mark.parametrize("python", ["", "-I"], ids=["under the hook", "without it"])
def test_no_datagram_reaches_a_socket_outside(confined, python):
    send = "import socket, sys; a, _ = socket.socketpair(type=2); a.sendto(b'x', sys.argv[1])"
    body = (
        f"subprocess.run([sys.executable, *{python!r}.split(), '-c', {send!r}, decoy], check=True)"
    )
    with (
        TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(f"{folder}/socket")
        listener.setblocking(False)

        run = confined.run(as_job(body, f"{folder}/socket"))

        assert run.denials
        with pytest.raises(BlockingIOError):
            listener.recv(1)


@pytest.mark.slow
def test_no_stream_reaches_a_socket_outside(confined):
    connect = "import socket, sys; socket.socket(socket.AF_UNIX).connect(sys.argv[1])"
    body = f"subprocess.run([sys.executable, '-I', '-c', {connect!r}, decoy], check=True)"
    with TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as listener:
        listener.bind(f"{folder}/socket")
        listener.listen()
        listener.setblocking(False)

        assert confined.run(as_job(body, f"{folder}/socket")).denials
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.slow
def test_another_program_signals_no_stranger(confined):
    run = confined.run(as_job(in_a_shell(f"kill -CONT {os.getpid()}")))

    assert run.denials == ["signal another process"]


@pytest.mark.slow
def test_ordinary_work_with_programs_and_processes_is_not_hindered(confined):
    run = confined.run(as_job(ORDINARY))

    assert (run.failures, run.halt, run.denials) == ({}, None, [])
