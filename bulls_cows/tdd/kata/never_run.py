"""Find the stretches of a project's code that no test runs."""

from bulls_cows.tdd.kata.scope import Scope
from bulls_cows.tdd.mutation.baseline import Baseline
from bulls_cows.tdd.mutation.planter import plant_crash, read_tree
from bulls_cows.tdd.mutation.selection import Results, try_mutants
from bulls_cows.tdd.mutation.statements import find_accepted_lines, find_never_run
from bulls_cows.tdd.search.finder import Target


def find_unreached(baseline: Baseline, scopes: list[Scope], results: Results) -> list[Target]:
    """Return the stretches of which nothing shows that they run, and that are not accepted."""
    stretches = []
    for scope in scopes:
        source = baseline.job.files[scope.path]
        lines = baseline.get_lines_run(scope.path) | find_accepted_lines(source)
        if not baseline.survey.has_seen_all:
            lines |= _find_run_unseen(baseline, scope, lines, results)
        for stretch in find_never_run(read_tree(source), lines):
            if within := [statement.lines for statement in stretch if statement.lines[0] in scope]:
                stretches.append(Target(scope.path, within[0][0], within[-1][-1]))
    return list(dict.fromkeys(stretches))


def _find_run_unseen(
    baseline: Baseline, scope: Scope, seen: set[int], results: Results
) -> set[int]:
    """A line may run in another process. It does if a test notices a bug there, or a crash."""
    source = baseline.job.files[scope.path]
    caught = {
        mutant.statement_lines[0]
        for mutant, result in results.items()
        if mutant.edit.file == scope.path and result.catch
    }
    crashes = [
        plant_crash(scope.path, source, statement)
        for stretch in find_never_run(read_tree(source), seen | caught)
        for statement in stretch
        if statement.lines[0] in scope
    ]
    noticed = try_mutants(baseline, crashes)
    return caught | {crash.statement_lines[0] for crash in crashes if noticed[crash].catch}
