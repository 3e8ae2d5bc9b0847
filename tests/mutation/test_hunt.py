from bulls_cows.mutation.hunt import find_edit, hunt
from bulls_cows.running.job import Job, Variant

TESTS = b"""
import a
def test_first(): assert a.f() < 5
def test_second(): assert a.f() == 1
"""
FILES = {"a.py": b"def f(): return 1", "test_a.py": TESTS}


def hunt_for(runner, *bodies, **how):
    job = Job(FILES, origin="project")
    edits = [find_edit(FILES, {"a.py": f"def f(): {body}".encode()}) for body in bodies]
    variants = [Variant(edit, stops_at_failure=True) for edit in edits]
    return hunt(job, runner.run(job), variants, runner, **how)


def name_catches(fates):
    return [fate.catch and fate.catch.test.name for fate in fates]


def test_a_mutant_is_caught_by_the_first_test_that_fails(runner):
    fates = hunt_for(runner, "return 9", "return 2", "return 1.0")
    assert name_catches(fates) == ["test_first", "test_second", None]


def test_a_failure_that_does_not_count_is_passed_over_by_a_rerun(runner):
    def counts(failure):
        return failure.test.name == "test_second"

    assert name_catches(hunt_for(runner, "return 9", counts=counts)) == [None]
    assert name_catches(hunt_for(runner, "return 9", counts=counts, reruns=1)) == ["test_second"]


def test_a_crash_is_no_catch(runner):
    [fate] = hunt_for(runner, "import os; os._exit(1)")
    assert fate.halt
    assert not fate.catch


def test_a_mutant_that_was_stopped_is_not_thereby_caught(runner, tmp_path):
    [fate] = hunt_for(runner, f"open({str(tmp_path / 'decoy')!r}, 'w')")
    assert fate.denial == f"change {tmp_path / 'decoy'}"
    assert not fate.catch
