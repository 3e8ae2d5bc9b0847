import pytest

from bulls_cows.running.outcome import Error, SourceLine, Stop
from tests.learn.learner import TESTS, job


def test_reading_the_keyboard_fails_at_once(runner):
    tests = """
        def test_a():
            assert input("Guess? ")
    """

    run = runner.run(job(tests))

    [failure] = run.failures.values()
    assert failure.error is Error.KEYBOARD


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
