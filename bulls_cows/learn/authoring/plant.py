"""Give each three-file lesson its bugs: planted ones that the teacher's own tests catch."""

from contextlib import suppress
from dataclasses import replace

from bulls_cows.learn.authoring.bug_choice import choose_bugs
from bulls_cows.learn.authoring.bug_words import word_bug
from bulls_cows.learn.course.bugs import Bug
from bulls_cows.learn.course.catalogue import LessonError
from bulls_cows.learn.course.faults import LessonFault
from bulls_cows.learn.course.lesson import Lesson
from bulls_cows.learn.judging.submission import Submission
from bulls_cows.learn.judging.trials import Trials
from bulls_cows.learn.workspace.handout import get_template
from bulls_cows.learn.workspace.planted import read_bugs, write_bugs
from bulls_cows.mutation.experiment import Experiment
from bulls_cows.mutation.hunt import hunt
from bulls_cows.mutation.inside.records import Example
from bulls_cows.mutation.planter import Mutant, plant
from bulls_cows.mutation.witnesses import aim_at, make_request, search
from bulls_cows.running.job import Variant
from bulls_cows.running.outcome import Failure, Status
from bulls_cows.running.runner import Runner
from bulls_cows.verdicts import evidence, failures

NO_TEST = "pytest found no test to run. A test's name, and its file's, must start with test_."
MORE_BUGS = "Test more of the code, or write the bugs yourself, in a lesson of five files."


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


class _Planting:
    def __init__(self, lesson: Lesson, runner: Runner) -> None:
        self._lesson = lesson
        self._runner = runner
        code = lesson.get_code()
        self._paths = [path for path in code if path.endswith(".py")]
        submission = Submission(get_template() | lesson.read("start") | code, lesson, [lesson])
        rules = Trials(submission, runner).of_rules(lesson)
        self._job = rules.vary(stops_at_failure=False)  # Every test runs, even after a failure.
        self._experiment = Experiment(self._job, self._paths, runner)

    def find_bugs(self) -> list[Bug]:
        self._require_passing_tests()
        candidates = [bug for path in self._paths for bug in plant(path, self._job.files[path])]
        chosen = choose_bugs(candidates, lambda bug: self._find_failure(bug) is not None)
        caught = {bug: failure for bug in chosen if (failure := self._find_failure(bug))}
        if not caught:
            raise self._refuse(f"these tests catch no planted bug. {MORE_BUGS}")
        examples = self._find_examples(caught)
        bugs: list[Bug] = []
        for bug, failure in caught.items():
            taken = [earlier.name for earlier in bugs]
            bugs.append(word_bug(self._lesson, bug, failure, examples.get(bug), taken))
        return bugs

    def _require_passing_tests(self) -> None:
        run = self._experiment.clean_run
        files = self._job.files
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

    def _find_failure(self, bug: Mutant) -> Failure | None:
        """A bug is no good if it stops the import, or if any test has to be stopped on it.

        Experiment.hunt is quicker, but its deadline depends on the speed of the machine.
        """
        if self._experiment.is_never_run(bug):
            return None
        [fate] = hunt(self._job, self._experiment.clean_run, [Variant(bug.edit)], self._runner)
        return fate.catch if fate.catch and fate.catch.test.name and not fate.halt else None

    def _find_examples(self, caught: dict[Mutant, Failure]) -> dict[Mutant, Example | None]:
        request = make_request(self._experiment, self._paths)
        answers, _ = search(self._experiment, replace(request, targets=list(map(aim_at, caught))))
        witnesses = {bug: answers[aim_at(bug)].witness for bug in caught}
        return {bug: witness.example for bug, witness in witnesses.items() if witness}

    def _refuse(self, rule: str, details: str = "") -> LessonError:
        text = "\n    ".join([rule, *details.splitlines()])
        return LessonError([LessonFault(self._lesson.folder / "tests", text)])
