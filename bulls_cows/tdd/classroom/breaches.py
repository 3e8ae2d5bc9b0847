"""Say of each rule that a pupil's code breaks how it fails, and what the true cause is."""

from collections.abc import Sequence
from typing import NamedTuple

from bulls_cows.tdd.classroom.ways import get_way
from bulls_cows.tdd.learn.explaining.explain import explain_finding
from bulls_cows.tdd.learn.explaining.rules import show_breach, show_rule_test, state_rule
from bulls_cows.tdd.learn.judging.findings import BreaksRule, Halted
from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.running.batches import run_variants
from bulls_cows.tdd.running.job import Job, Variant
from bulls_cows.tdd.running.outcome import Error, Failure, Halt, Run, SourceLine, TestId

LACKING = "This function is lacking."  # What stands in for a missing one fails with these words.
MOST_SUSPECTS = 30


class Loss(NamedTuple):
    """Why points were lost, in words for the pupil."""

    reason: str
    details: str = ""


class Breach(NamedTuple):
    """A rule whose own test does not pass."""

    loss: Loss
    lost: float  # The share of its cases.
    way: str  # It is the same for rules that fail in the same way.
    line: SourceLine | None  # In the pupil's code, if the test ended there.
    test_source: str
    culprit: str = ""  # If the test passes alone, the earlier tests that make it fail.
    culprit_source: str = ""


def get_rule(case: TestId) -> TestId:
    return TestId(case.file, case.without_case)


def list_breaches(
    lost: dict[TestId, float], runs: list[Run], job: Job, suite: Suite
) -> list[Breach]:
    """`lost` has the share of each rule that is not kept. Skip one that needs what is lacking."""
    failures: dict[TestId, Failure] = {}
    for failure in (failure for run in runs for failure in run.failures.values()):
        failures.setdefault(get_rule(failure.test), failure)
    halts = {get_rule(run.halt.test): run.halt for run in runs if run.halt}
    lost = {
        rule: lost[rule]
        for rule in lost
        if rule not in failures or LACKING not in failures[rule].text
    }
    failing = [failures[rule].test for rule in lost if rule in failures]
    culprits = _find_culprits(failing, runs[0], job, suite)

    breaches = []
    for rule, share in lost.items():
        words = state_rule(job.files[rule.file], rule)
        if rule in failures:
            failure = failures[rule]
            breach = _read_failure(failure, words, job, suite)
            if failure.test in culprits:
                breach = _blame(breach, words, culprits[failure.test], job)
        else:
            breach = _read_halt(halts.get(rule), words, suite)
        breaches.append(breach._replace(lost=share))
    return breaches


def _read_failure(failure: Failure, rule: str, job: Job, suite: Suite) -> Breach:
    work = suite.submission
    source = job.files[failure.test.file]
    code = {path: work.files[path] for path in work.own_modules}
    broken = BreaksRule(failure, source, work.lesson.name, not work.lesson.is_three_files)
    loss = Loss(f"Your code fails the test of this rule: {rule}", show_breach(broken, code))
    line = next((line for line in reversed(failure.lines) if line.file in code), None)
    return Breach(loss, 1, get_way(failure), line, "\n".join(show_rule_test(source, failure)))


def _read_halt(halt: Halt | None, rule: str, suite: Suite) -> Breach:
    reason = f"With your code, the test of this rule does not come to its end: {rule}"
    if halt is None:
        return Breach(Loss(reason), 1, "no end", None, "")
    verdict = explain_finding(Halted(halt, is_lessons_test=True), suite.submission)
    loss = Loss(f"{reason} {verdict.message}", verdict.details)
    return Breach(loss, 1, halt.reason.name, next(iter(halt.lines), None), "")


def _blame(breach: Breach, rule: str, culprit: TestId | None, job: Job) -> Breach:
    """The rule's own function may be right, so its failure is not shown."""
    source = job.files[culprit.file] if culprit else b""
    lines = show_rule_test(source, Failure(culprit, Error.OTHER, "")) if culprit else []
    name = culprit.function if culprit else "other tests"
    reason = (
        f"The test of this rule passes alone, but fails after {name}: {rule} "
        "So your code changes something that is used again, such as a list that it was given."
    )
    details = "\n".join(lines)
    return breach._replace(loss=Loss(reason, details), culprit=name, culprit_source=details)


def _find_culprits(
    failing: list[TestId], whole: Run, job: Job, suite: Suite
) -> dict[TestId, TestId | None]:
    """Return the tests that pass alone, each with the one after which it fails, if one is enough.

    Code that draws at random may pass or fail by luck, so a test that draws is not tried again.
    """
    order = list(whole.statuses)
    later = [test for test in failing if test in order[1:] and test not in whole.drawing]
    alone = _find_passing([(test,) for test in later], job, suite)
    culprits = {}
    for (test,) in alone:
        pairs = [(earlier, test) for earlier in order[: order.index(test)][-MOST_SUSPECTS:]]
        harmless = _find_passing(pairs, job, suite)
        culprits[test] = next((pair[0] for pair in pairs if pair not in harmless), None)
    return culprits


def _find_passing(
    selections: Sequence[tuple[TestId, ...]], job: Job, suite: Suite
) -> list[tuple[TestId, ...]]:
    """Return those whose last test passes, when only they are run."""
    job = job.vary(stops_at_failure=False)
    variants = [Variant(only=tests) for tests in selections]
    runs = run_variants(job, suite.trials.run(job), variants, suite.trials.runner)
    return [tests for tests, run in zip(selections, runs, strict=True) if run.has_passed(tests[-1])]
