"""Run some tests on each of some mutants, and say which test catches which mutant."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bulls_cows.tdd.running.batches import Tracker, leave_out_halted_test, run_variants
from bulls_cows.tdd.running.job import Edit, Files, Job, Variant
from bulls_cows.tdd.running.outcome import Failure, Halt, Run
from bulls_cows.tdd.running.runner import Runner


@dataclass(frozen=True)
class MutantResult:
    """What the tests made of one mutant."""

    catch: Failure | None = None
    halt: Halt | None = None  # The tests did not come to an end. That is no catch.
    denial: str = ""  # What confinement kept the mutant from doing. That is none either.
    catches: tuple[Failure, ...] = ()  # All of them, if the run did not stop at the first.


def hunt(
    job: Job,
    clean: Run,
    variants: Sequence[Variant],
    runner: Runner,
    *,
    counts: Callable[[Failure], bool] = lambda _: True,
    reruns: int = 0,
    track: Tracker = iter,
) -> list[MutantResult]:
    """`clean` is the job's run on the unchanged code, and `counts` says which failures may catch.

    With `reruns`, a test that gets in the way of the others is passed over, that many times.
    """
    job = replace(job, shrink=False, is_confined=True, commands=tuple(sorted({*clean.commands})))
    runs = run_variants(job, clean, variants, runner, track)
    results = [_read_result(run, clean, counts) for run in runs]
    again = {
        number: retry
        for number, result in enumerate(results)
        if reruns and not result.catch and (retry := _get_past(variants[number], runs[number]))
    }
    if again:
        later = hunt(job, clean, list(again.values()), runner, counts=counts, reruns=reruns - 1)
        for number, result in zip(again, later, strict=True):
            results[number] = replace(results[number], catch=result.catch)
    return results


def find_edit(right: Files, wrong: Files) -> Edit | None:
    """For a mutant that is given whole. It differs in one file, which is UTF-8."""
    for path in (path for path in wrong if wrong[path] != right.get(path, wrong[path])):
        return Edit(path, 1, right[path].decode(), wrong[path].decode())
    return None


def _read_result(run: Run, clean: Run, counts: Callable[[Failure], bool]) -> MutantResult:
    denials = [denial for denial in run.denials if denial not in clean.denials]
    catches = tuple(
        failure
        for failure in run.failures.values()
        if counts(failure) and not set(failure.denials) & set(denials)
    )
    return MutantResult(
        catches[0] if catches else None, run.halt, denials[0] if denials else "", catches
    )


def _get_past(variant: Variant, run: Run) -> Variant | None:
    """Return a run that would hear from the tests which this one did not get to."""
    if without_it := leave_out_halted_test(variant, run):
        return without_it
    if run.failures and variant.stops_at_failure:
        return replace(variant, stops_at_failure=False)
    return None
