"""Plant bugs in a project's own code, and see which of them its tests miss."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from bulls_cows.tdd.kata.check import explain_run
from bulls_cows.tdd.kata.project import Project
from bulls_cows.tdd.kata.scope import Scope
from bulls_cows.tdd.mutation.experiment import Experiment
from bulls_cows.tdd.mutation.hunt import Fate
from bulls_cows.tdd.mutation.planter import Mutant, plant, plant_crash, read_tree
from bulls_cows.tdd.mutation.statements import find_accepted_lines, find_never_run
from bulls_cows.tdd.running.batches import Tracker
from bulls_cows.tdd.running.outcome import TestId
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.running.source import PYTHON_VERSION
from bulls_cows.tdd.search.inside.records import Crash, Target, Witness
from bulls_cows.tdd.search.pasting import Paste, make_pastes
from bulls_cows.tdd.search.witnesses import aim_at, make_request, search
from bulls_cows.tdd.verdicts.causes import STAY_INSIDE
from bulls_cows.tdd.verdicts.verdict import Light, Verdict

MOST_BUGS = 5000
NARROW_IT = "Name a file or a function to hunt in: `bulls-cows kata hunt FILE::NAME`"
STEADY_IT = "Make it give one result, for example by handing the code a fake, and hunt again."
REINSTALL = "Install the project with `pip install --editable .`, so that its tests use your files."


@dataclass(frozen=True)
class Gap:
    """A mutant that got through, or lines that never run."""

    target: Target
    tries: int = 0  # How many scripts the search tried.
    witness: Witness | None = None
    paste: Paste | None = None


@dataclass(frozen=True)
class KataHunt:
    refusal: Verdict | None = None  # Why there could be no hunt.
    fates: dict[Mutant, Fate] = field(default_factory=dict)
    survivors: dict[Mutant, Gap] = field(default_factory=dict)
    never_run: list[Gap] = field(default_factory=list)
    unseen: list[Target] = field(default_factory=list)  # Lines that may run in another process.
    crashes: list[Crash] = field(default_factory=list)
    flaky: list[TestId] = field(default_factory=list)
    accepted: int = 0  # Lines.
    left_out: int = 0  # Mutants with which the tests did not come to an end.
    unreadable: list[str] = field(default_factory=list)

    @property
    def caught(self) -> int:
        return len(self.fates) - len(self.survivors)

    @property
    def light(self) -> Light:
        if self.never_run or any(gap.paste for gap in self.survivors.values()):
            return Light.RED
        is_in_doubt = self.survivors or self.unseen or self.flaky or self.unreadable
        return Light.AMBER if is_in_doubt or not (self.fates or self.accepted) else Light.GREEN


class _RefusalError(Exception):
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


def hunt(
    project: Project,
    runner: Runner,
    named: Sequence[Scope] = (),
    track: Callable[[str], Tracker] = lambda label: iter,
) -> KataHunt:
    """The bugs go into the named parts of the code, or into all."""
    try:
        return _Hunter(project, runner, named).hunt(track)
    except _RefusalError as error:
        return KataHunt(error.verdict)


class _Hunter:
    def __init__(self, project: Project, runner: Runner, named: Sequence[Scope]) -> None:
        may_be_code = [*project.code_files, *(one.path for one in named)]
        self._experiment = Experiment(project.job, dict.fromkeys(may_be_code), runner)
        self._runner = runner
        self._project = replace(project, settings=self._experiment.clean_run.settings)
        self._require_passing_tests()
        code = [path for path in self._project.code_files if path in may_be_code]
        self._scopes = list(named) or [
            Scope(path) for path in code if not self._is_a_launcher(path)
        ]
        self._paths = list(dict.fromkeys([*code, *(scope.path for scope in named)]))
        self._unreadable = [path for path in self._paths if not _is_python(project.files[path])]
        self._paths = [path for path in self._paths if path not in self._unreadable]
        self._unreadable = [scope.path for scope in self._scopes if scope.path in self._unreadable]
        self._scopes = [scope for scope in self._scopes if scope.path in self._paths]

    def hunt(self, track: Callable[[str], Tracker]) -> KataHunt:
        experiment = self._experiment
        mutants = self._plant()
        tried = experiment.hunt(mutants, track("Hunting"))
        fates = {mutant: fate for mutant, fate in tried.items() if fate.catch or not fate.halt}
        survivors = [mutant for mutant in fates if not fates[mutant].catch]
        unreached = self._find_unreached(fates)
        never_run = unreached if experiment.survey.has_seen_all else []
        if (
            mutants
            and not (experiment.survey.has_seen_all or experiment.survey.modules)
            and survivors == mutants
        ):
            raise _refuse(
                "No test failed with any bug. The tests may be running an installed copy.",
                REINSTALL,
            )
        gaps, crashes = self._look_into(survivors, never_run, track("Looking for tests"))
        files = self._project.files
        accepted = [
            line
            for one in self._scopes
            for line in find_accepted_lines(files[one.path])
            if line in one
        ]
        return KataHunt(
            None,
            fates,
            {mutant: gaps[aim_at(mutant)] for mutant in survivors},
            [_borrow_test(gaps[target], gaps.values()) for target in never_run],
            [] if never_run else unreached,
            crashes,
            experiment.flaky,
            len(accepted),
            len(tried) - len(fates),
            self._unreadable,
        )

    def _require_passing_tests(self) -> None:
        project = self._project
        confined = explain_run(self._experiment.clean_run, project)
        if confined is None:
            return
        if self._experiment.flaky and self._experiment.clean_run.is_clean:
            raise _refuse(
                f"{self._experiment.flaky[0].name} is flaky, and there is no other test.", STEADY_IT
            )
        if plain := explain_run(self._runner.run(project.job), project):
            raise _RefusalError(
                replace(plain, message=f"A hunt needs tests that pass. {plain.message}")
            )
        message = f"Your tests pass, but not in the confinement of a hunt. {confined.message}"
        raise _RefusalError(replace(confined, message=message, advice=STAY_INSIDE))

    def _plant(self) -> list[Mutant]:
        for path in self._unreadable:
            if path in self._experiment.survey.modules:  # So the project's Python has read it.
                message = (
                    f"{path} uses syntax that is newer than Python {PYTHON_VERSION}, which runs "
                    "the tutor, so I cannot plant bugs in it."
                )
                raise _refuse(message, "Install the tutor with a Python as new as your project's.")
        if self._unreadable and not self._scopes:
            raise _refuse(
                f"Python {PYTHON_VERSION} cannot read {self._unreadable[0]}.",
                "Fix it, and hunt again.",
            )
        if not self._scopes:
            message = "I found tests, but no other file of code to plant bugs in."
            raise _refuse(message, "Keep the code in a file apart from its tests.")
        mutants: dict[Mutant, None] = {}
        for scope in self._scopes:
            if other := self._experiment.survey.imported_elsewhere.get(scope.path):
                raise _refuse(f"The tests do not import {scope.path}, but {other}.", REINSTALL)
            planted = plant(scope.path, self._project.files[scope.path])
            mutants |= dict.fromkeys(mutant for mutant in planted if mutant.edit.line in scope)
            if len(mutants) > MOST_BUGS:
                message = (
                    f"There is room for more than {MOST_BUGS:,} bugs, the most that a hunt plants."
                )
                raise _refuse(message, NARROW_IT)
        return list(mutants)

    def _find_unreached(self, fates: dict[Mutant, Fate]) -> list[Target]:
        """Where another process may run a line, see whether a test notices if the line crashes."""
        stretches = []
        for scope in self._scopes:
            source = self._project.files[scope.path]
            lines = self._experiment.get_lines_run(scope.path) | find_accepted_lines(source)
            if not self._experiment.survey.has_seen_all:
                lines |= self._find_noticed(scope, lines, fates)
            for stretch in find_never_run(read_tree(source), lines):
                if within := [
                    statement.lines for statement in stretch if statement.lines[0] in scope
                ]:
                    stretches.append(Target(scope.path, within[0][0], within[-1][-1]))
        return list(dict.fromkeys(stretches))

    def _find_noticed(self, scope: Scope, seen: set[int], fates: dict[Mutant, Fate]) -> set[int]:
        source = self._project.files[scope.path]
        caught = {
            one.statement_lines[0]
            for one in fates
            if one.edit.file == scope.path and fates[one].catch
        }
        unseen = [
            one for stretch in find_never_run(read_tree(source), seen | caught) for one in stretch
        ]
        crashes = [plant_crash(scope.path, source, one) for one in unseen if one.lines[0] in scope]
        noticed = self._experiment.hunt(crashes)
        return caught | {crash.statement_lines[0] for crash in crashes if noticed[crash].catch}

    def _look_into(
        self, survivors: list[Mutant], never_run: list[Target], track: Tracker
    ) -> tuple[dict[Target, Gap], list[Crash]]:
        experiment = self._experiment
        variants = {aim_at(mutant): experiment.get_variant(mutant) for mutant in survivors}
        targets = sorted([*never_run, *variants], key=lambda one: (one.file, one.first_line))
        request = replace(
            make_request(experiment, self._paths), targets=targets, wants_crashes=True
        )
        answers, crashes = search(experiment, request, track)
        witnesses = {target: one.witness for target, one in answers.items() if one.witness}
        pastes = make_pastes(experiment, witnesses, variants, self._project.test_files)
        gaps = {
            one: Gap(
                one, answers[one].tries, witnesses[one] if one in pastes else None, pastes.get(one)
            )
            for one in targets
        }
        return gaps, [
            one
            for one in crashes
            if any(one.file == scope.path and one.line in scope for scope in self._scopes)
        ]

    def _is_a_launcher(self, path: str) -> bool:
        """A __main__.py that no test imports is a __main__ block in a file of its own."""
        is_imported = path in self._experiment.survey.modules
        return PurePosixPath(path).name == "__main__.py" and not is_imported


def _borrow_test(lines: Gap, gaps: Iterable[Gap]) -> Gap:
    """A test that catches a bug in lines which never run also shows what they are for."""
    inside = (gap for gap in gaps if gap.target.edit and lines.target.holds(gap.target))
    pastes = [(gap.witness, gap.paste) for gap in inside if gap.witness]
    if not pastes or not lines.witness:
        return lines
    witness, paste = min(pastes, key=lambda pair: pair[0].oddity)
    example = witness.example and replace(witness.example, bugged=None)
    return replace(lines, witness=replace(witness, example=example), paste=paste)


def _is_python(source: bytes) -> bool:
    try:
        return bool(read_tree(source))
    except SyntaxError:
        return False


def _refuse(message: str, advice: str) -> _RefusalError:
    return _RefusalError(Verdict(False, message, "", advice))
