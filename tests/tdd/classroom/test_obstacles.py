import pytest

from bulls_cows.tdd.classroom.obstacles import find_obstacle
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.running.outcome import Error, Failure, Halt, Run, Stop, TestId
from tests.tdd.learn.learner import COUNTING, COURSE, files


def get_obstacle(error=None, text="", subject="", halt=None):
    failures = {TestId(): Failure(TestId(), error, text, subject=subject)} if error else {}
    return find_obstacle([Run({}, failures, halt)], Submission(files(""), COUNTING, COURSE))


def test_a_package_that_the_teacher_lacks_is_an_obstacle():
    assert "imports colorama" in get_obstacle(Error.UNKNOWN_MODULE, subject="colorama.ansi")


@pytest.mark.parametrize("module", ["pytset", "mygame.pad", "fakes", "get_bulls_and_cows_count"])
def test_a_slip_in_an_import_is_the_pupils(module):
    assert get_obstacle(Error.UNKNOWN_MODULE, subject=module) == ""


def test_a_plugins_fixture_is_an_obstacle_and_a_forgotten_argument_is_not():
    assert "pytest-mock" in get_obstacle(Error.UNKNOWN_FIXTURE, "fixture 'mocker' not found")
    assert get_obstacle(Error.UNKNOWN_FIXTURE, "fixture 'guess' not found") == ""


def test_an_option_of_a_missing_plugin_is_an_obstacle():
    halt = Halt(Stop.PYTEST, text="pytest: error: unrecognized arguments: --timeout=5")
    assert "--timeout=5" in get_obstacle(halt=halt)


def test_an_endless_loop_is_the_pupils_but_a_run_that_was_cut_short_is_not():
    assert get_obstacle(halt=Halt(Stop.DEADLINE)) == ""
    assert "did not end" in get_obstacle(halt=Halt(Stop.RUN_LIMIT))
