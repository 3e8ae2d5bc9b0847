import json

from bulls_cows.tdd.mutation.planter import plant
from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.search.finder import record_baseline
from bulls_cows.tdd.search.inside import search_probe
from bulls_cows.tdd.search.inside.records import Answer, Request, Target
from bulls_cows.tdd.search.witnesses import aim_at, search
from tests.tdd.mutation.fakes import FakeRunner

RUNS_AWAY = 666  # The line of a target whose search ends the worker.


def answer(job):
    """Each answer has the line of its target as its tries, and so shows whose it is."""
    if job.probe.module == search_probe.__name__:
        for target in json.loads(job.probe.request)["targets"]:
            if target["first_line"] == RUNS_AWAY:
                return
            yield Answer(tries=target["first_line"])


def test_the_target_of_a_mutant_is_its_whole_statement():
    [mutant] = plant("a.py", b"\nx = f(\n    True\n)")
    assert aim_at(mutant) == Target("a.py", 2, 4, mutant.edit)


def test_a_search_that_runs_away_costs_only_its_own_answer():
    baseline = record_baseline(Job({}), ["a.py"], FakeRunner(lambda job: list(answer(job))))
    targets = [Target("a.py", line, line) for line in (1, RUNS_AWAY, 3, 4, 5, 6)]

    answers, _ = search(baseline, Request([], {}, {}, [], targets))

    assert [answer.tries for answer in answers.values()] == [1, 0, 3, 4, 5, 6]
