"""What a pupil's tests earn: they must fail on wrong code, and pass on right code.

A page must give no solution, so nothing is quoted here from a run on the lesson's code.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from bulls_cows.tdd.classroom.breaches import Loss
from bulls_cows.tdd.classroom.doubt import Doubt
from bulls_cows.tdd.classroom.lost_tests import LostTest, list_lost_tests, locate
from bulls_cows.tdd.learn.explaining.explain import explain_finding
from bulls_cows.tdd.learn.judging.findings import CannotLoad, Catch, Finding, Halted, Hunted
from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.running.outcome import Error, Run, Status, TestId
from bulls_cows.tdd.running.source import has_word

COST_OF_A_WRONG_TEST = 0.1  # Of what the tests have earned.
MOST_COST = 0.5
NO_TEST = Loss("I found no test of yours for this lesson.")
NO_RIGHT_TEST = Loss("None of your tests held on our right code, so none can catch a bug.")


@dataclass(frozen=True)
class SuiteMark:
    """The share of a lesson's bugs that a pupil's tests catch, less what wrong tests cost."""

    catches: list[Catch] = field(default_factory=list)  # Empty until there is a right test.
    loss: Loss | None = NO_TEST  # Why there is none.
    wrong: tuple[str, ...] = ()  # They fail on the solution, and do not pass on the pupil's code.
    own_only: tuple[str, ...] = ()  # They pass on the pupil's code, and on no other.
    idle: tuple[str, ...] = ()  # They are skipped, check nothing, or pass only by luck.
    lost: tuple[LostTest, ...] = ()
    doubts: tuple[Doubt, ...] = ()

    @property
    def caught(self) -> int:
        return Hunted(self.catches).caught

    @property
    def share_caught(self) -> float:
        return self.caught / len(self.catches) if self.catches else 0

    @property
    def cost(self) -> float:
        return min(COST_OF_A_WRONG_TEST * len(self.wrong), MOST_COST)

    @property
    def share(self) -> float:
        return self.share_caught * (1 - self.cost)


def mark_suite(suite: Suite, hunted: Hunted) -> SuiteMark:
    """There are no catches if no test is right."""
    trials = suite.trials
    classified = suite.classify()
    on_right_code = [
        run for job in trials.on_correct_versions() for run in trials.run_to_the_end(job)
    ]
    on_own_code = trials.run_to_the_end(trials.on_own_code())
    failing = _list_failing(on_right_code)
    own_only = [test for test in failing if any(run.has_passed(test) for run in on_own_code)]
    own_only = [test for test in own_only if test not in classified.lucky]
    wrong = [
        test
        for test in failing
        if not any(run.has_passed(test) for run in on_right_code + on_own_code)
    ]
    idle = [test for test in classified.right if suite.slip_finder.checks_nothing(test)]
    idle = [test for test in idle if test not in {catch.test for catch in hunted.catches}]
    mark = SuiteMark(
        hunted.catches,
        None if hunted.catches else _explain_lack_of_tests(suite, bool(failing)),
        _name(suite, wrong),
        _name(suite, own_only),
        _name(suite, [*classified.skipped, *classified.lucky, *idle]),
        tuple(dict.fromkeys(list_lost_tests(suite, on_right_code))),
    )
    # A test that expects a wrong value ran as it was written. One that ends in an error did not,
    # and if most of the tests are wrong, they may share one slip.
    are_most_wrong = len(set(mark.wrong)) > len({test.function for test in classified.right})
    errors = {test for run in on_right_code for test in run.failures if _is_an_error(run, test)}
    left_out = {
        "ends in an error on right code": [test for test in wrong if test in errors],
        "fails on right code, as most of the tests do": wrong[:1] if are_most_wrong else [],
        "was left out, since it fails on right code": [t for t in failing if t not in wrong],
        "was skipped": classified.skipped,
    }
    return replace(mark, doubts=tuple(_list_doubts(suite, mark, left_out)))


def _list_doubts(
    suite: Suite, mark: SuiteMark, left_out: dict[str, list[TestId]]
) -> Iterator[Doubt]:
    """Any bug that got through may be one that a lost test would have caught."""
    missed = 1 - mark.share_caught
    for lost in mark.lost:
        yield Doubt(lost.reason, lost.line, missed)
    for fate, tests in left_out.items():
        for test, name in zip(tests, _name(suite, tests), strict=True):
            share = 1 - mark.share if name in mark.wrong else missed
            yield Doubt(f"{name} {fate}.", locate(suite, test), share)


def _is_an_error(run: Run, test: TestId) -> bool:
    return run.failures[test].error is not Error.ASSERTION


def _list_failing(runs: list[Run]) -> list[TestId]:
    tests = [test for run in runs for test in run.get_tests(Status.FAILED)]
    tests += [run.halt.test for run in runs if run.halt]
    return [test for test in dict.fromkeys(tests) if test.name]


def _name(suite: Suite, tests: list[TestId]) -> tuple[str, ...]:
    """A test may have made up its name while it ran on the solution."""
    files = suite.submission.files
    return tuple(
        test.function if has_word(files.get(test.file, b""), test.function) else "a test"
        for test in tests
    )


def _explain_lack_of_tests(suite: Suite, are_some_failing: bool) -> Loss:
    own = suite.run_on_own_code()
    if not suite.submission.test_files:
        return NO_TEST
    finding: Finding | None = next(map(CannotLoad, own.load_failures), None)
    if not finding and own.halt and not own.halt.test.name:
        finding = Halted(own.halt)
    if finding := finding or suite.find_slip(own):
        verdict = explain_finding(finding, suite.submission)
        return Loss(verdict.message, verdict.details)
    return NO_RIGHT_TEST if are_some_failing or own.statuses else NO_TEST
