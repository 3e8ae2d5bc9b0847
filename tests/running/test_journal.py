from contextlib import closing

from bulls_cows.running.journal import Ended, Journal, RunEnded, Started, read_run
from bulls_cows.running.outcome import Halt, Run, Status, Stop, TestId

FIRST = TestId("a.py", "test_first")
SECOND = TestId("a.py", "test_é")


def write(folder, *events):
    """Return a journal in which the first test passes, and then these events follow."""
    with closing(Journal(folder / "journal")) as journal:
        for event in (Started(FIRST), Ended(FIRST, Status.PASSED), *events):
            journal.write(event)
    return (folder / "journal").read_bytes()


def test_a_finished_run_has_no_halt(tmp_path):
    journal = write(tmp_path, RunEnded())
    run = read_run(journal, Stop.CRASH)
    assert run == Run({FIRST: Status.PASSED}, failures={}, halt=None)


def test_a_halt_belongs_to_the_test_that_was_running(tmp_path):
    journal = write(tmp_path, Started(SECOND), Halt(Stop.MEMORY))
    assert read_run(journal, Stop.CRASH).halt == Halt(Stop.MEMORY, SECOND)


def test_a_journal_that_breaks_off_keeps_what_came_before(tmp_path):
    journal = write(tmp_path, Started(SECOND), Ended(SECOND, Status.PASSED))
    cut_within_the_last_event = journal[:-9]

    run = read_run(cut_within_the_last_event, Stop.CRASH)

    assert run == Run({FIRST: Status.PASSED}, failures={}, halt=Halt(Stop.CRASH, SECOND))
