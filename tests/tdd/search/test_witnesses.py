import json
from dataclasses import replace

import pytest

from bulls_cows.tdd.mutation.experiment import Experiment
from bulls_cows.tdd.mutation.planter import plant
from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.search.inside import search_probe
from bulls_cows.tdd.search.inside.records import (
    Answer,
    Crash,
    Request,
    Survey,
    SurveyedTest,
    Target,
)
from bulls_cows.tdd.search.witnesses import aim_at, make_request, search
from tests.tdd.mutation.fakes import FakeRunner, in_a

FILES = {
    "a.py": b"def is_adult(age):\n    return age >= 18\n",
    "b.py": b"",
    "notes.txt": b"unread",
    "test_a.py": b"import a\ndef test_it(): assert a.is_adult(30)",
}
CRASH = Crash("a.py", 2, [], ["is_adult(None)"], "TypeError")
RUNS_AWAY = 666  # The line of a target whose search ends the worker.


def answer(job):
    """Each answer has the line of its target as its tries, and so shows whose it is."""
    if job.probe.module != search_probe.__name__:
        return
    request = json.loads(job.probe.request)
    for target in request["targets"]:
        if target["first_line"] == RUNS_AWAY:
            return
        yield Answer(tries=target["first_line"])
    if request["wants_crashes"]:
        yield Answer(crashes=(CRASH,))


def search_lines(lines, modules=None, wants_crashes=False):
    """Return the tries for each line, the crashes, and the job of each worker that searched."""
    runner = FakeRunner(lambda job: list(answer(job)))
    runner.commands = ["git"]
    targets = [Target("a.py", line, line) for line in lines]
    request = Request([], {}, modules or {}, [], targets, wants_crashes)
    answers, crashes = search(Experiment(Job(FILES), ["a.py"], runner), request)
    jobs = [job for job in runner.jobs if job.probe and job.probe.module == search_probe.__name__]
    return {target.first_line: one.tries for target, one in answers.items()}, crashes, jobs


def read_requests(jobs):
    return [json.loads(job.probe.request) for job in jobs]


def test_the_target_of_a_mutant_is_its_whole_statement():
    [mutant] = plant("a.py", b"\nx = f(\n    True\n)")
    assert aim_at(mutant) == Target("a.py", 2, 4, mutant.edit)


def test_a_request_has_each_script_once_the_modules_and_the_words_of_the_tests():
    tests = [SurveyedTest(in_a("test_it"), script=script) for script in ("B", "", "A", "B")]
    survey = Survey(tests, modules={"a.py": "a"}, imports={"f": "from a import f"})
    experiment = Experiment(Job(FILES), [], FakeRunner(lambda job: [survey]))

    request = make_request(experiment, ["a.py", "b.py"])

    modules = {"a.py": "a", "b.py": ""}
    assert request == Request(["B", "A"], survey.imports, modules, ["a", "is_adult"], [])


def test_each_target_gets_its_own_answer():
    assert search_lines([1, 2, 3])[:2] == ({1: 1, 2: 2, 3: 3}, [])


@pytest.mark.parametrize(
    ("count", "sizes"), [(0, [0]), (1, [1]), (2, [1, 1]), (5, [3, 2]), (52, [25, 25, 2])]
)
def test_the_targets_are_shared_by_two_workers_or_by_as_many_as_they_need(count, sizes):
    *_, jobs = search_lines(range(count))
    assert [len(request["targets"]) for request in read_requests(jobs)] == sizes


@pytest.mark.parametrize(("count", "steps"), [(1, 300_000), (100, 120_000), (300, 60_000)])
def test_many_targets_get_fewer_steps_each_but_never_too_few(count, steps):
    *_, jobs = search_lines(range(count))
    assert read_requests(jobs)[0]["most_steps"] == steps


@pytest.mark.parametrize("lines", [[], [1, 2, 3]])
def test_the_crashes_are_looked_for_once(lines):
    assert search_lines(lines, wants_crashes=True)[1] == [CRASH]


def test_a_search_that_runs_away_costs_only_its_own_answer():
    tries, *_ = search_lines([1, RUNS_AWAY, 3, 4, 5, 6])
    assert tries == {1: 1, RUNS_AWAY: 0, 3: 3, 4: 4, 5: 5, 6: 6}


def test_no_worker_is_started_again_if_no_target_is_left():
    *_, jobs = search_lines([RUNS_AWAY])
    assert len(jobs) == 1


def test_a_file_that_no_test_imports_is_loaded_only_for_a_target_in_it():
    *_, jobs = search_lines([1], modules={"a.py": "", "b.py": "", "c.py": "c"})
    assert read_requests(jobs)[0]["modules"] == {"a.py": "", "c.py": "c"}


def test_a_worker_has_time_for_its_targets_and_may_start_only_what_the_tests_do():
    *_, [job] = search_lines([1])
    assert (job.limits.test_seconds, job.commands) == (5 + 3 * (5 + 1), ("git",))


@pytest.mark.slow
def test_a_real_worker_finds_the_witness_of_a_boundary(runner):
    experiment = Experiment(Job(FILES, origin="project"), ["a.py"], runner)
    [mutant] = [one for one in plant("a.py", FILES["a.py"]) if "age > 18" in one.edit.new]
    request = make_request(experiment, ["a.py"])

    answers, _ = search(experiment, replace(request, targets=[aim_at(mutant)]))

    assert answers[aim_at(mutant)].witness.body == ["assert is_adult(18) is True"]
