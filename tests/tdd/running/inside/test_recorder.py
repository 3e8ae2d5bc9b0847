"""These run pytest inside this process, as a worker does."""

import random
import sys
from contextlib import closing
from textwrap import dedent

import pytest

from bulls_cows.tdd.running.inside.chance import Chance
from bulls_cows.tdd.running.inside.crossing import Journal
from bulls_cows.tdd.running.inside.recorder import Recorder
from bulls_cows.tdd.running.job import COPY, Confinement, Job, Order
from bulls_cows.tdd.running.journal import read_run
from bulls_cows.tdd.running.outcome import Error, Leftover, SourceLine, Status, TestId


class IdleWatchdog:
    def restart_clock(self):
        pass


@pytest.fixture
def record(tmp_path, monkeypatch):
    def run(source, name="test_a.py", plugins=(), **variant):
        folder = tmp_path / COPY
        folder.mkdir()
        (folder / "pytest.ini").touch()
        (folder / name).write_text(dedent(source).lstrip())
        monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        monkeypatch.setattr(sys, "path", list(sys.path))
        job = Job({}).vary(leave_out=(TestId("test_a.py", "test_left_out"),), **variant)
        with closing(Journal(tmp_path / "journal")) as journal:
            order = Order(job, str(tmp_path), Confinement(), "")
            recorder = Recorder(order, journal, IdleWatchdog(), Chance("a seed"))
            options = ["--tb=no", "-pno:unraisableexception", "-pno:faulthandler", "-Wignore"]
            pytest.main([str(folder), *options], [recorder, *plugins])
            journal.write(finished=True)
        sys.modules.pop(name.removesuffix(".py"), None)
        return read_run((tmp_path / "journal").read_bytes())

    return run


def test_each_test_gets_the_status_that_pytest_gives_it(record):
    run = record("""
        import pytest
        def test_passes(): assert 1
        def test_left_out(): assert 0
        @pytest.mark.skip
        def test_skipped(): assert 1
        @pytest.mark.xfail
        def test_expected_to_fail(): assert 0
        @pytest.mark.xfail(strict=True)
        def test_sure_to_fail(): assert 1
        def test_fails_afterwards(request): request.addfinalizer(lambda: 1 / 0)
    """)
    assert [(test.name, status) for test, status in run.statuses.items()] == [
        ("test_passes", Status.PASSED),
        ("test_skipped", Status.SKIPPED),
        ("test_expected_to_fail", Status.SKIPPED),
        ("test_sure_to_fail", Status.FAILED),
        ("test_fails_afterwards", Status.FAILED),
    ]


def test_a_failure_has_its_lines_its_words_and_what_was_printed(record):
    run = record("""
        import random
        def helper():
            print("here", random.random() < 1)
            assert [1, 2] == [1, 3]
        def test_a(): helper()
        def test_b(unknown): pass
    """)
    first, second = run.failures.values()
    assert first.lines == (SourceLine("test_a.py", 5), SourceLine("test_a.py", 4))
    assert "At index 1 diff: 2 != 3" in first.text
    assert first.printed.strip() == "here True"
    assert first.used_chance
    assert second.error is Error.UNKNOWN_FIXTURE
    assert second.lines == (SourceLine("test_a.py", 6),)
    assert not second.used_chance


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source", "error"),
    [
        ("test_a.py", "import nothing_such", Error.UNKNOWN_MODULE),
        ("test_a.py", "raise SystemExit", Error.EXIT),
        ("conftest.py", "1 / 0", Error.OTHER),
    ],
)
def test_a_file_that_cannot_be_loaded_is_a_failure_with_no_test(record, name, source, error):
    [failure] = record(source, name).load_failures
    assert failure.error is error
    assert failure.lines == (SourceLine(name, 1),)


def test_a_file_that_skips_itself_is_skipped(record):
    run = record("""
        import pytest
        pytest.skip(allow_module_level=True)
    """)
    assert run.statuses == {TestId("test_a.py"): Status.SKIPPED}


class Reseeder:
    """It does what pytest-randomly does before each phase of a test."""

    def pytest_runtest_call(self):
        random.seed(random.random())

    pytest_runtest_setup = pytest_runtest_call


def test_a_plugin_that_seeds_chance_is_not_taken_for_a_test_that_draws(record):
    source = """
        import random
        def test_plain(): assert 0
        def test_draws(): assert random.random() > 1
    """

    plain, drawing = record(source, plugins=[Reseeder()]).failures.values()

    assert not plain.used_chance
    assert drawing.used_chance


def test_a_failure_is_still_read_if_pytest_drops_its_experimental_head_line(record, monkeypatch):
    class Dropper:
        @pytest.hookimpl(wrapper=True)
        def pytest_runtest_logreport(self, report):
            with monkeypatch.context() as patch:
                patch.delattr(type(report).__mro__[1], "head_line")
                return (yield)

    [failure] = record("def test_a(): assert 1 == 2", plugins=[Dropper()]).failures.values()

    assert "assert 1 == 2" in failure.text


def test_a_failure_names_what_earlier_tests_left_changed(record):
    run = record("""
        ANSWERS = ["quit"]
        def test_a(): assert ANSWERS.pop()
        def test_b(): assert ANSWERS.pop()
    """)
    [failure] = run.failures.values()
    assert failure.leftovers == (Leftover("test_a.py", "ANSWERS"),)


def test_a_run_can_stop_at_its_first_failure(record):
    run = record("def test_a(): assert 0\ndef test_b(): pass", stops_at_failure=True)
    assert list(run.statuses.values()) == [Status.FAILED]
