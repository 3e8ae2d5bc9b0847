"""Plant bugs in a project's own code, and see which of them its tests miss.

`_go_through_stages` is the whole of it: run the tests, plant the bugs, try them, and search.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from bulls_cows.tdd.kata.check import explain_run
from bulls_cows.tdd.kata.never_run import find_unreached
from bulls_cows.tdd.kata.project import Project
from bulls_cows.tdd.kata.scope import Scope
from bulls_cows.tdd.mutation.baseline import Baseline
from bulls_cows.tdd.mutation.planter import Mutant, plant, read_tree
from bulls_cows.tdd.mutation.selection import Results, try_mutants
from bulls_cows.tdd.mutation.statements import find_accepted_lines
from bulls_cows.tdd.running.batches import Tracker
from bulls_cows.tdd.running.outcome import TestId
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.running.source import PYTHON_VERSION
from bulls_cows.tdd.search.finder import (
    Crash,
    Extent,
    Finding,
    Paste,
    Target,
    aim_at,
    find_tests,
    record_baseline,
)
from bulls_cows.tdd.verdicts.causes import STAY_INSIDE
from bulls_cows.tdd.verdicts.verdict import Light, Verdict

MOST_BUGS = 5000
NARROW_IT = "Name a file or a function to hunt in: `bulls-cows kata hunt FILE::NAME`"
STEADY_IT = "Make it give one result, for example by handing the code a fake, and hunt again."
REINSTALL = "Install the project with `pip install --editable .`, so that its tests use your files."


@dataclass(frozen=True)
class KataHunt:
    """All that a hunt has found."""

    refusal: Verdict | None = None  # Why there could be no hunt.
    results: Results = field(default_factory=dict)
    survivors: dict[Mutant, Finding] = field(default_factory=dict)
    never_run: list[Finding] = field(default_factory=list)
    unseen: list[Target] = field(default_factory=list)  # Lines that may run where no tracer sees.
    crashes: list[Crash] = field(default_factory=list)
    fewest: list[Paste] = field(default_factory=list)  # They do what all the tests found do.
    flaky: list[TestId] = field(default_factory=list)
    accepted: int = 0  # Lines.
    left_out: int = 0  # Mutants with which the tests did not come to an end.
    unreadable: list[str] = field(default_factory=list)

    @property
    def caught(self) -> int:
        return len(self.results) - len(self.survivors)

    @property
    def light(self) -> Light:
        if self.never_run or any(finding.paste for finding in self.survivors.values()):
            return Light.RED
        is_in_doubt = self.survivors or self.unseen or self.flaky or self.unreadable
        return Light.AMBER if is_in_doubt or not (self.results or self.accepted) else Light.GREEN


class _RefusalError(Exception):
    """Ends a hunt that cannot give a true result."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


def hunt(
    project: Project,
    runner: Runner,
    named: Sequence[Scope] = (),
    track: Callable[[str], Tracker] = lambda label: iter,
    extent: Extent = Extent.EACH,
) -> KataHunt:
    """The bugs go into the named parts of the code, or into all."""
    try:
        return _go_through_stages(project, runner, named, track, extent)
    except _RefusalError as error:
        return KataHunt(error.verdict)


def _go_through_stages(
    project: Project,
    runner: Runner,
    named: Sequence[Scope],
    track: Callable[[str], Tracker],
    extent: Extent,
) -> KataHunt:
    # 1. Run the tests as they are. Only that run tells pytest's settings, and so what is code.
    may_be_code = list(dict.fromkeys([*project.code_files, *(scope.path for scope in named)]))
    baseline = record_baseline(project.job, may_be_code, runner)
    project = replace(project, settings=baseline.clean_run.settings)
    _require_passing_tests(project, baseline)
    code = [path for path in project.code_files if path in may_be_code]

    # 2. Plant the bugs.
    scopes = list(named) or [Scope(path) for path in code if not _is_a_launcher(path, baseline)]
    unreadable = [scope.path for scope in scopes if not _is_python(project.files[scope.path])]
    scopes = [scope for scope in scopes if scope.path not in unreadable]
    _require_code_to_plant_in(scopes, unreadable, baseline)
    mutants = _plant(project, scopes)

    # 3. Try the tests on each. One with which they never end says nothing about them.
    tried = try_mutants(baseline, mutants, track("Hunting"))
    results = {
        mutant: result for mutant, result in tried.items() if result.catch or not result.halt
    }
    survivors = [mutant for mutant in results if not results[mutant].catch]
    if mutants and survivors == mutants:
        _require_own_code_to_run(baseline)
    unreached = find_unreached(baseline, scopes, results)
    never_run = unreached if baseline.survey.has_seen_all else []

    # 4. Search for the tests that are missing.
    paths = dict.fromkeys([*code, *(scope.path for scope in scopes)])
    readable = [path for path in paths if _is_python(project.files[path])]
    found = find_tests(
        baseline,
        readable,
        project.test_files,
        survivors,
        never_run,
        extent,
        track("Looking for tests"),
    )
    findings = found.by_target

    return KataHunt(
        results=results,
        survivors={mutant: findings[aim_at(mutant)] for mutant in survivors},
        never_run=[findings[target] for target in never_run],
        unseen=[] if never_run else unreached,
        crashes=[crash for crash in found.crashes if _is_within(scopes, crash.file, crash.line)],
        fewest=found.fewest,
        flaky=baseline.flaky,
        accepted=_count_accepted_lines(project, scopes),
        left_out=len(tried) - len(results),
        unreadable=unreadable,
    )


def _require_passing_tests(project: Project, baseline: Baseline) -> None:
    confined = explain_run(baseline.clean_run, project)
    if confined is None:
        return
    if baseline.flaky and baseline.clean_run.is_clean:
        raise _refuse(f"{baseline.flaky[0].name} is flaky, and there is no other test.", STEADY_IT)
    if plain := explain_run(baseline.runner.run(project.job), project):
        raise _RefusalError(
            replace(plain, message=f"A hunt needs tests that pass. {plain.message}")
        )
    message = f"Your tests pass, but not in the confinement of a hunt. {confined.message}"
    raise _RefusalError(replace(confined, message=message, advice=STAY_INSIDE))


def _require_code_to_plant_in(
    scopes: list[Scope], unreadable: list[str], baseline: Baseline
) -> None:
    for path in unreadable:
        if path in baseline.survey.modules:  # So the project's Python has read it.
            message = (
                f"{path} uses syntax that is newer than Python {PYTHON_VERSION}, which runs the "
                "tutor, so I cannot plant bugs in it."
            )
            raise _refuse(message, "Install the tutor with a Python as new as your project's.")
    if unreadable and not scopes:
        raise _refuse(
            f"Python {PYTHON_VERSION} cannot read {unreadable[0]}.", "Fix it, and hunt again."
        )
    if not scopes:
        message = "I found tests, but no other file of code to plant bugs in."
        raise _refuse(message, "Keep the code in a file apart from its tests.")
    for scope in scopes:
        if other := baseline.survey.imported_elsewhere.get(scope.path):
            raise _refuse(f"The tests do not import {scope.path}, but {other}.", REINSTALL)


def _require_own_code_to_run(baseline: Baseline) -> None:
    if not (baseline.survey.has_seen_all or baseline.survey.modules):
        message = "No test failed with any bug. The tests may be running an installed copy."
        raise _refuse(message, REINSTALL)


def _plant(project: Project, scopes: list[Scope]) -> list[Mutant]:
    mutants: dict[Mutant, None] = {}
    for scope in scopes:
        planted = plant(scope.path, project.files[scope.path])
        mutants |= dict.fromkeys(mutant for mutant in planted if mutant.edit.line in scope)
        if len(mutants) > MOST_BUGS:
            message = (
                f"There is room for more than {MOST_BUGS:,} bugs, the most that a hunt plants."
            )
            raise _refuse(message, NARROW_IT)
    return list(mutants)


def _count_accepted_lines(project: Project, scopes: list[Scope]) -> int:
    return sum(
        line in scope for scope in scopes for line in find_accepted_lines(project.files[scope.path])
    )


def _is_within(scopes: list[Scope], path: str, line: int) -> bool:
    return any(scope.path == path and line in scope for scope in scopes)


def _is_a_launcher(path: str, baseline: Baseline) -> bool:
    """A __main__.py that no test imports is a __main__ block in a file of its own."""
    return PurePosixPath(path).name == "__main__.py" and path not in baseline.survey.modules


def _is_python(source: bytes) -> bool:
    try:
        return bool(read_tree(source))
    except SyntaxError:
        return False


def _refuse(message: str, advice: str) -> _RefusalError:
    return _RefusalError(Verdict(False, message, "", advice))
