"""Run a project's tests on its unchanged code, and learn what a hunt needs to know of them."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import msgspec

from bulls_cows.tdd.mutation.inside.survey_records import Survey
from bulls_cows.tdd.mutation.planter import Mutant
from bulls_cows.tdd.running.batches import PLAIN_ASSERTS, run_variants
from bulls_cows.tdd.running.job import Job, Probe, Variant
from bulls_cows.tdd.running.outcome import Run, Status, TestId
from bulls_cows.tdd.running.runner import Runner, wait_for

SURVEYOR = "bulls_cows.tdd.mutation.inside.survey"
COLLECTION = TestId()  # In a survey, this stands for the loading of all the test files.
NO_COVERAGE = "--no-cov"
TRACING_SLOWDOWN = 10  # A test may take this many times longer while it is traced.
PATIENCE = 2  # On a mutant, a test may take this many times as long as the slowest traced one.
LEAST_SECONDS = 0.5
SLOW_TEST_SECONDS = 0.1
REPEATS = 24  # Of a test that may be flaky. One that fails half the time is missed once in 10**7.
REPEATS_IF_SLOW = 3


@dataclass(frozen=True)
class Baseline:
    """How a project's tests do on the unchanged code. Each mutant is compared with this."""

    runner: Runner
    job: Job  # It runs every test but the flaky ones, confined.
    clean_run: Run  # The result of that job.
    survey: Survey
    flaky: list[TestId]  # They both pass and fail on the unchanged code.
    further_reports: list[object]  # What the surveyor has reported after its Survey.

    def get_lines_run(self, path: str) -> set[int]:
        return {line for file, line in self._tests_by_line if file == path}

    def find_reaching(self, path: str, lines: range) -> list[TestId]:
        """Return the tests that run any of these lines, in their order. COLLECTION may be one."""
        numbers = {number for line in lines for number in self._tests_by_line.get((path, line), ())}
        return [self.survey.tests[number].test for number in sorted(numbers)]

    def is_never_run(self, mutant: Mutant) -> bool:
        is_seen = self.find_reaching(mutant.edit.file, mutant.statement_lines)
        return self.survey.has_seen_all and not is_seen

    def get_variant(self, mutant: Mutant, tests: tuple[TestId, ...] = ()) -> Variant:
        """Return a run of these tests on the mutant, or of all. It stops at the first failure."""
        called = self.survey.called_on_import.get(mutant.edit.file, ())
        can_swap = self.survey.has_seen_all and mutant.swap and mutant.swap.first_line not in called
        seconds = [self._seconds_by_test[test] for test in tests or self._seconds_by_test]
        if tests and not can_swap:  # It is forked before the collection, which takes time too.
            seconds.append(self._seconds_by_test[COLLECTION])
        return Variant(
            mutant.edit,
            mutant.swap if can_swap else None,
            only=tests,
            stops_at_failure=True,
            test_seconds=LEAST_SECONDS + PATIENCE * max(seconds) if seconds else 0,
        )

    @cached_property
    def _tests_by_line(self) -> dict[tuple[str, int], list[int]]:
        numbers = defaultdict(list)
        for number, test in enumerate(self.survey.tests):
            for path, lines in test.lines.items():
                for line in lines:
                    numbers[path, line].append(number)
        return numbers

    @cached_property
    def _seconds_by_test(self) -> dict[TestId, float]:
        return {surveyed.test: surveyed.seconds for surveyed in self.survey.tests}


def take_baseline(
    job: Job, code_paths: Iterable[str], runner: Runner, surveyor: str = SURVEYOR
) -> Baseline:
    """Survey the tests, find the flaky ones, and run the rest. `surveyor` names a module."""
    thorough = replace(job, arguments=(*job.arguments, NO_COVERAGE), shrink=False, is_confined=True)
    quick = replace(thorough, arguments=(*thorough.arguments, PLAIN_ASSERTS))
    patient = replace(job.limits, test_seconds=job.limits.test_seconds * TRACING_SLOWDOWN)
    probe = Probe(surveyor, json.dumps(list(code_paths)))
    surveying = runner.start(replace(quick, probe=probe, limits=patient))
    first_run = runner.run(quick)
    surveyed_run = wait_for(surveying)

    survey = _read_survey(surveyed_run)
    flaky = _find_flaky(quick, first_run, survey, runner)

    left_out = (*job.variant.leave_out, *flaky)
    chosen = quick.vary(leave_out=left_out)
    if not runner.run(chosen).is_clean:  # The tests may need pytest's rewritten asserts.
        chosen = thorough.vary(leave_out=left_out)
    return Baseline(runner, chosen, runner.run(chosen), survey, flaky, surveyed_run.reports[1:])


def _read_survey(run: Run) -> Survey:
    """If tracing has made a test fail, the lines that were seen may not be all that run."""
    if not run.reports:
        return Survey(has_seen_all=False)
    survey = msgspec.convert(run.reports[0], Survey)
    is_whole = not run.halt and run.failures.keys() <= _list_suspects(survey, run)
    return replace(survey, has_seen_all=survey.has_seen_all and is_whole)


def _list_suspects(survey: Survey, run: Run) -> set[TestId]:
    """Return the tests that may be flaky."""
    return {*run.drawing, *(surveyed.test for surveyed in survey.tests if surveyed.may_be_flaky)}


def _find_flaky(job: Job, first_run: Run, survey: Survey, runner: Runner) -> list[TestId]:
    """Repeat each suspect with other seeds, and return those that both pass and fail."""
    all_suspects = _list_suspects(survey, first_run)
    suspects = [test for test in first_run.statuses if test in all_suspects]
    slow = {surveyed.test for surveyed in survey.tests if surveyed.seconds > SLOW_TEST_SECONDS}
    selections = [
        tuple(test for test in suspects if repeat < REPEATS_IF_SLOW or test not in slow)
        for repeat in range(REPEATS)
    ]
    variants = [Variant(only=only, seed=str(seed)) for seed, only in enumerate(selections) if only]
    runs = run_variants(job, Run({}, {}), variants, runner)
    passed = {test for run in runs for test in run.get_tests(Status.PASSED)}
    failed = {test for run in (first_run, *runs) for test in run.failures}
    return [test for test in suspects if test in passed and test in failed]
