import _thread
import signal
from concurrent.futures import Future
from threading import Timer

import pytest

from bulls_cows.running import runner as module
from bulls_cows.running.errors import TutorError
from bulls_cows.running.job import Job
from bulls_cows.running.runner import Runner
from tests.learn.learner import NO_BULLS, job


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


def test_the_same_files_are_not_run_twice(runner):
    first = runner.run(job(NO_BULLS))
    second = runner.run(job(NO_BULLS))
    assert second is first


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


def test_a_full_disk_is_an_error_and_no_verdict_on_the_tests(runner):
    meets_a_full_disk = """
        import errno
        def test_a():
            raise OSError(errno.ENOSPC, "No space left on device")
    """
    with pytest.raises(TutorError, match="no room for temporary files"):
        runner.run(job(meets_a_full_disk))


def test_the_order_of_the_files_makes_no_difference(runner):
    assert runner.start(Job({"a": b"1", "b": b"2"})) is runner.start(Job({"b": b"2", "a": b"1"}))


def test_any_other_change_makes_another_job(runner):
    first = Job({"a": b"1", "b": b"2"})
    jobs = [first, Job({"a": b"12", "b": b""}), first.vary(seed="other"), Job({"a": b"1"})]
    assert len(set(map(runner.start, jobs))) == 4
