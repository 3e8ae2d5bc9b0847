"""The bug hunt: run a learner's tests on wrong code, and see which bugs they catch."""

from dataclasses import dataclass

from bulls_cows.tdd.learn.course.bugs import Bug
from bulls_cows.tdd.learn.judging.findings import (
    Catch,
    CheckResult,
    Finding,
    Hunted,
    NoTest,
    Remark,
    RemarkKind,
)
from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.learn.judging.trials import MOST_RERUNS
from bulls_cows.tdd.mutation import hunt as mutation
from bulls_cows.tdd.mutation.hunt import MutantResult, find_edit
from bulls_cows.tdd.running.job import Variant


@dataclass(frozen=True)
class Hunt:
    """The bugs that a learner's tests have caught, and whether those tests can be trusted."""

    result: Hunted
    check_result: CheckResult  # The result, unless something is wrong with the tests.

    @property
    def is_valid(self) -> bool:
        return self.check_result.finding is self.result


def hunt(suite: Suite) -> Hunt:
    """The learner's own code may be unfinished, or broken: only their tests are on trial."""
    trials = suite.trials
    bugs = suite.submission.lesson.get_bugs(suite.submission.step)
    on_correct_code = trials.on_correct_versions()
    trials.start(*on_correct_code)
    classified = suite.classify()
    results = _chase(suite, bugs) if classified.right else [MutantResult()] * len(bugs)
    catches = [
        Catch(bug, tried.catch.test if tried.catch else None)
        for bug, tried in zip(bugs, results, strict=True)
    ]
    remarks = suite.get_remarks() + tuple(
        Remark(RemarkKind.BUG_NEVER_ENDED, tried.halt.test.function)
        for tried in results
        if not tried.catch and tried.halt and tried.halt.test.name
    )
    result = Hunted(catches)
    problem: Finding | None = next(iter(classified.objections), None)
    if problem is None and not classified.right:
        problem = NoTest(suite.submission.lesson.test_files[0])
    if problem or not result.is_complete:
        slip = suite.find_slip(trials.run(on_correct_code[0]))
        if slip and problem:
            problem = slip
        elif slip:
            remarks += (slip,)
    return Hunt(result, CheckResult(problem or result, tuple(dict.fromkeys(remarks))))


def _chase(suite: Suite, bugs: list[Bug]) -> list[MutantResult]:
    trials = suite.trials
    job = trials.on_version(suite.submission.lesson.get_bugless_code(suite.submission.step))
    # If every failure would be a catch, the first is enough.
    is_first_enough = suite.classify().are_all_right
    variants = [
        Variant(
            find_edit(job.files, trials.on_version(bug.code).files),
            stops_at_failure=is_first_enough,
        )
        for bug in bugs
    ]
    clean = trials.run(trials.on_correct_versions()[0])
    return mutation.hunt(
        job, clean, variants, trials.runner, counts=suite.really_fails, reruns=MOST_RERUNS
    )
