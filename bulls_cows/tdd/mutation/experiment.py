"""Watch a project's tests once, and with that try them on its mutants quickly and soundly."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from statistics import multimode

import msgspec

from bulls_cows.tdd.mutation.hunt import Fate, hunt
from bulls_cows.tdd.mutation.planter import Mutant
from bulls_cows.tdd.running.batches import Tracker, run_variants
from bulls_cows.tdd.running.job import Job, Probe, Variant
from bulls_cows.tdd.running.outcome import Run, Status, TestId
from bulls_cows.tdd.running.runner import Runner, wait_for
from bulls_cows.tdd.search.inside.records import Survey

TRACING_COSTS = 10  # A test may take this many times longer while it is watched.
PATIENCE = 2  # With a bug, a test may take this many times as long as the slowest that was watched.
LEAST_SECONDS = 0.5
QUICK = ("--no-cov", "--assert=plain")
FEW_TESTS = 12  # So few are all run on every mutant, if they take under
MOMENT = 0.1  # so many seconds.
REPEATS = 24  # Of a test that may be flaky. One that fails half the time is missed once in 10**7.


class Experiment:
    def __init__(self, job: Job, code_paths: Iterable[str], runner: Runner) -> None:
        self.runner = runner
        self.job = replace(job, arguments=(*job.arguments, *QUICK), shrink=False, is_confined=True)
        self._plain_job = replace(self.job, arguments=(*job.arguments, QUICK[0]))
        probe = Probe("bulls_cows.tdd.search.inside.survey", json.dumps(list(code_paths)))
        limits = replace(job.limits, test_seconds=job.limits.test_seconds * TRACING_COSTS)
        self._surveyed_run = runner.start(replace(self.job, probe=probe, limits=limits))
        runner.start(self.job)

    @cached_property
    def clean_run(self) -> Run:
        """It leaves out the flaky tests. If others fail, it has pytest's own words for that."""
        self.job = self.job.vary(leave_out=(*self.job.variant.leave_out, *self.flaky))
        if not self.runner.run(self.job).is_clean:
            self.job = replace(self._plain_job, variant=self.job.variant)
        return self.runner.run(self.job)

    @cached_property
    def survey(self) -> Survey:
        """If the tests do not bear being watched, nothing is known of their lines."""
        run = wait_for(self._surveyed_run)
        surveys = msgspec.convert(run.reports, list[Survey]) or [Survey(has_seen_all=False)]
        is_whole = not run.halt and run.failures.keys() <= self._unsteady(surveys[0], run)
        return replace(surveys[0], has_seen_all=surveys[0].has_seen_all and is_whole)

    @cached_property
    def flaky(self) -> list[TestId]:
        """The tests that both pass and fail on the unchanged code."""
        first = self.runner.run(self.job)
        suspects = [test for test in first.statuses if test in self._unsteady(self.survey, first)]
        slow = {one.test for one in self.survey.tests if one.seconds > MOMENT}
        selections = [
            tuple(test for test in suspects if repeat < 3 or test not in slow)
            for repeat in range(REPEATS)
        ]
        variants = [
            Variant(only=only, seed=str(seed)) for seed, only in enumerate(selections) if only
        ]
        runs = run_variants(self.job, Run({}, {}), variants, self.runner)
        passed = {test for run in runs for test in run.get_tests(Status.PASSED)}
        failed = {test for run in (first, *runs) for test in run.failures}
        return [test for test in suspects if test in passed and test in failed]

    def get_lines_run(self, path: str) -> set[int]:
        return {line for file, line in self._reaching if file == path}

    def find_reaching(self, path: str, lines: range) -> list[TestId]:
        """Return the tests that run any of these lines. The collection is one with no name."""
        numbers = {number for line in lines for number in self._reaching.get((path, line), ())}
        return [self.survey.tests[number].test for number in sorted(numbers)]

    def is_never_run(self, mutant: Mutant) -> bool:
        is_seen = self.find_reaching(mutant.edit.file, mutant.statement_lines)
        return self.survey.has_seen_all and not is_seen

    def hunt(self, mutants: list[Mutant], track: Tracker = iter) -> dict[Mutant, Fate]:
        """The tests that reach a mutant go first. Whatever that leaves in doubt gets them all."""
        variants = {one: self.get_variant(one) for one in mutants if not self.is_never_run(one)}
        narrowed = {one: self._narrow(variants[one], self._select(one)) for one in variants}
        fates = self._hunt(narrowed, track)
        widened = {one: variants[one] for one in self._find_unsound(narrowed, fates)}
        fates |= self._hunt(widened, track)
        lucky = self._find_lucky(narrowed | widened, fates)
        fates |= self._hunt(
            {one: replace(variants[one], leave_out=(test,)) for one, test in lucky.items()}
        )
        return dict.fromkeys(mutants, Fate()) | fates

    def get_variant(self, mutant: Mutant) -> Variant:
        called = self.survey.called_on_import.get(mutant.edit.file, ())
        can_swap = self.survey.has_seen_all and mutant.swap and mutant.swap.first_line not in called
        swap = mutant.swap if can_swap else None
        return self._narrow(Variant(mutant.edit, swap, stops_at_failure=True))

    def _narrow(self, variant: Variant, tests: tuple[TestId, ...] = ()) -> Variant:
        """Watching has slowed the tests already, and so the deadline need not be much longer."""
        seconds = [self._seconds[test] for test in tests or self._seconds]
        if tests and not variant.swap:  # It is forked before the collection, which takes time too.
            seconds.append(self._seconds[TestId()])
        deadline = LEAST_SECONDS + PATIENCE * max(seconds) if seconds else 0
        return replace(variant, only=tests, test_seconds=deadline)

    @cached_property
    def _reaching(self) -> dict[tuple[str, int], list[int]]:
        numbers = defaultdict(list)
        for number, test in enumerate(self.survey.tests):
            for path, lines in test.lines.items():
                for line in lines:
                    numbers[path, line].append(number)
        return numbers

    @cached_property
    def _seconds(self) -> dict[TestId, float]:
        return {one.test: one.seconds for one in self.survey.tests}

    def _unsteady(self, survey: Survey, run: Run) -> set[TestId]:
        return {*run.drawing, *(one.test for one in survey.tests if one.is_unsteady)}

    def _select(self, mutant: Mutant) -> tuple[TestId, ...]:
        """Return the tests to try first, or none for all."""
        tests = self.survey.tests[1:]
        is_quick = len(tests) <= FEW_TESTS and sum(one.seconds for one in tests) < MOMENT
        if is_quick or not self.survey.has_seen_all:
            return ()
        if self.get_variant(mutant).swap:
            chosen = self.find_reaching(mutant.edit.file, mutant.statement_lines)
        else:  # It acts on import, and one file of tests is quicker to collect than all.
            users = [one.test for one in tests if one.lines.get(mutant.edit.file)]
            closest = multimode(test.file for test in users)[:1]
            chosen = [test for test in users if test.file in closest]
        return () if TestId() in chosen or len(chosen) == len(tests) else tuple(chosen)

    def _hunt(self, variants: dict[Mutant, Variant], track: Tracker = iter) -> dict[Mutant, Fate]:
        clean = self.clean_run
        fates = hunt(self.job, clean, list(variants.values()), self.runner, track=track)
        return dict(zip(variants, fates, strict=True))

    def _find_unsound(
        self, variants: dict[Mutant, Variant], fates: dict[Mutant, Fate]
    ) -> list[Mutant]:
        """A test that does not reach a mutant may still get its result, from a cache.

        And a test may fail only for want of those that were left out, so the same ones are run on
        the unchanged code.
        """
        controls = {}
        by_file: dict[str, Variant] = {}
        for mutant, variant in variants.items():
            catch = fates[mutant].catch
            if catch and variant.only and not variant.swap:  # Its control is forked as early.
                unchanged = replace(mutant.edit, new=mutant.edit.old)
                control = Variant(unchanged, only=variant.only)
                controls[mutant] = by_file.setdefault(mutant.edit.file, control)
            elif catch and catch.test in variant.only:
                controls[mutant] = Variant(only=variant.only[: variant.only.index(catch.test) + 1])
        distinct = list(dict.fromkeys(controls.values()))
        runs = run_variants(self.job, self.clean_run, distinct, self.runner)
        sound = {control for control, run in zip(distinct, runs, strict=True) if run.is_clean}
        narrowed = (
            mutant for mutant in variants if variants[mutant].only and not fates[mutant].halt
        )
        return [mutant for mutant in narrowed if controls.get(mutant) not in sound]

    def _find_lucky(
        self, variants: dict[Mutant, Variant], fates: dict[Mutant, Fate]
    ) -> dict[Mutant, TestId]:
        """A test that draws may fail by chance. Return those that do not fail with another seed."""
        drawing = set(self.clean_run.drawing)
        catches = {
            one: fate.catch.test
            for one, fate in fates.items()
            if fate.catch and fate.catch.test in drawing
        }
        again = self._hunt({one: replace(variants[one], seed="again") for one in catches})
        return {mutant: test for mutant, test in catches.items() if not again[mutant].catch}
