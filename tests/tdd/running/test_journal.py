import pickle
from contextlib import closing

import pytest

from bulls_cows.tdd.running.inside.crossing import Journal
from bulls_cows.tdd.running.journal import read_run
from bulls_cows.tdd.running.outcome import Halt, Run, Status, Stop, TestId

FIRST = TestId("a.py", "test_first")
SECOND = TestId("a.py", "test_é")


def write(folder, *events):
    """Return a journal in which the first test passes, and then these events follow."""
    with closing(Journal(folder / "journal")) as journal:
        for event in ({"started": FIRST}, {"ended": Status.PASSED}, *events):
            journal.write(**event)
    return (folder / "journal").read_bytes()


def test_a_finished_run_has_no_halt(tmp_path):
    run = read_run(write(tmp_path, {"finished": True}, {"halt": Halt(Stop.CRASH)}))
    assert run == Run({FIRST: Status.PASSED}, failures={}, halt=None)


def test_a_halt_belongs_to_the_test_that_was_running(tmp_path):
    journal = write(tmp_path, {"started": SECOND}, {"halt": Halt(Stop.MEMORY)})
    assert read_run(journal).halt == Halt(Stop.MEMORY, SECOND)


def test_a_journal_that_breaks_off_keeps_what_came_before(tmp_path):
    journal = write(tmp_path, {"started": SECOND}, {"ended": Status.PASSED})
    run = read_run(journal[:-3])
    assert run == Run({FIRST: Status.PASSED}, failures={}, halt=Halt(Stop.CRASH, SECOND))


@pytest.mark.parametrize(
    "junk", [pickle.dumps(SECOND), b'{"failure": 7}', b"[" * 10**5], ids=range(3)
)
def test_what_is_no_event_is_passed_over(tmp_path, junk):
    run = read_run(write(tmp_path) + b"\n" + junk + b'\n{"finished": true}')
    assert run == Run({FIRST: Status.PASSED}, failures={})
