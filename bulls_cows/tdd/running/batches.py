"""Run many variants of one job, with as few starts of pytest as is safe."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import ceil
from typing import Any

from bulls_cows.tdd.running.job import Job, Variant
from bulls_cows.tdd.running.outcome import Run, Stop
from bulls_cows.tdd.running.runner import Runner, wait_for

PLAIN_ASSERTS = "--assert=plain"  # It saves the time in which pytest prepares its messages.
LARGEST = 120
SMALLEST = 3

Tracker = Callable[[Sequence[Any]], Iterable[Any]]  # It may show how far the work is.


def run_variants(
    job: Job, clean: Run, variants: Sequence[Variant], runner: Runner, track: Tracker = iter
) -> list[Run]:
    """`clean` is the job's run as it is."""
    variants = [
        replace(variant, leave_out=variant.leave_out + job.variant.leave_out)
        for variant in variants
    ]
    numbers = range(len(variants))
    batches: list[Sequence[int]] = [[number] for number in numbers]
    if hasattr(os, "fork") and len(variants) >= SMALLEST:
        # Only a hand-in has import paths, and the other hand-ins keep the other cores busy.
        cores = 1 if job.import_paths else runner.cores
        rounds = ceil(len(variants) / LARGEST / cores)
        count = min(rounds * cores, len(variants) // SMALLEST)
        batches = [numbers[first::count] for first in range(count)]
    started = [runner.start(_make_job(job, [variants[n] for n in batch])) for batch in batches]
    runs = {}
    for batch, future in track(list(zip(batches, started, strict=True))):
        run = wait_for(future)
        if len(batch) == 1:
            runs[batch[0]] = run
        elif _agrees(run.forks.get(len(batch)), clean):
            runs |= {number: run.forks[at] for at, number in enumerate(batch) if at in run.forks}
    alone = {n: runner.start(replace(job, variant=variants[n])) for n in numbers if n not in runs}
    runs |= {number: wait_for(alone[number]) for number in (track(list(alone)) if alone else ())}
    return [runs[number] for number in numbers]


def leave_out_halted_test(variant: Variant, run: Run) -> Variant | None:
    """If one test has halted the run, return a variant that would hear from the tests after it."""
    if run.halt and run.halt.test.name and run.halt.reason is not Stop.RUN_LIMIT:
        return replace(variant, leave_out=(*variant.leave_out, run.halt.test))
    return None


def _make_job(job: Job, variants: list[Variant]) -> Job:
    """The last fork changes nothing, and is a control.

    It shows whether the others have left anything behind, or the tests need rewritten asserts.
    """
    if len(variants) == 1:
        return replace(job, variant=variants[0])
    return replace(job, arguments=(*job.arguments, PLAIN_ASSERTS), forks=(*variants, job.variant))


def _agrees(control: Run | None, clean: Run) -> bool:
    if control is None or control.halt:
        return False
    return all(
        clean.statuses.get(test, status) is status for test, status in control.statuses.items()
    )
