import pytest

from bulls_cows.tdd.mutation.hunt import MutantResult, find_edit, hunt
from bulls_cows.tdd.running.job import Edit, Job, Variant
from bulls_cows.tdd.running.outcome import Halt, Stop
from tests.tdd.mutation.fakes import FakeRunner, in_a, is_unchanged

TESTS = b"""
import a
def test_first(): assert a.f() < 5
def test_second(): assert a.f() == 1
def test_third(): pass
"""
FILES = {"a.py": b"def f(): return 1", "test_a.py": TESTS}


def hunt_for(runner, *bodies, **how):
    job = Job(FILES, origin="project")
    edits = [find_edit(FILES, {"a.py": f"def f(): {body}".encode()}) for body in bodies]
    variants = [Variant(edit, stops_at_failure=True) for edit in edits]
    return hunt(job, runner.run(job), variants, runner, **how)


def name_catches(results):
    return [result.catch and result.catch.test.name for result in results]


def is_the_second(failure):
    return failure.test.name == "test_second"


def stops_mutants(reason):
    return lambda job: is_unchanged(job) or reason


def test_a_mutant_that_no_test_notices_has_nothing_to_tell():
    assert hunt_for(FakeRunner(), "return 2") == [MutantResult(catch=None, halt=None, denial="")]


def test_each_mutant_has_its_own_result():
    runner = FakeRunner(test_second=lambda job: "return 2" not in str(job.variant.edit))
    assert name_catches(hunt_for(runner, "return 3", "return 2")) == [None, "test_second"]


@pytest.mark.parametrize(("how", "catch"), [({}, None), ({"reruns": 1}, "test_second")])
def test_a_failure_that_does_not_count_is_passed_over_by_a_rerun(how, catch):
    runner = FakeRunner(test_first=is_unchanged, test_second=is_unchanged)
    assert name_catches(hunt_for(runner, "return 9", counts=is_the_second, **how)) == [catch]


def test_a_failure_does_not_count_in_a_rerun_either():
    runner = FakeRunner(test_first=is_unchanged)
    assert name_catches(hunt_for(runner, "return 9", counts=is_the_second, reruns=2)) == [None]


def test_a_run_that_does_not_end_is_no_catch():
    runner = FakeRunner(test_first=stops_mutants(Stop.DEADLINE), test_second=is_unchanged)
    assert hunt_for(runner, "return 9") == [
        MutantResult(halt=Halt(Stop.DEADLINE, in_a("test_first")))
    ]


@pytest.mark.parametrize(("reruns", "catch"), [(1, None), (2, "test_third")])
def test_each_rerun_gets_past_one_test_that_does_not_end(reruns, catch):
    hangs = stops_mutants(Stop.DEADLINE)
    runner = FakeRunner(test_first=hangs, test_second=hangs, test_third=is_unchanged)
    [result] = hunt_for(runner, "return 9", reruns=reruns)
    assert (name_catches([result]), result.halt.test.name) == ([catch], "test_first")


@pytest.mark.parametrize("rule", [lambda job: True, is_unchanged, stops_mutants(Stop.RUN_LIMIT)])
def test_there_is_no_rerun_after_a_pass_a_catch_or_the_limit_for_the_whole_run(rule):
    runner = FakeRunner(test_first=rule)
    hunt_for(runner, "return 9", reruns=1)
    assert [is_unchanged(job) for job in runner.jobs] == [True, False]


def test_there_is_no_rerun_after_a_run_that_heard_from_every_test():
    runner = FakeRunner(test_first=lambda job: False)
    job = Job(FILES)
    hunt(job, runner.run(job), [Variant()], runner, counts=is_the_second, reruns=1)
    assert len(runner.jobs) == 2


def test_a_failure_that_comes_of_confinement_is_no_catch():
    runner = FakeRunner(test_first=is_unchanged)
    runner.get_denials = lambda job: [] if is_unchanged(job) else ["change /a", "change /b"]
    assert hunt_for(runner, "return 9") == [MutantResult(denial="change /a")]


def test_what_the_unchanged_code_is_denied_too_is_not_held_against_a_mutant():
    runner = FakeRunner(test_first=is_unchanged)
    runner.get_denials = lambda job: ["change /a"]
    assert name_catches(hunt_for(runner, "return 9")) == ["test_first"]


def test_a_mutant_is_confined_and_may_start_only_what_the_unchanged_code_does():
    runner = FakeRunner()
    runner.commands = ["ls", "git", "ls"]
    job = Job(FILES, is_confined=False)
    hunt(job, runner.run(job), [Variant()], runner)
    last = runner.jobs[-1]
    assert (last.is_confined, last.commands, last.shrink) == (True, ("git", "ls"), False)


def test_the_edit_of_a_whole_mutant_is_the_file_that_differs():
    wrong = {"new.py": b"", "test_a.py": TESTS, "a.py": b"def f(): pass"}
    assert find_edit(FILES, wrong) == Edit("a.py", 1, "def f(): return 1", "def f(): pass")


@pytest.mark.parametrize("wrong", [FILES, {}])
def test_with_no_file_that_differs_there_is_no_edit(wrong):
    assert find_edit(FILES, wrong) is None


@pytest.mark.slow
def test_a_real_mutant_is_caught_by_the_first_test_that_fails(runner):
    results = hunt_for(runner, "return 9", "return 2", "return 1.0")
    assert name_catches(results) == ["test_first", "test_second", None]


@pytest.mark.slow
def test_a_real_crash_is_no_catch(runner):
    [result] = hunt_for(runner, "import os; os._exit(1)")
    assert (result.halt.reason, result.catch) == (Stop.CRASH, None)


@pytest.mark.slow
def test_a_real_mutant_that_was_stopped_is_not_thereby_caught(runner, tmp_path):
    results = hunt_for(runner, f"open({str(tmp_path / 'decoy')!r}, 'w')")
    assert results == [MutantResult(denial=f"change {tmp_path / 'decoy'}")]
