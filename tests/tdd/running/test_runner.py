import _thread
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import Future
from threading import Timer

import pytest

from bulls_cows.tdd.running import runner as module
from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.running.runner import Runner
from tests.tdd.learn.learner import NO_BULLS, job

BESIDE_A_GLUTTON = r"""
from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.running.runner import Runner
FILLS = "import time\ndef test_a():\n try: open('a', 'wb').write(bytes(10**8))\n"
FILLS += " finally: time.sleep(1)"
WRITES = "def test_a(tmp_path):\n (tmp_path / 'a').write_bytes(bytes(10**6))"
with Runner() as runner:
    sources = [FILLS, *[WRITES] * 8] * 2
    jobs = [Job({f"test_{n}.py": source.encode()}) for n, source in enumerate(sources)]
    for run in list(map(runner.start, jobs)):
        if "no room" in str(run.exception()):
            print("no room")
        else:
            print("clean" if run.result().is_clean else run.result())
"""


def can_mount():
    return shutil.which("unshare") and not subprocess.run(["unshare", "-rm", "true"]).returncode


@pytest.mark.slow
def test_each_run_sees_its_own_code_even_of_the_same_size_within_a_second(runner):
    code = """
        def get_bulls_count(secret, guess):
            return {bulls}
        get_cows_count = None
    """

    right = runner.run(job(NO_BULLS, code.format(bulls=0)))
    wrong = runner.run(job(NO_BULLS, code.format(bulls=1)))

    assert right.is_clean
    assert not wrong.is_clean


@pytest.mark.slow
def test_the_same_files_are_not_run_twice(runner):
    first = runner.run(job(NO_BULLS))
    second = runner.run(job(NO_BULLS))
    assert second is first


@pytest.mark.slow
def test_a_job_that_was_cancelled_can_be_asked_for_again(runner):
    more_than_can_run_at_once = module.count_cores() + 2
    jobs = [job(f"{NO_BULLS}# {number}", code=1) for number in range(more_than_can_run_at_once)]
    futures = [runner.start(each) for each in jobs]

    runner.cancel_waiting()

    assert futures[-1].cancelled()
    assert runner.run(jobs[-1]).is_clean


def test_warming_up_again_starts_no_more_hosts(monkeypatch):
    started = []

    class FakeHost:
        def __init__(self, python, environment):
            started.append(self)

    def count_three_cores():
        return 3

    monkeypatch.setattr(module, "Host", FakeHost)
    monkeypatch.setattr(module, "count_cores", count_three_cores)
    runner = Runner()

    runner.warm_up()
    runner.warm_up()

    assert len(started) == 3


@pytest.mark.slow
def test_ctrl_c_ends_a_wait_even_where_no_signal_wakes_a_lock():
    future = Future()
    end_of_the_run = Timer(30, future.set_result, ["done"])
    end_of_the_run.start()
    ctrl_c = Timer(0.05, _thread.interrupt_main)  # It only sets a flag, as on Windows.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)

    with pytest.raises(KeyboardInterrupt):  # noqa: PT012 - the key must come inside the block
        ctrl_c.start()
        module.wait_for(future)

    signal.signal(signal.SIGINT, earlier)
    end_of_the_run.cancel()
    assert not future.done()


@pytest.mark.slow
def test_a_test_that_only_pretends_that_the_disk_is_full_gets_its_verdict(runner):
    pretends = """
        import errno
        def test_a():
            raise OSError(errno.ENOSPC, "No space left on device")
    """
    [failure] = runner.run(job(pretends)).failures.values()
    assert "No space left" in failure.text


@pytest.mark.slow
@pytest.mark.skipif(not can_mount(), reason="it takes a small disk of its own")
def test_only_the_run_that_fills_the_disk_is_told_that_there_is_no_room(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(BESIDE_A_GLUTTON)
    (tmp_path / "disk").mkdir()
    steps = 'mount -t tmpfs -o size=20m none "$TMPDIR" && exec "$@"'

    done = subprocess.run(
        ["unshare", "-rm", "sh", "-c", steps, "sh", sys.executable, script],
        env=os.environ | {"TMPDIR": str(tmp_path / "disk")},
        capture_output=True,
        text=True,
    )

    assert done.stdout.splitlines() == ["no room", *["clean"] * 8] * 2, done.stderr


def test_the_order_of_the_files_makes_no_difference(runner):
    assert runner.start(Job({"a": b"1", "b": b"2"})) is runner.start(Job({"b": b"2", "a": b"1"}))


def test_any_other_change_makes_another_job(runner):
    first = Job({"a": b"1", "b": b"2"})
    jobs = [first, Job({"a": b"12", "b": b""}), first.vary(seed="other"), Job({"a": b"1"})]
    assert len(set(map(runner.start, jobs))) == 4


@pytest.mark.slow
def test_a_chore_is_done_once_while_the_jobs_run():
    done = []
    with Runner() as runner:
        runner.chores.append(lambda: done.append("chore"))
        for name in "ab":
            runner.run(Job({f"test_{name}.py": b""}))
    assert done == ["chore"]


@pytest.mark.slow
def test_a_test_that_asks_for_input_is_not_run_again_as_if_the_disk_had_been_full(tmp_path):
    runs = tmp_path / "runs"
    source = f"def test_a():\n    print(1, file=open({str(runs)!r}, 'a'), flush=True)\n    input()"
    with Runner() as runner:
        runner.run(Job({"test_a.py": source.encode()}, is_confined=False))
    assert runs.read_text() == "1\n"
