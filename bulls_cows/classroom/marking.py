"""Mark one lesson of one pupil, from that lesson's files alone."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bulls_cows.classroom.obstacles import find_obstacle
from bulls_cows.learn.course.lesson import Lesson
from bulls_cows.learn.explaining.explain import explain, explain_finding
from bulls_cows.learn.explaining.rules import show_breach, state_rule
from bulls_cows.learn.judging.checker import Checker
from bulls_cows.learn.judging.findings import BreaksRule, Catch, Finding, Hunted
from bulls_cows.learn.judging.hunt import hunt
from bulls_cows.learn.judging.submission import Submission
from bulls_cows.learn.judging.suite import Suite
from bulls_cows.learn.judging.trials import Trials
from bulls_cows.running.outcome import Run, Status
from bulls_cows.running.runner import Runner
from bulls_cows.running.source import parse
from bulls_cows.verdicts.slips import find_finished_game
from bulls_cows.verdicts.verdict import Verdict

FOR_CODE = 50
FOR_TESTS = 50
MOST_STRAYS = 5  # That halt a run, and so are found one at a time.


class Loss(NamedTuple):
    """Why points were lost, in words for the pupil."""

    reason: str
    details: str = ""


NO_TEST = Loss("There is no test of yours for this lesson, and code earns points only with one.")
NO_PASS = Loss("Your code was not seen to break a rule, but no test with an assert passes on it.")
FILLED_IN = Loss("The tutor filled in this code for you, so it earns no points.")


@dataclass(frozen=True)
class LessonResult:
    lesson: Lesson
    verdict: Verdict
    is_green: bool = False
    catches: list[Catch] = field(default_factory=list)  # Empty until there is a right test.
    code_loss: Loss | None = NO_TEST
    test_loss: Loss | None = None  # A test that catches nothing, since it is wrong.
    strays: tuple[str, ...] = ()
    obstacle: str = ""  # Why the lesson could not be checked.
    is_begun: bool = True

    @property
    def caught(self) -> int:
        return Hunted(self.catches).caught

    @property
    def mark(self) -> float | None:
        if self.obstacle:
            return None
        for_code = 0 if self.code_loss else FOR_CODE
        return for_code + FOR_TESTS * self.caught / len(self.lesson.bugs)


def mark_lesson(submission: Submission, runner: Runner, *, is_filled_in: bool) -> LessonResult:
    submission = replace(submission, left_out=submission.unowned_test_files)
    if not submission.is_begun:
        loss = FILLED_IN if is_filled_in else NO_TEST
        verdict = Verdict(False, "Not begun.")
        return LessonResult(submission.lesson, verdict, code_loss=loss, is_begun=False)
    return _Marker(submission, runner).mark(is_filled_in)


class _Marker:
    def __init__(self, submission: Submission, runner: Runner) -> None:
        self._lesson = submission.lesson
        self._runner = runner
        self._suite = Suite(Trials(submission, runner))
        self._runs: list[Run] = []  # Those that would show an obstacle.

    def mark(self, is_filled_in: bool) -> LessonResult:
        strays = self._leave_out_files_that_cannot_run()
        suite = self._suite
        finished = Checker(suite).check_finished_code()
        chase = hunt(suite)
        result = LessonResult(
            self._lesson,
            explain(chase.check_result if finished.passed else finished, suite.submission),
            is_green=finished.passed,
            catches=chase.result.catches if suite.classify().right else [],
            code_loss=FILLED_IN if is_filled_in else self._find_code_loss(),
            test_loss=None if chase.is_valid else self._describe(chase.check_result.finding),
            strays=strays,
        )
        if result.mark == FOR_CODE + FOR_TESTS:
            return result
        return replace(result, obstacle=find_obstacle(self._runs, suite.submission))

    def _leave_out_files_that_cannot_run(self) -> tuple[str, ...]:
        """Such a file may hold only notes. The lesson's own test files always stay."""
        strays: tuple[str, ...] = ()
        for _ in range(MOST_STRAYS):
            submission = self._suite.submission
            Checker(self._suite).start(self._suite.trials.of_rules(self._lesson))
            run = self._suite.trials.run(self._suite.trials.on_correct_versions()[0])
            self._runs.append(run)
            stuck = {failure.test.file for failure in run.load_failures}
            if run.halt and not run.halt.test.name:
                stuck.add(run.halt.test.file)
            stuck = stuck.intersection(submission.test_files) - set(self._lesson.test_files)
            if not stuck or stuck == set(submission.test_files):
                break
            strays += tuple(sorted(stuck))
            left_out = [*submission.left_out, *stuck]
            self._suite = self._get_suite(replace(submission, left_out=left_out))
        return strays

    def _find_code_loss(self) -> Loss | None:
        """A fault in another lesson's code is that lesson's, so try the tutor's in its place."""
        submission = self._suite.submission
        loss = self._try_code(self._suite)
        others = {
            path: code
            for lesson in (*submission.lessons_tested, *self._lesson.needs)
            if lesson is not self._lesson
            for path, code in lesson.get_code().items()
            if path not in self._lesson.modules
        }
        if loss and others:
            mended = replace(submission, files=submission.files | others)
            return self._try_code(self._get_suite(mended))
        return loss

    def _try_code(self, suite: Suite) -> Loss | None:
        submission = suite.submission
        for path in submission.own_modules:
            for slip in find_finished_game(path, parse(submission.files[path])):
                return self._describe(slip)
        for path in self._lesson.modules:
            if path not in submission.files:
                return Loss(f"There is no file {path}.")
        self._runs.append(suite.trials.run(suite.trials.of_rules(self._lesson)))
        checker = Checker(suite)
        kept = checker.conclude(lambda: checker.require_rules([self._lesson]))
        if not kept.passed:
            return self._describe(suite.find_missing_name() or kept.finding)
        own = suite.own_run
        if not own.is_clean:
            own = suite.trials.run_to_the_end(suite.trials.on_own_code_file_by_file())[-1]
        self._runs.append(own)
        passing = [
            test for test in own.get_tests(Status.PASSED) if test.file in submission.test_files
        ]
        return NO_PASS if all(map(suite.slip_finder.checks_nothing, passing)) else None

    def _describe(self, finding: Finding) -> Loss:
        submission = self._suite.submission
        if isinstance(finding, BreaksRule):
            rule = state_rule(finding.source, finding.failure.test)
            code = {path: submission.files[path] for path in submission.own_modules}
            details = show_breach(finding, code)
            return Loss(f"Your code breaks this rule: {rule}", details)
        verdict = explain_finding(finding, submission)
        return Loss(verdict.message, verdict.details)

    def _get_suite(self, submission: Submission) -> Suite:
        return Suite(Trials(submission, self._runner))
