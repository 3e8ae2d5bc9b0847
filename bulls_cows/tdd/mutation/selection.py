"""Try a project's mutants quickly, and yet with the verdicts that all its tests would give.

A mutant first gets only the tests that run its line. That shortcut can go wrong in two ways, and
in both the mutant then gets all the tests:

- A test that does not run the line may still get the mutant's result, from a cache. So no mutant
  survives on a selection.
- A test may fail only for want of an earlier test that was left out. So the same selection is run
  on the unchanged code, as a control.
"""

from dataclasses import replace
from statistics import multimode

from bulls_cows.tdd.mutation.baseline import COLLECTION, Baseline
from bulls_cows.tdd.mutation.hunt import MutantResult, hunt
from bulls_cows.tdd.mutation.planter import Mutant
from bulls_cows.tdd.running.batches import Tracker, run_variants
from bulls_cows.tdd.running.job import Variant
from bulls_cows.tdd.running.outcome import TestId

# A suite with at most so many tests, which take under so many seconds, is always run whole.
FEW_TESTS = 12
QUICK_SUITE_SECONDS = 0.1

Results = dict[Mutant, MutantResult]


def try_mutants(baseline: Baseline, mutants: list[Mutant], track: Tracker = iter) -> Results:
    """Return what the tests make of each. One on a line that never runs survives without a run."""
    reached = [mutant for mutant in mutants if not baseline.is_never_run(mutant)]
    variants = {
        mutant: baseline.get_variant(mutant, _select(baseline, mutant)) for mutant in reached
    }
    results = _run(baseline, variants, track)

    unsettled = _find_unsettled(baseline, variants, results)
    with_all_tests = {mutant: baseline.get_variant(mutant) for mutant in unsettled}
    results |= _run(baseline, with_all_tests, track)

    lucky = _find_lucky_catches(baseline, variants | with_all_tests, results)
    without_luck = {
        mutant: replace(baseline.get_variant(mutant), leave_out=(test,))
        for mutant, test in lucky.items()
    }
    results |= _run(baseline, without_luck)
    return dict.fromkeys(mutants, MutantResult()) | results


def _select(baseline: Baseline, mutant: Mutant) -> tuple[TestId, ...]:
    """Return the tests to try first, or none for all."""
    tests = baseline.survey.tests[1:]
    seconds = sum(surveyed.seconds for surveyed in tests)
    is_quick = len(tests) <= FEW_TESTS and seconds < QUICK_SUITE_SECONDS
    if is_quick or not baseline.survey.has_seen_all:
        return ()
    if baseline.get_variant(mutant).swap:
        chosen = baseline.find_reaching(mutant.edit.file, mutant.statement_lines)
    else:  # It acts on import, and one file of tests is quicker to collect than all.
        users = [surveyed.test for surveyed in tests if surveyed.lines.get(mutant.edit.file)]
        closest = multimode(test.file for test in users)[:1]
        chosen = [test for test in users if test.file in closest]
    return () if COLLECTION in chosen or len(chosen) == len(tests) else tuple(chosen)


def _run(baseline: Baseline, variants: dict[Mutant, Variant], track: Tracker = iter) -> Results:
    results = hunt(
        baseline.job, baseline.clean_run, list(variants.values()), baseline.runner, track=track
    )
    return dict(zip(variants, results, strict=True))


def _find_unsettled(
    baseline: Baseline, variants: dict[Mutant, Variant], results: Results
) -> list[Mutant]:
    """Return the mutants that a selection did not catch, or caught though its control fails too."""
    controls = {}
    controls_by_file: dict[str, Variant] = {}
    for mutant, variant in variants.items():
        catch = results[mutant].catch
        if catch and variant.only and not variant.swap:  # Its control is forked as early.
            control = Variant(replace(mutant.edit, new=mutant.edit.old), only=variant.only)
            controls[mutant] = controls_by_file.setdefault(mutant.edit.file, control)
        elif catch and catch.test in variant.only:
            controls[mutant] = Variant(only=variant.only[: variant.only.index(catch.test) + 1])
    distinct = list(dict.fromkeys(controls.values()))
    runs = run_variants(baseline.job, baseline.clean_run, distinct, baseline.runner)
    passing = {control for control, run in zip(distinct, runs, strict=True) if run.is_clean}
    selected = [mutant for mutant in variants if variants[mutant].only and not results[mutant].halt]
    return [mutant for mutant in selected if controls.get(mutant) not in passing]


def _find_lucky_catches(
    baseline: Baseline, variants: dict[Mutant, Variant], results: Results
) -> dict[Mutant, TestId]:
    """A test that draws may fail by chance. Return those that do not fail with another seed."""
    drawing = set(baseline.clean_run.drawing)
    catches = {
        mutant: result.catch.test
        for mutant, result in results.items()
        if result.catch and result.catch.test in drawing
    }
    again = _run(baseline, {mutant: replace(variants[mutant], seed="again") for mutant in catches})
    return {mutant: test for mutant, test in catches.items() if not again[mutant].catch}
