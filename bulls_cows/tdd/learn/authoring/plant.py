"""Give each three-file lesson its bugs: planted ones that the teacher's own tests catch."""

from contextlib import suppress
from dataclasses import replace

from bulls_cows.tdd.learn.authoring.bug_choice import (
    MOST_KINDS,
    Catches,
    Choice,
    choose_hardest,
    choose_mutants,
)
from bulls_cows.tdd.learn.authoring.bug_words import name_mutant, word_bug
from bulls_cows.tdd.learn.authoring.input_kinds import list_input_kinds
from bulls_cows.tdd.learn.course.bugs import Bug, read_bug_file
from bulls_cows.tdd.learn.course.catalogue import LessonError
from bulls_cows.tdd.learn.course.faults import NOT_A_BUG, LessonFault
from bulls_cows.tdd.learn.course.interface import find_methods
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.learn.judging.trials import Trials
from bulls_cows.tdd.learn.workspace.handout import get_template
from bulls_cows.tdd.learn.workspace.planted import read_bugs, write_bugs
from bulls_cows.tdd.mutation.experiment import Experiment
from bulls_cows.tdd.mutation.hunt import Fate, find_edit, hunt
from bulls_cows.tdd.mutation.planter import Mutant, plant
from bulls_cows.tdd.running.job import Edit, Variant
from bulls_cows.tdd.running.outcome import Status
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.search.inside.records import Example
from bulls_cows.tdd.search.witnesses import aim_at, make_request, search
from bulls_cows.tdd.verdicts import evidence, failures

NO_TEST = "pytest found no test to run. A test's name, and its file's, must start with test_."
MORE_BUGS = "Test more of the code, or add bugs of your own in bugs/."
MOST_CANDIDATES = 300


def plant_bugs(lessons: list[Lesson], runner: Runner) -> None:
    """Always plant afresh, whatever is stored beside a lesson."""
    for lesson in lessons:
        if lesson.is_three_files:
            lesson.planted[:] = _Planting(lesson, runner).find_bugs()


def recall_bugs(lessons: list[Lesson], runner: Runner) -> None:
    """For a workspace's own copies. Their bugs are planted again only if they are lost."""
    for lesson in lessons:
        if lesson.is_three_files:
            lesson.planted[:] = read_bugs(lesson)
            if not lesson.planted:
                plant_bugs([lesson], runner)
                with suppress(OSError):  # That costs only time, at the next command.
                    write_bugs(lesson.folder, lesson)


def start_experiment(lesson: Lesson, runner: Runner) -> Experiment:
    """It is on the solution, and on the teacher's tests. Every test runs, even after a failure."""
    code = lesson.get_code()
    submission = Submission(get_template() | lesson.read("start") | code, lesson, [lesson])
    job = Trials(submission, runner).of_lessons_tests(None).vary(stops_at_failure=False)
    return Experiment(job, list_code(lesson), runner)


def list_code(lesson: Lesson) -> list[str]:
    return [path for path in lesson.get_code() if path.endswith(".py")]


def list_mutants(lesson: Lesson) -> list[Mutant]:
    code = lesson.get_code()
    mutants = [mutant for path in list_code(lesson) for mutant in plant(path, code[path])]
    return mutants[:: 1 + len(mutants) // MOST_CANDIDATES]


class _Planting:
    def __init__(self, lesson: Lesson, runner: Runner) -> None:
        self._lesson = lesson
        self._code = lesson.get_code()
        self._experiment = start_experiment(lesson, runner)
        self._bugs: list[Bug] = []

    def find_bugs(self) -> list[Bug]:
        self._require_passing_tests()
        self._add_mutants()
        self._add_input_kinds()
        self._add_the_teachers_own()
        if not self._bugs:
            raise self._refuse(f"these tests catch no planted bug. {MORE_BUGS}")
        return self._bugs

    def _add_mutants(self) -> None:
        experiment = self._experiment
        reached = [one for one in list_mutants(self._lesson) if not experiment.is_never_run(one)]
        caught = self._find_catches({one: experiment.get_variant(one) for one in reached})
        chosen = choose_mutants(caught)
        for mutant, example in zip(chosen, self._find_examples(chosen), strict=True):
            self._add(name_mutant(self._lesson, mutant), mutant.edit, caught[mutant], example)

    def _add_input_kinds(self) -> None:
        lesson = self._lesson
        names = {*lesson.public_names, *find_methods(self._code, lesson.get_tests()), "__init__"}
        kinds = [
            one
            for path in lesson.modules
            for one in list_input_kinds(path, self._code[path], names)
        ]
        caught = self._find_catches({kind: Variant(kind.edit) for kind in kinds[:MOST_CANDIDATES]})
        for kind in choose_hardest(caught, MOST_KINDS):
            self._add(kind.name, kind.edit, caught[kind])

    def _add_the_teachers_own(self) -> None:
        """They count even if the teacher's tests miss them, which `verify` points out."""
        for path in self._lesson.bug_files:
            bug = read_bug_file(path, self._code)
            edit = find_edit(self._code, bug.code) if bug else None
            if bug is None or edit is None:
                raise LessonError([LessonFault(path, NOT_A_BUG)])
            [fate] = self._hunt([Variant(edit)])
            if fate.catch and not fate.catch.test.name:
                raise LessonError(
                    [LessonFault(path, f"this bug cannot be imported. {fate.catch.text}")]
                )
            if len(bug.hints) == 3:
                self._bugs.append(bug)
            else:  # The name of its file may be a pupil's.
                self._add("a fault that the teacher has added", edit, fate.catches)

    def _add(self, name: str, edit: Edit, catches: Catches, example: Example | None = None) -> None:
        code = self._code | {edit.file: edit.apply(self._code[edit.file])}
        failure = catches[0] if catches else None
        taken = [earlier.name for earlier in self._bugs]
        self._bugs.append(word_bug(self._lesson, name, code, failure, example, taken))

    def _find_catches(self, variants: dict[Choice, Variant]) -> dict[Choice, Catches]:
        """A bug is no good if it stops the import, or if any test has to be stopped on it."""
        fates = dict(zip(variants, self._hunt(list(variants.values())), strict=True))
        return {
            bug: fate.catches
            for bug, fate in fates.items()
            if fate.catch and fate.catch.test.name and not fate.halt
        }

    def _hunt(self, variants: list[Variant]) -> list[Fate]:
        experiment = self._experiment
        clean = experiment.clean_run
        whole = [replace(variant, stops_at_failure=False) for variant in variants]
        return hunt(experiment.job, clean, whole, experiment.runner)

    def _find_examples(self, mutants: list[Mutant]) -> list[Example | None]:
        """The teacher's tests catch these, so a search ends at their own calls."""
        request = make_request(self._experiment, list_code(self._lesson))
        answers, _ = search(self._experiment, replace(request, targets=list(map(aim_at, mutants))))
        witnesses = [answers[aim_at(mutant)].witness for mutant in mutants]
        return [witness.example if witness else None for witness in witnesses]

    def _require_passing_tests(self) -> None:
        run = self._experiment.clean_run
        files = self._experiment.job.files
        for failure in run.failures.values():
            rule = "a test here fails on the solution, so one of the two is wrong."
            if not failure.test.name:
                rule = "pytest cannot load these tests."
            raise self._refuse(rule, evidence.show_failure(failure, files))
        if run.halt:
            verdict = failures.explain_halt(run.halt, files)
            raise self._refuse(f"these tests do not finish. {verdict.message}", verdict.details)
        if not run.get_tests(Status.PASSED):
            raise self._refuse(NO_TEST)

    def _refuse(self, rule: str, details: str = "") -> LessonError:
        text = "\n    ".join([rule, *details.splitlines()])
        return LessonError([LessonFault(self._lesson.folder / "tests", text)])
