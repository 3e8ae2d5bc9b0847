"""Run a project's tests once, and decide on the light."""

import re
from dataclasses import dataclass, replace

from bulls_cows.pluralize import pluralize
from bulls_cows.tdd.kata.imports import describe_python, explain_import
from bulls_cows.tdd.kata.project import LIMITS, Project
from bulls_cows.tdd.kata.slips import ListedSlip, list_slips
from bulls_cows.tdd.running.outcome import Error, Failure, Halt, Run, Status
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.running.source import defines_tests
from bulls_cows.tdd.verdicts import failures
from bulls_cows.tdd.verdicts.quoting import as_code
from bulls_cows.tdd.verdicts.verdict import Light, Verdict

COVERAGE_SHORTFALL = (
    r"FAIL Required test coverage of (?P<wanted>[\d.]+)% not reached\. "
    r"Total coverage: (?P<reached>[\d.]+)%"
)


@dataclass(frozen=True)
class KataCheck:
    verdict: Verdict
    slips: list[ListedSlip]


def check(project: Project, runner: Runner) -> KataCheck:
    run = runner.run(project.job)
    project = replace(project, settings=run.settings)
    slips = list_slips(project, run)
    verdict = explain_run(run, project) or _explain_passing(run, slips)
    message = f"{verdict.light.capitalize()}: {verdict.message}"
    return KataCheck(replace(verdict, message=message), slips)


def explain_run(run: Run, project: Project) -> Verdict | None:
    """Say what is wrong with a run. Return None if it is clean, and at least one test passed."""
    verdicts = (_explain_failure(failure, run, project) for failure in run.failures.values())
    first = None
    for verdict in verdicts:
        if verdict.light is Light.RED:
            return _mention_halt(verdict, run, project)
        first = first or verdict
    if first:
        return _mention_halt(first, run, project)
    if run.halt and not _find_coverage_shortfall(run):
        return _explain_halt(run.halt, project)
    if run.get_tests(Status.PASSED):
        return None
    if run.statuses:
        message = "Every test is skipped or marked to fail."
        return Verdict(False, message, "", "Let one of them run, and save.")
    return Verdict(False, "pytest found no test so far.", "", _ask_for_a_test(project))


def _explain_failure(failure: Failure, run: Run, project: Project) -> Verdict:
    files = project.files
    if verdict := explain_import(failure, project):
        is_counted = failure.test.name and verdict.light is Light.RED
        message = f"{_count_failures(run)} {verdict.message}" if is_counted else verdict.message
        return replace(verdict, message=message)
    if not failure.test.name:
        return failures.explain_load_failure(failure, files)
    if failure.error is Error.UNKNOWN_FIXTURE:
        verdict = failures.explain_failure("A test cannot start.", failure, files)
        plugin = f"If it comes from a plugin, that is not installed. {describe_python(project)}"
        return replace(verdict, message=f"{verdict.message} {plugin}")
    advice = "Make it pass, and save."
    verdict = failures.explain_failure(_count_failures(run), failure, files, advice)
    return replace(verdict, light=Light.RED)


def _count_failures(run: Run) -> str:
    failed = len(run.failures)
    total = failed + len(run.get_tests(Status.PASSED))
    return f"{failed} of {pluralize(total, 'test')} {'fails' if failed == 1 else 'fail'}."


def _mention_halt(verdict: Verdict, run: Run, project: Project) -> Verdict:
    if run.halt is None:
        return verdict
    halt = _explain_halt(run.halt, project).message
    return replace(verdict, message=f"{verdict.message} Later the run was cut short. {halt}")


def _explain_halt(halt: Halt, project: Project) -> Verdict:
    verdict = failures.explain_halt(halt, project.files, LIMITS)
    if "unrecognized arguments" in halt.text or "Missing required plugins" in halt.text:
        message = (
            f"pytest's settings ask for what may be a missing plugin. {describe_python(project)}"
        )
        return replace(verdict, message=message)
    return verdict


def _find_coverage_shortfall(run: Run) -> str:
    """pytest-cov makes pytest exit with an error then, though every test has run and passed."""
    found = re.search(COVERAGE_SHORTFALL, run.halt.text if run.halt else "")
    if found is None:
        return ""
    return (
        f" But pytest exits with an error, since they cover {found['reached']}% of the code and "
        f"your settings ask for {found['wanted']}%."
    )


def _ask_for_a_test(project: Project) -> str:
    if project.test_files:
        return f"Add a test to {as_code(project.test_files[0])}, and save."
    for path in project.python_files:
        if defines_tests(project.files[path]):
            return f"Give {as_code(path)} a name and a place that pytest collects, and save."
    name = "".join(project.settings.python_files[:1]).replace("*", "something")
    path = "/".join([*project.settings.testpaths[:1], name])
    return f"Write a test in a file such as {as_code(path)}, and save."


def _explain_passing(run: Run, slips: list[ListedSlip]) -> Verdict:
    count = len(run.get_tests(Status.PASSED))
    passing = f"{pluralize(count, 'test')} {'passes' if count == 1 else 'pass'}"
    if any(slip.loses_a_check for slip in slips):
        message = f"{passing}, but a check that you wrote does not count."
        return Verdict(False, message, "", "Fix the first slip, and save.")
    advice = "Tidy up, or write the next test."
    return Verdict(True, f"{passing}.{_find_coverage_shortfall(run)}", "", advice, Light.GREEN)
