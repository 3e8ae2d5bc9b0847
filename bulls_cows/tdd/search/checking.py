"""Check tests with pytest before anyone sees them, and choose the fewest that do the job."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from bulls_cows.tdd.mutation.baseline import Baseline
from bulls_cows.tdd.mutation.mistakes.change import get_callee
from bulls_cows.tdd.running.batches import run_variants
from bulls_cows.tdd.running.job import Job, Variant
from bulls_cows.tdd.running.outcome import Run, TestId
from bulls_cows.tdd.running.runner import wait_for
from bulls_cows.tdd.running.source import parse
from bulls_cows.tdd.search.inside.records import Target
from bulls_cows.tdd.search.pasting import Paste, join_pastes

HASH_SEEDS = (1, 2, 3, 4)
GO_BY_HASHES = ("set", "frozenset", "hash", "keys")
SEE_NO_ORDER = ("len", "sorted", "min", "max", "sum", "any", "all", "bool")


def check_pastes(
    baseline: Baseline,
    targets: list[Target],
    own: dict[Target, Paste],
    variants: dict[Target, Variant],
    *,
    tries_all: bool = False,
) -> dict[Target, list[Paste]]:
    """Return for each target the pastes that pass on the code, and catch it or run its lines.

    `own` has the paste that was found for a target, which comes first. A mutant that it does not
    catch is tried with every other paste that runs its line. With `tries_all`, each mutant is.
    """
    pastes = list(dict.fromkeys(own.values()))
    if not pastes:
        return {target: [] for target in targets}
    job = _add_tests(baseline, [[paste] for paste in pastes])
    reaching = {target: _find_reaching(baseline, target, pastes, own) for target in targets}
    tried = {
        target: reaching[target] if tries_all or target not in own else [own[target]]
        for target in targets
        if target.edit and reaching[target]
    }
    tests = tuple(paste.test for paste in pastes)
    seeds = HASH_SEEDS if _may_depend_on_hashes(baseline, own) else ()
    hashed = [baseline.runner.start(replace(job, hash_seed=n).vary(only=tests)) for n in seeds]
    mutants = [_with_only(variants[target], tried[target]) for target in tried]
    together, *runs = _run(baseline, job, [Variant(seed="again"), *mutants])

    wrong = _find_wrong(baseline, job, tests, together, list(map(wait_for, hashed)))
    offers = {
        target: [paste for paste in reaching[target] if paste.test not in wrong]
        for target in targets
    }
    catches = {target: _get_catches(run) - wrong for target, run in zip(tried, runs, strict=True)}
    second_tries = {
        target: others
        for target in tried
        if not catches[target]
        and (others := _choose_second_try(offers[target], tried[target], own.get(target)))
    }
    again = [_with_only(variants[target], second_tries[target]) for target in second_tries]
    catches |= zip(second_tries, map(_get_catches, _run(baseline, job, again)), strict=True)
    catching = {
        target: [paste for paste in offers[target] if paste.test in catches[target]]
        for target in catches
    }
    return {
        target: catching.get(target, [])
        if target.edit
        else _put_catchers_first(target, offers[target], catching)
        for target in targets
    }


def _put_catchers_first(
    lines: Target, pastes: list[Paste], catching: dict[Target, list[Paste]]
) -> list[Paste]:
    """A test that catches a bug in lines which never run also shows what they are for."""
    catchers = {paste for bug in catching if lines.holds(bug) for paste in catching[bug]}
    return sorted(pastes, key=lambda paste: (paste not in catchers, paste.witness.penalty))


def choose_fewest(
    baseline: Baseline, offers: dict[Target, list[Paste]], never_run: list[Target]
) -> list[Paste]:
    """Return few pastes that catch each mutant and run each line that any does, as one block.

    It takes the paste that does the most of what is left, again and again. That is not always the
    very fewest, but none of those that it returns can be spared.
    """
    duties: dict[Paste, set[object]] = {}
    for target, pastes in offers.items():
        for paste in pastes:
            duties.setdefault(paste, _get_lines_within(paste, never_run)).add(target)
    while chosen := _cover(duties):
        run = baseline.runner.run(_add_tests(baseline, [chosen]))
        failing = [paste for paste in chosen if not run.has_passed(paste.test)]
        if not failing:
            break
        duties = {paste: duties[paste] for paste in duties if paste not in failing}
    return chosen


def _cover(duties: dict[Paste, set[object]]) -> list[Paste]:
    left = set().union(*duties.values())
    chosen = []
    while left:
        best = max(duties, key=lambda paste: (len(duties[paste] & left), -paste.witness.penalty))
        chosen.append(best)
        left -= duties[best]
    for paste in list(chosen):
        if duties[paste] <= set().union(*(duties[other] for other in chosen if other != paste)):
            chosen.remove(paste)
    return [paste for paste in duties if paste in chosen]


def _get_lines_within(paste: Paste, stretches: list[Target]) -> set[object]:
    return {
        (stretch.file, line)
        for stretch in stretches
        for line in paste.witness.lines.get(stretch.file, ())
        if stretch.first_line <= line <= stretch.last_line
    }


def _find_reaching(
    baseline: Baseline, target: Target, pastes: list[Paste], own: dict[Target, Paste]
) -> list[Paste]:
    """Return those that run the target's lines, its own first, and then the plainest.

    A mutant in a line that runs on import may show in any test.
    """
    lines = range(target.first_line, target.last_line + 1)
    acts_on_import = target.edit and TestId() in baseline.find_reaching(target.file, lines)
    reaching = [
        paste
        for paste in pastes
        if paste == own.get(target)
        or acts_on_import
        or any(line in lines for line in paste.witness.lines.get(target.file, ()))
    ]
    return sorted(reaching, key=lambda paste: (paste != own.get(target), paste.witness.penalty))


def _choose_second_try(offered: list[Paste], tried: list[Paste], own: Paste | None) -> list[Paste]:
    """After its own paste alone come the others. After all, its own: another may have hung."""
    if tried == [own]:
        return [paste for paste in offered if paste != own]
    return [paste for paste in offered if paste == own]


def _with_only(mutant: Variant, pastes: list[Paste]) -> Variant:
    return replace(mutant, only=tuple(paste.test for paste in pastes), stops_at_failure=False)


def _get_catches(run: Run) -> set[TestId]:
    """A test that fails because confinement has stopped the mutant has not caught it."""
    return set() if run.denials else set(run.failures)


def _find_wrong(
    baseline: Baseline, job: Job, tests: tuple[TestId, ...], together: Run, hashed: list[Run]
) -> set[TestId]:
    """Return the tests that fail on the unchanged code, after the user's own tests.

    One may have failed only for what another paste left behind, so it is tried without those.
    """
    doubtful = [test for test in tests if not together.has_passed(test)]
    singles = [
        Variant(leave_out=tuple(other for other in tests if other != test)) for test in doubtful
    ]
    again = _run(baseline, job, singles)
    wrong = {test for test, run in zip(doubtful, again, strict=True) if not run.has_passed(test)}
    return wrong | {test for run in hashed for test in run.failures if test not in doubtful}


def _run(baseline: Baseline, job: Job, variants: Sequence[Variant]) -> list[Run]:
    return run_variants(job, baseline.clean_run, variants, baseline.runner)


def _add_tests(baseline: Baseline, blocks: list[list[Paste]]) -> Job:
    """Each block goes at the end of its file, just as the user would paste it."""
    files = dict(baseline.job.files)
    for block in blocks:
        path = block[0].test.file
        files[path] = files.get(path, b"") + b"\n\n" + join_pastes(block).encode()
    return replace(baseline.job, files=files, commands=tuple(baseline.clean_run.commands))


def _may_depend_on_hashes(baseline: Baseline, pastes: dict[Target, Paste]) -> bool:
    """The order of a set of texts differs from one start of Python to the next."""
    paths = {*baseline.survey.modules, *(target.file for target in pastes)}
    sources = {baseline.job.files[path] for path in paths}
    sources |= {paste.source.encode() for paste in pastes.values()}
    return any(_shows_a_sets_order(node) for source in sources for node in ast.walk(parse(source)))


def _shows_a_sets_order(node: ast.AST) -> bool:
    if isinstance(node, ast.Compare) or get_callee(node) in SEE_NO_ORDER:
        return False
    return any(
        isinstance(child, ast.Set | ast.SetComp) or get_callee(child) in GO_BY_HASHES
        for child in ast.iter_child_nodes(node)
    )
