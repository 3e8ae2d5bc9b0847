import sys

import pytest

from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.running.outcome import Error, Settings, SourceLine, Status, Stop
from bulls_cows.tdd.running.runner import Runner
from tests.tdd.learn.learner import TESTS, job


@pytest.mark.slow
def test_a_worker_that_dies_is_a_crash_and_what_came_before_is_kept(runner):
    tests = """
        import os
        def test_none():
            assert get_bulls_count("1234", "5678") == 0
        def test_exit():
            os._exit(0)
    """

    run = runner.run(job(tests, code=1))

    assert run.halt.reason is Stop.CRASH
    assert run.halt.test.name == "test_exit"
    assert list(run.statuses.values()) == [Status.PASSED]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("call", "reason"), [("sum(range(10**15))", Stop.DEADLINE), ("[*range(10**8)]", Stop.MEMORY)]
)
def test_a_worker_inside_one_long_call_into_c_is_ended(runner, call, reason):
    limits = {"test_seconds": 2, "memory_bytes": 100_000_000}
    halt = runner.run(job(f"def test_a(): assert {call}", **limits)).halt
    assert halt.reason is reason
    assert halt.test.name == "test_a"


@pytest.mark.slow
def test_a_whole_run_has_a_limit_of_its_own(runner):
    tests = """
        import pytest, time
        @pytest.mark.parametrize("number", range(1000))
        def test_a(number): time.sleep(0.1)
    """
    assert runner.run(job(tests, run_seconds=1)).halt.reason is Stop.RUN_LIMIT


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows itself refuses the memory")
def test_memory_is_watched_from_outside_a_call_into_c_that_never_returns(runner):
    tests = """
        from itertools import chain, repeat
        def test_a():
            endless_search = filter(None, repeat(0))
            assert list(chain(range(10**7), endless_search))
    """
    halt = runner.run(job(tests, memory_bytes=100_000_000)).halt
    assert halt.reason is Stop.MEMORY


@pytest.mark.slow
def test_reading_the_keyboard_fails_at_once(runner):
    tests = """
        def test_a():
            assert input("Guess? ")
    """

    run = runner.run(job(tests))

    [failure] = run.failures.values()
    assert failure.error is Error.KEYBOARD


@pytest.mark.slow
def test_the_debugger_halts_the_run_at_its_line(runner):
    tests = """\
        def test_a():
            import pdb; pdb.set_trace()
    """

    halt = runner.run(job(tests)).halt

    assert halt.reason is Stop.DEBUGGER
    assert halt.lines == (SourceLine(TESTS, 3),)  # Line 1 imports the learner's code.


def test_if_pytest_gives_up_its_own_words_are_kept(runner):
    unreadable = job("")
    unreadable.files["pytest.ini"] = b"[pytest]\naddopts = --oops"
    halt = runner.run(unreadable).halt
    assert halt.reason is Stop.PYTEST
    assert "unrecognized arguments: --oops" in halt.text


@pytest.mark.slow
def test_address_space_is_not_limited(runner):
    tests = """
        import mmap
        def test_a():
            three_gigabytes = 3 * 1024**3
            assert mmap.mmap(-1, three_gigabytes, prot=0)
    """
    assert runner.run(job(tests)).is_clean


@pytest.mark.slow
def test_settings_above_the_temporary_folder_do_not_count(tmp_path, monkeypatch):
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = --oops")
    (tmp_path / "conftest.py").write_text("1 / 0")
    for name in ("TMPDIR", "TEMP", "TMP"):
        monkeypatch.setenv(name, str(tmp_path))
    with Runner() as runner:
        assert runner.run(Job({"test_a.py": b"def test_a(): pass"})).is_clean


def test_a_project_may_have_the_name_of_our_own_package(runner):
    files = {"bulls_cows.py": b"MINE = 1", "test_a.py": b"from bulls_cows import MINE"}
    assert runner.run(Job(files, origin="project")).is_clean


@pytest.mark.slow
def test_pytest_tells_where_it_looks_for_tests(runner):
    settings = b"[pytest]\npython_files = check_*.py\ntestpaths = ./specs/ gone"
    run = runner.run(Job({"tox.ini": settings, "specs/check_a.py": b""}))
    assert run.settings == Settings("tox.ini", ("check_*.py",), ("specs",))
    assert runner.run(Job({})).settings == Settings()
