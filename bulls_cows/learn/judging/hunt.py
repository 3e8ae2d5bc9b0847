"""The bug hunt: run a learner's tests on wrong code, and see which bugs they catch."""

from dataclasses import dataclass

from bulls_cows.learn.course.bugs import Bug
from bulls_cows.learn.judging.findings import (
    Catch,
    CheckResult,
    Finding,
    Hunted,
    NoTest,
    Remark,
    RemarkKind,
)
from bulls_cows.learn.judging.suite import Suite
from bulls_cows.running.outcome import Run
from bulls_cows.verdicts.slips import Slip


@dataclass(frozen=True)
class Hunt:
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
    catches = [Catch(bug, None) for bug in bugs]
    remarks: tuple[Remark | Slip, ...] = suite.get_remarks()
    if classified.right:
        # If every failure would be a catch, the first is enough.
        one_failure = classified.are_all_right
        trials.start(*(trials.on_version(bug.code, one_failure=one_failure) for bug in bugs))
        chases = [_chase(suite, bug, one_failure) for bug in bugs]
        catches = [chase.catch for chase in chases]
        remarks += tuple(remark for chase in chases for remark in chase.remarks)
    result = Hunted(catches)
    problem: Finding | None = next(iter(classified.objections), None)
    if problem is None and not classified.right:
        problem = NoTest(suite.submission.lesson.test_files[0])
    if problem or result.caught < len(bugs):
        slip = suite.find_slip(trials.run(on_correct_code[0]))
        if slip and problem:
            problem = slip
        elif slip:
            remarks += (slip,)
    return Hunt(result, CheckResult(problem or result, tuple(dict.fromkeys(remarks))))


def catches_every_bug(suite: Suite) -> bool:
    """Stop at the first that gets through."""
    bugs = suite.submission.lesson.bugs
    return all(_chase(suite, bug, one_failure=False).catch.test for bug in bugs)


@dataclass(frozen=True)
class _Chase:
    catch: Catch
    remarks: tuple[Remark, ...] = ()


def _chase(suite: Suite, bug: Bug, one_failure: bool) -> _Chase:
    """Only a test that really failed is a catch: a deadline or a crash is none."""
    job = suite.trials.on_version(bug.code, one_failure=one_failure)
    runs = suite.trials.run_to_the_end(job)
    if runs[-1].failures and not _find_catch(suite, bug, runs).test:  # The first was a slip.
        runs = suite.trials.run_to_the_end(suite.trials.on_version(bug.code))
    catch = _find_catch(suite, bug, runs)
    if catch.test is None and (halt := runs[0].halt) and halt.test.name:
        return _Chase(catch, (Remark(RemarkKind.BUG_NEVER_ENDED, halt.test.function),))
    return _Chase(catch)


def _find_catch(suite: Suite, bug: Bug, runs: list[Run]) -> Catch:
    failures = (failure for run in runs for failure in run.failures.values())
    return Catch(bug, next((f.test for f in failures if suite.really_fails(f)), None))
