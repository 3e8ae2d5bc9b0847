"""Play a model learner through a lesson, and find where it does not go as the lesson says."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from bulls_cows.pluralize import pluralize
from bulls_cows.tdd.learn.authoring.bug_choice import FEWEST_BUGS
from bulls_cows.tdd.learn.authoring.plant import MORE_BUGS
from bulls_cows.tdd.learn.course.faults import LessonFault
from bulls_cows.tdd.learn.course.lesson import RULES, Goal, Lesson, LessonStep
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.explaining.explain import explain
from bulls_cows.tdd.learn.judging.findings import CheckResult, Hunted
from bulls_cows.tdd.learn.judging.judge import judge
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.learn.judging.trials import Trials
from bulls_cows.tdd.learn.workspace.handout import get_template
from bulls_cows.tdd.mutation.hunt import MutantResult, find_edit, hunt
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.outcome import Error, Failure, Run
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.running.source import get_line
from bulls_cows.tdd.verdicts import evidence


class ModelLearner:
    """Works through a lesson with its own answers, and reports where that fails."""

    def __init__(self, lesson: Lesson, course: list[Lesson], runner: Runner) -> None:
        self._lesson = lesson
        self._course = course
        self._runner = runner
        self._files = get_template() | lesson.read("start") | lesson.get_code(0)

    def find_faults(self) -> Iterator[LessonFault]:
        if self._lesson.is_three_files:
            yield from self._try_three_files()
            return
        for step in self._lesson.steps:
            if fault := self._try_rules(step) or next(self._take_step(step), None):
                yield fault  # What comes after it would only fail for the same reason.
                return
        self._add_tests("hunt")
        yield from self._hunt()
        yield from self._try_other_version()
        yield from self._try_bugs()

    def _try_three_files(self) -> Iterator[LessonFault]:
        """To plant its bugs, its tests have been run on its solution already."""
        lesson = self._lesson
        self._files |= lesson.get_code() | lesson.get_tests()
        yield from self._hunt()
        yield from self._try_other_version()
        if len(lesson.bugs) < FEWEST_BUGS:
            rule = (
                f"these tests catch only {pluralize(len(lesson.bugs), 'planted bug')}, and a hunt "
                f"needs {FEWEST_BUGS}. {MORE_BUGS}"
            )
            yield LessonFault(lesson.folder / "tests", rule)

    def _try_rules(self, step: LessonStep) -> LessonFault | None:
        """Code that passes the lesson's tests is not the first to suspect if it fails the rules."""
        lesson = self._lesson
        trials = self._get_trials(lesson.get_versions(step)[0])
        failure = next(iter(trials.run(trials.of_rules(lesson, step)).failures.values()), None)
        if failure is None or not trials.run(trials.of_lessons_tests(step.number)).is_clean:
            return None
        path = lesson.get_rules_path(step)
        rule = "a test here fails on the solution, so one of the two is wrong."
        if _is_error_of_the_test(failure):
            rule = "it stops with an error of its own."
        lines = [rule]
        for number in [line.number for line in failure.lines if line.file == RULES][-1:]:
            source = get_line(lesson.get_rules(step)[RULES], number)
            lines += [f"{path.name}:{number}", f"    {source}"]
        lines += evidence.show_failure(failure, lesson.get_versions(step)[0]).splitlines()
        return LessonFault(path, "\n    ".join(lines))

    def _take_step(self, step: LessonStep) -> Iterator[LessonFault]:
        lesson = self._lesson
        folder = lesson.folder / str(step.number)
        for path in self._add_tests(step.number):
            result = self._check(step, Stage.RED)
            if step.goal is Goal.PIN:
                rule = "these tests do not pass on the inherited code"
                yield from self._name_faults(folder / path, rule, step, result)
            elif not result.has_shown_red:
                rule = (
                    f"these tests give no red for step {step.number}. They must fail before "
                    "its code is written, and pass on the finished code"
                )
                yield self._quote(folder / path, rule, step, result)
        if step.goal is Goal.UNTANGLE and self._check(step, Stage.REFACTOR).passed:
            rule = "this code is not tangled, so a learner has nothing to untangle"
            yield LessonFault(lesson.folder / "start/mygame", rule)
        for part in (f"{step.number}", f"{step.number}/tidy"):
            for path, code in lesson.read(part, "mygame").items():
                self._files[path] = code
                rule = f"this code does not pass step {step.number}"
                result = self._check(step, Stage.GREEN)
                yield from self._name_faults(lesson.folder / part / path, rule, step, result)

    def _hunt(self) -> Iterator[LessonFault]:
        step = self._lesson.steps[-1]
        rule = "its solution and its tests do not reach the bug hunt"
        yield from self._name_faults(self._lesson.folder, rule, step, self._check(step, Stage.HUNT))

    def _try_other_version(self) -> Iterator[LessonFault]:
        lesson = self._lesson
        if lesson.read("other") and not (run := self._run_rules(lesson.get_other_code())).is_clean:
            lines = ["the second version breaks a rule of the lesson."]
            lines += [
                line for failure in run.failures.values() for line in evidence.show_error(failure)
            ]
            yield LessonFault(lesson.folder / "other", "\n    ".join(lines))

    def _try_bugs(self) -> Iterator[LessonFault]:
        for bug, result in self._run_rules_on_bugs().items():
            if result.catch is None:
                rule = f'none of its tests fails on the bug "{bug}"'
                yield LessonFault(self._lesson.get_rules_path(), rule)
            elif not result.catch.test.name:
                yield self._blame_import(bug, result.catch)

    def _run_rules_on_bugs(self) -> dict[str, MutantResult]:
        """The runner remembers its runs, so only the first call takes any time."""
        lesson = self._lesson
        code = lesson.get_code()
        job = self._get_trials(code).of_rules(lesson)
        variants = [replace(job.variant, edit=find_edit(code, bug.code)) for bug in lesson.bugs]
        results = hunt(job, self._runner.run(job), variants, self._runner)
        return {bug.name: result for bug, result in zip(lesson.bugs, results, strict=True)}

    def _blame_import(self, bug: str, failure: Failure) -> LessonFault:
        path = self._lesson.folder / "bugs" / f"{bug.replace(' ', '_')}.py"
        rule = f'the bug "{bug}" cannot be imported. {failure.text}'
        return LessonFault(path if path.exists() else self._lesson.folder / "lesson.toml", rule)

    def _name_faults(
        self, path: Path, rule: str, step: LessonStep, result: CheckResult
    ) -> Iterator[LessonFault]:
        """A learner is not told which bugs got through, but their teacher is."""
        if isinstance(result.finding, Hunted):
            for bug in (catch.bug for catch in result.finding.catches if catch.test is None):
                failure = self._run_rules_on_bugs()[bug.name].catch
                if not failure or failure.test.name:  # Otherwise that is a fault of its own.
                    yield LessonFault(path, f'none of its tests catches the bug "{bug.name}".')
        elif not result.passed:
            yield self._quote(path, rule, step, result)

    def _quote(self, path: Path, rule: str, step: LessonStep, result: CheckResult) -> LessonFault:
        verdict = explain(result, self._submit(step))
        lines = [f"{rule}. The model learner was told:", verdict.message]
        return LessonFault(path, "\n    ".join([*lines, *verdict.details.splitlines()]))

    def _add_tests(self, part: int | str) -> Files:
        tests = self._lesson.read(part, "tests")
        for path, source in tests.items():
            self._files[path] = self._files.get(path, b"") + b"\n\n" + source
        return tests

    def _check(self, step: LessonStep, stage: Stage) -> CheckResult:
        return judge(Suite(Trials(self._submit(step), self._runner)), Position(step.number, stage))

    def _submit(self, step: LessonStep) -> Submission:
        return Submission(dict(self._files), self._lesson, self._course, (), step.number)

    def _run_rules(self, code: Files) -> Run:
        trials = self._get_trials(code)
        return trials.run(trials.of_rules(self._lesson))

    def _get_trials(self, code: Files) -> Trials:
        return Trials(Submission(self._files | code, self._lesson, self._course), self._runner)


def _is_error_of_the_test(failure: Failure) -> bool:
    is_in_the_code = any(line.file.startswith("mygame/") for line in failure.lines)
    return failure.error is not Error.ASSERTION and not is_in_the_code
