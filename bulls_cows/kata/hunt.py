"""Plant bugs in a project's own code, and see which of them its tests miss."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from bulls_cows.kata.check import explain_run
from bulls_cows.kata.project import Project
from bulls_cows.mutation.experiment import Experiment
from bulls_cows.mutation.hunt import Tracker
from bulls_cows.mutation.inside.search import Example
from bulls_cows.mutation.planter import Mutant, plant
from bulls_cows.running.outcome import TestId
from bulls_cows.running.runner import Runner
from bulls_cows.verdicts.causes import STAY_INSIDE
from bulls_cows.verdicts.verdict import Verdict

MOST_BUGS = 500
NAME_A_FILE = "Name a file to hunt in: `bulls-cows kata hunt FILE`"
REINSTALL = "Install the project with `pip install --editable .`, so that its tests use your files."


@dataclass(frozen=True)
class HuntedBug:
    bug: Mutant
    caught_by: TestId | None
    example: Example | None
    is_never_run: bool
    denial: str = ""


@dataclass(frozen=True)
class KataHunt:
    refusal: Verdict | None = None  # Why there could be no hunt.
    bugs: list[HuntedBug] = field(default_factory=list)
    never_run: dict[str, list[range]] = field(default_factory=dict)
    left_out: int = 0  # Bugs with which the tests did not come to an end.
    unreadable: list[str] = field(default_factory=list)
    has_seen_all: bool = True

    @property
    def caught(self) -> int:
        return sum(hunted.caught_by is not None for hunted in self.bugs)

    @property
    def passed(self) -> bool:
        """A bug without an example may be harmless, and then no test could ever catch it."""
        has_example = any(hunted.example or hunted.denial for hunted in self.bugs)
        return not (self.refusal or has_example or self.never_run)


def hunt(
    project: Project, runner: Runner, named: Sequence[str] = (), track: Tracker = iter
) -> KataHunt:
    """The bugs go into the named files of code, or into all."""
    project = replace(project, settings=runner.run(project.job).settings)
    planted: dict[str, list[Mutant]] = {}
    unreadable = []
    paths = list(dict.fromkeys(named or project.code_files))
    for path in paths:
        try:
            planted[path] = plant(path, project.files[path])
        except SyntaxError:
            unreadable.append(path)
        if sum(map(len, planted.values())) > MOST_BUGS:
            return _refuse_too_many(paths)
    experiment = Experiment(replace(project.job, is_confined=True), planted, runner)
    if refusal := _find_obstacle(project, runner, experiment, list(planted), unreadable):
        return refusal
    wanted = [path for path in planted if named or not _is_only_a_launcher(path, experiment)]
    bugs = [bug for path in wanted for bug in planted[path]]
    fates = experiment.hunt(bugs, track)
    ended = {bug: fate for bug, fate in fates.items() if fate.catch or not fate.halt}
    examples = experiment.find_examples(bug for bug in ended if not ended[bug].catch)
    hunted = [
        HuntedBug(
            bug,
            fate.catch.test if fate.catch else None,
            examples.get(bug),
            experiment.is_never_run(bug),
            fate.denial,
        )
        for bug, fate in ended.items()
    ]
    never_run = {path: lines for path in wanted if (lines := experiment.find_never_run(path))}
    has_seen_all = experiment.survey.has_seen_all
    result = KataHunt(None, hunted, never_run, len(bugs) - len(hunted), unreadable, has_seen_all)
    if bugs and not has_seen_all and not result.caught and not _has_run_any(experiment):
        message = "No test failed with any bug. The tests may be running an installed copy."
        return _refuse(message, REINSTALL)
    return result


def _find_obstacle(
    project: Project,
    runner: Runner,
    experiment: Experiment,
    paths: list[str],
    unreadable: list[str],
) -> KataHunt | None:
    if verdict := explain_run(experiment.clean_run, project):
        if plain := explain_run(runner.run(project.job), project):
            return KataHunt(
                replace(plain, message=f"A hunt needs tests that pass. {plain.message}")
            )
        message = f"Your tests pass, but not in the confinement of a hunt. {verdict.message}"
        return KataHunt(replace(verdict, message=message, advice=STAY_INSIDE))
    if unreadable and not paths:
        return _refuse(f"Python cannot read {unreadable[0]}.", "Mend it, and hunt again.")
    if not paths:
        message = "I found tests, but no other file of code to plant bugs in."
        return _refuse(message, "Keep the code in a file apart from its tests.")
    for path, other in experiment.survey.imported_elsewhere.items():
        return _refuse(f"The tests do not import {path}, but {other}.", REINSTALL)
    return None


def _is_only_a_launcher(path: str, experiment: Experiment) -> bool:
    """A __main__.py that no test imports is a __main__ block in a file of its own."""
    file = experiment.survey.files.get(path)
    return PurePosixPath(path).name == "__main__.py" and not (file and file.module)


def _has_run_any(experiment: Experiment) -> bool:
    return any(file.module for file in experiment.survey.files.values())


def _refuse_too_many(paths: list[str]) -> KataHunt:
    limit = f"room for more than {MOST_BUGS} bugs, which is the most that one hunt plants."
    if len(paths) == 1:
        return _refuse(f"{paths[0]} has {limit}", "Split it into smaller modules.")
    return _refuse(f"These {len(paths)} files have {limit}", NAME_A_FILE)


def _refuse(message: str, advice: str) -> KataHunt:
    return KataHunt(Verdict(False, message, "", advice))
