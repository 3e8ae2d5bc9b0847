"""Look beyond the lesson in hand: at the code that it builds on, and at other lessons' tests."""

from collections.abc import Callable
from dataclasses import replace

from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.judging.checker import Checker
from bulls_cows.tdd.learn.judging.findings import (
    BreaksRule,
    CannotLoad,
    CheckResult,
    Finding,
    Halted,
    HelperAtFault,
    Remark,
    RemarkKind,
    Unfinished,
)
from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.learn.judging.trials import Trials
from bulls_cows.tdd.running.outcome import Failure, Run, TestId

Check = Callable[[Suite], CheckResult]


def blame_helpers(suite: Suite, check: Check) -> CheckResult:
    """If a test fails, check again with the lesson's own helpers in place of the learner's."""
    result = check(suite)
    test = _get_failing_test(result.finding)
    helpers = suite.submission.lessons_built_on
    is_named_already = (
        isinstance(result.finding, BreaksRule)
        and result.finding.lesson != suite.submission.lesson.name
    )
    if test is None or not helpers or is_named_already:
        return result
    modules = [path for lesson in helpers for path in lesson.modules]
    mended_suite = _mend(suite, modules)
    mended = check(mended_suite).finding
    if _is_the_same(mended, result.finding):
        return result
    for lesson in helpers:
        if breach := _find_breach(suite, lesson):
            paths = [
                module
                for module in lesson.modules
                if _find_breach(_mend(suite, [module]), lesson) != breach
            ]
            is_shown = any(
                test.file in lesson.test_files and mended_suite.run_on_own_code().has_passed(test)
                for test in suite.run_on_own_code().failures
            )
            path = (paths or lesson.modules)[0]
            return CheckResult(HelperAtFault(path, breach, is_shown_by_a_test=is_shown))
    failure: Failure | None = getattr(result.finding, "failure", None)
    if isinstance(result.finding, Unfinished):  # Its hints show the input, and the failing line.
        return result
    if failure and not failure.used_chance and not isinstance(mended, CannotLoad):
        for path in modules:  # The helper keeps its lesson's rules, yet it makes the difference.
            if not _is_the_same(check(_mend(suite, [path])).finding, result.finding):
                return CheckResult(HelperAtFault(path, result.finding, is_certain=False))
    return result


def remark_on_other_lessons(run: Run) -> tuple[Remark, ...]:
    """Their tests stop nobody, but plain pytest would be red."""
    files = [
        failure.lines[-1].file if failure.lines and not failure.test.name else failure.test.file
        for failure in run.failures.values()
    ]
    files += [run.halt.test.file] if run.halt and run.halt.test.file else []
    return tuple(Remark(RemarkKind.RED_ELSEWHERE, path) for path in dict.fromkeys(files))


def _get_failing_test(finding: Finding) -> TestId | None:
    cause = finding.halt if isinstance(finding, Halted) else getattr(finding, "failure", None)
    return cause.test if cause else None


def _is_the_same(first: Finding, other: Finding) -> bool:
    return type(first) is type(other) and _get_failing_test(first) == _get_failing_test(other)


def _mend(suite: Suite, modules: list[str]) -> Suite:
    submission = replace(suite.submission, files=suite.trials.with_our_modules(modules))
    return Suite(Trials(submission, suite.trials.runner))


def _find_breach(suite: Suite, lesson: Lesson) -> Finding | None:
    """Return how the learner's code for that lesson fails its rules, if it does."""
    checker = Checker(suite)
    result = checker.conclude(lambda: checker.require_rules([lesson]))
    return None if result.passed else result.finding
