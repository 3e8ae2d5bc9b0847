"""Run a project's tests on its planted bugs, and look for examples of those that get through."""

import json
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from dataclasses import astuple, replace
from functools import cached_property

import msgspec

from bulls_cows.mutation.hunt import Fate, Tracker, hunt
from bulls_cows.mutation.inside.search import Example
from bulls_cows.mutation.inside.survey import Survey
from bulls_cows.mutation.planter import Mutant, read_tree
from bulls_cows.mutation.statements import find_never_run
from bulls_cows.running.job import Job, Probe, Variant
from bulls_cows.running.outcome import Run
from bulls_cows.running.runner import Runner, wait_for

TRACING_COSTS = 10  # A test may take this many times longer while it is watched.
PATIENCE = 3  # With a bug, a test may take this many times as long as the slowest that was watched.
LEAST_SECONDS = 0.5
PLAIN_ASSERTS = "--assert=plain"  # It saves time, if the tests pass without pytest's messages.
BUGS_PER_SEARCH = 25
SEARCH_SECONDS = 20.0  # A last resort: a search counts its steps, but cannot count those in C.


class Experiment:
    def __init__(self, job: Job, code_paths: Iterable[str], runner: Runner) -> None:
        self._job = replace(job, arguments=(*job.arguments, "--no-cov"), shrink=False)
        self._runner = runner
        probe = Probe("bulls_cows.mutation.inside.survey", json.dumps(list(code_paths)))
        limits = replace(job.limits, test_seconds=job.limits.test_seconds * TRACING_COSTS)
        self._clean_run = runner.start(job)
        arguments = (*self._job.arguments, PLAIN_ASSERTS)
        surveyed = replace(self._job, arguments=arguments, probe=probe, limits=limits)
        self._surveyed_run = runner.start(surveyed)

    @property
    def clean_run(self) -> Run:
        return wait_for(self._clean_run)

    @cached_property
    def survey(self) -> Survey:
        """If the tests do not bear being watched, nothing is known of them."""
        run = wait_for(self._surveyed_run)
        surveys = msgspec.convert(run.reports, list[Survey])
        if not surveys:
            return Survey({}, self._job.limits.test_seconds, has_seen_all=False)
        return replace(surveys[0], has_seen_all=surveys[0].has_seen_all and run.is_clean)

    def find_never_run(self, path: str) -> list[range]:
        if not self.survey.has_seen_all:
            return []
        return find_never_run(read_tree(self._job.files[path]), self.survey.files[path].lines)

    def is_never_run(self, bug: Mutant) -> bool:
        survey = self.survey
        return survey.has_seen_all and survey.files[bug.file].lines.isdisjoint(bug.statement_lines)

    def hunt(self, mutants: list[Mutant], track: Tracker = iter) -> dict[Mutant, Fate]:
        job = replace(self._job, limits=replace(self._job.limits, test_seconds=self._deadline))
        if wait_for(self._surveyed_run).is_clean:
            job = replace(job, arguments=(*job.arguments, PLAIN_ASSERTS))
        reached = [mutant for mutant in mutants if not self.is_never_run(mutant)]
        variants = [Variant(mutant.edit, stops_at_failure=True) for mutant in reached]
        fates = hunt(job, self.clean_run, variants, self._runner, track=track)
        return dict.fromkeys(mutants, Fate()) | dict(zip(reached, fates, strict=True))

    def find_examples(self, bugs: Iterable[Mutant]) -> dict[Mutant, Example]:
        searches = [(batch, self._start_search(batch)) for batch in self._divide(list(bugs))]
        examples = {}
        for batch, started in searches:  # The list grows as it is read.
            run = wait_for(started)
            for bug, report in zip(batch, run.reports, strict=False):
                if report:
                    examples[bug] = msgspec.convert(report, Example)
            if run.halt and (rest := batch[len(run.reports) + 1 :]):  # One bug's search ran away.
                searches.append((rest, self._start_search(rest)))
        return examples

    @property
    def _deadline(self) -> float:
        return LEAST_SECONDS + PATIENCE * self.survey.slowest_seconds

    def _divide(self, bugs: list[Mutant]) -> Iterator[tuple[Mutant, ...]]:
        """The batches do not depend on the number of cores, since a search learns as it goes."""
        for path in self.survey.files:
            in_file = [bug for bug in bugs if bug.file == path]
            for start in range(0, len(in_file), BUGS_PER_SEARCH):
                yield tuple(in_file[start : start + BUGS_PER_SEARCH])

    def _start_search(self, bugs: tuple[Mutant, ...]) -> Future[Run]:
        file = self.survey.files[bugs[0].file]
        request = [file.module, list(file.calls.values()), [astuple(bug.edit) for bug in bugs]]
        request.append([[bug.statement_lines.start, bug.statement_lines.stop] for bug in bugs])
        probe = Probe("bulls_cows.mutation.inside.search_probe", json.dumps(request))
        limits = replace(self._job.limits, test_seconds=self._deadline + SEARCH_SECONDS)
        return self._runner.start(replace(self._job, probe=probe, limits=limits))
